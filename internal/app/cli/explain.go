package cli

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"playproof/internal/author/check"
	"playproof/internal/author/insight"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
)

type explainFlags struct {
	program
	budgetFlags
	json bool
}

func (p program) explainCommand() *cobra.Command {
	flags := explainFlags{program: p}
	command := &cobra.Command{
		Use:   "explain LEVEL",
		Short: "Say which parts of a level are needed, how many solutions it has, and where a slip is fatal",
		Long: `Say which parts of a level are needed, how many solutions are shortest, and how
forgiving it is; or, if it cannot be won, why not.

The exit status is that of check.`,
		Args: arguments(1, 1),
		RunE: flags.run,
	}
	flags.addTo(command)
	command.Flags().BoolVar(&flags.json, "json", false, "print one JSON object a level")
	return command
}

// explainLine is one line of "explain --json". It is public, like checkLine.
type explainLine struct {
	checkLine
	Parts []insight.Part `json:"parts,omitzero"`
	Steps []insight.Step `json:"steps,omitempty"`
}

func (f *explainFlags) run(command *cobra.Command, args []string) error {
	options, err := f.options(f.games)
	if err != nil {
		return err
	}
	ctx, stop := interruptible(command)
	defer stop()
	worst, out, told := check.Passed, command.OutOrStdout(), map[diag.Problem]bool{}
	for ref := range lookup.InTurn(f.games.Resolve(f.place(args[0])).Each()) {
		if ctx.Err() != nil {
			return exitFor(max(worst, check.Undecided))
		}
		found := check.Explain(ctx, ref, options)
		worst = max(worst, found.Standing())
		if !f.json {
			printProblems(command.ErrOrStderr(), untold(found.Faults, told))
			printExplanation(out, found)
		} else if err := printJSON(out, explainLine{resultJSON(found.Result), found.Parts, found.Steps}); err != nil {
			return err
		}
	}
	return exitFor(worst)
}

func printExplanation(out io.Writer, found check.Explanation) {
	printResult(out, found.Result)
	for _, section := range found.Sections() {
		say(out, "\n%s:\n", section.Heading)
		for _, remark := range section.Remarks {
			if remark.Without != nil {
				remark.Text += ": " + winWithout(remark.Play, found.Solution)
			}
			say(out, "  %s\n", remark.Text)
		}
	}
}

func winWithout(win, usual string) string {
	if win == usual {
		return "the same solution wins"
	}
	return "this wins: " + strings.ReplaceAll(strings.TrimSpace(win), "\n", "; ")
}
