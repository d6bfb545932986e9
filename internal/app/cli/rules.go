package cli

import (
	"github.com/spf13/cobra"

	"playproof/internal/app/disk"
	"playproof/internal/author/check"
	"playproof/internal/author/rules"
	"playproof/internal/author/rules/gocode"
	"playproof/internal/format/diag"
)

func (p program) rulesCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "rules",
		Short: "Check a design written in the rules notation, ask it questions, or compile it to Go",
		Args:  cobra.NoArgs,
		RunE:  func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(p.rulesCheckCommand(), p.rulesEvalCommand(), p.rulesGoCommand())
	return command
}

// loadDesign reads a rules file and prints its problems.
func (p program) loadDesign(command *cobra.Command, name string) (*rules.Design, error) {
	source, problems := disk.File(name).Source(rules.MaxFileBytes)
	if source == nil {
		return nil, reportFaults(command, problems)
	}
	design, problems := rules.Load(source, check.FactsWith(p.games, check.MechanicsBeside(p.games, disk.File(name))))
	return design, reportFaults(command, problems)
}

func (p program) rulesCheckCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check FILE",
		Short: "Report every fault in a rules file",
		Args:  arguments(1, 1),
		RunE: func(command *cobra.Command, args []string) error {
			if _, err := p.loadDesign(command, args[0]); err != nil {
				return err
			}
			say(command.OutOrStdout(), "%s: no faults\n", diag.OneLine(args[0]))
			return nil
		},
	}
}

func (p program) rulesGoCommand() *cobra.Command {
	var packageName string
	command := &cobra.Command{
		Use:   "go FILE",
		Short: "Print a rules file as Go that needs only the standard library",
		Args:  arguments(1, 1),
		RunE: func(command *cobra.Command, args []string) error {
			design, err := p.loadDesign(command, args[0])
			if err != nil {
				return err
			}
			code, err := gocode.Generate(design, packageName)
			if err != nil {
				return err
			}
			_, err = command.OutOrStdout().Write(code)
			return err
		},
	}
	command.Flags().StringVar(&packageName, "package", "design", "the `NAME` of the Go package")
	return command
}
