// Package cli is the command line: flags and printing, one file a command.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"playproof/internal/app/site"
	"playproof/internal/author/check"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
)

// exitStatus is an error that has been reported already, and only ends the program.
type exitStatus int

const (
	exitFailed  exitStatus = 1
	exitInvalid exitStatus = 2
	exitUnknown exitStatus = 3
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// exitFor is nil if all is well.
func exitFor(standing check.Standing) error {
	return map[check.Standing]error{check.Undecided: exitUnknown, check.Failed: exitFailed, check.Unreadable: exitInvalid}[standing]
}

// version is set by the release script.
var version string

// program is what the commands are built from.
type program struct {
	games  lookup.Games
	engine site.EngineSource
}

// Main runs the program and returns its exit status.
func Main(games lookup.Games, engine site.EngineSource) int {
	exitAtInterrupt()
	p := program{games, engine}
	play := p.playCommand()
	root := &cobra.Command{
		Use:           "playproof",
		Short:         "Write a small game as a text file, play it, and prove that it can be won",
		Version:       versionName(),
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE:          play.RunE,
	}
	root.Flags().AddFlagSet(play.Flags())
	root.AddCommand(
		play,
		p.checkCommand(),
		p.solveCommand(),
		p.explainCommand(),
		p.mendCommand(),
		p.replayCommand(),
		p.zurkCommand(),
		p.newCommand(),
		p.generateCommand(),
		p.exportCommand(),
		p.gradeCommand(),
		p.rulesCommand(),
		p.lspCommand(),
	)
	root.SetFlagErrorFunc(usageError)
	stdout := &output{file: os.Stdout}
	root.SetOut(stdout)
	err := root.ExecuteContext(context.Background())
	err = cmp.Or(stdout.close(), err)
	if status, reported := errors.AsType[exitStatus](err); reported {
		return int(status)
	} else if err != nil {
		fmt.Fprintln(os.Stderr, "playproof:", printableError(err, os.Args[1:]))
		return int(exitInvalid)
	}
	return 0
}

// printableError keeps an error's own lines, but not those of the names in it.
func printableError(err error, args []string) string {
	message := err.Error()
	for _, name := range args {
		message = strings.ReplaceAll(message, name, diag.OneLine(name))
	}
	return diag.Printable(message)
}

func usageError(command *cobra.Command, err error) error {
	return fmt.Errorf("%w\nUsage: %s", err, command.UseLine())
}

// arguments accepts from least to most arguments, and shows the usage otherwise.
func arguments(least, most int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) < least {
			return usageError(command, errors.New("an argument is missing"))
		} else if len(args) > most {
			return usageError(command, fmt.Errorf("unexpected argument %q", args[most]))
		}
		return nil
	}
}

func versionName() string {
	if version != "" {
		return version
	}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" && build.Main.Version != "(devel)" {
		return build.Main.Version
	}
	return "development"
}
