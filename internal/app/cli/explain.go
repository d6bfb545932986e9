package cli

import (
	"context"
	"io"
	"iter"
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
forgiving it is; or, if it cannot be won, why not. For a game that names its
mechanics, it begins with a table of which levels require which.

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
	Mechanics []insight.Mechanic `json:"mechanics,omitempty"`
	Parts     []insight.Part     `json:"parts,omitzero"`
	Steps     []insight.Step     `json:"steps,omitempty"`
}

func (f *explainFlags) run(command *cobra.Command, args []string) error {
	options, err := f.options(f.games)
	if err != nil {
		return err
	}
	ctx, stop := interruptible(command)
	defer stop()
	named := f.games.Resolve(f.place(args[0]))
	refs, mechanics := named.Each(), check.MechanicsOf([]lookup.Ref{named})
	var idle []diag.Problem
	if named.Suffix() == "" {
		limited, cancel := options.Limit(ctx)
		idle = check.IdleRules(limited, named)
		cancel()
	}
	out := command.OutOrStdout()
	levels := surveyed(ctx, refs, options)
	if len(mechanics) > 0 && named.Suffix() == "" && !f.json {
		levels = afterTable(levels, func(all []check.Explanation) { printMechanics(out, mechanics, all) })
	}
	worst, told, done := check.Passed, map[diag.Problem]bool{}, 0
	for _, finish := range levels {
		found := finish()
		found.Faults = append(found.Faults, idle...)
		worst, done = max(worst, found.Standing()), done+1
		if !f.json {
			if done > 1 || len(mechanics) > 0 && named.Suffix() == "" {
				say(out, "\n")
			}
			printProblems(command.ErrOrStderr(), untold(found.Faults, told))
			printExplanation(out, found)
		} else if err := printJSON(out, explainLine{resultJSON(found.Result), found.Mechanics, found.Parts, found.Steps}); err != nil {
			return err
		}
	}
	if done < len(refs) {
		worst = max(worst, check.Undecided)
	}
	return exitFor(worst)
}

// surveys yields what check.Survey gives of each level.
type surveys = iter.Seq2[check.Explanation, func() check.Explanation]

// surveyed stops early at Ctrl-C.
func surveyed(ctx context.Context, refs []lookup.Ref, options check.Options) surveys {
	return func(yield func(check.Explanation, func() check.Explanation) bool) {
		for ref := range lookup.InTurn(refs) {
			if ctx.Err() != nil || !yield(check.Survey(ctx, ref, options)) {
				return
			}
		}
	}
}

// afterTable surveys all the levels, and shows them together, before it yields the first.
func afterTable(levels surveys, show func([]check.Explanation)) surveys {
	return func(yield func(check.Explanation, func() check.Explanation) bool) {
		var all []check.Explanation
		var finishes []func() check.Explanation
		for found, finish := range levels {
			all, finishes = append(all, found), append(finishes, finish)
		}
		show(all)
		for i := range all {
			if !yield(all[i], finishes[i]) {
				return
			}
		}
	}
}

func printExplanation(out io.Writer, found check.Explanation) {
	printResult(out, found.Result)
	for _, section := range found.Sections() {
		say(out, "\n%s:\n", section.Heading)
		for _, remark := range section.Remarks {
			if remark.Without != nil || remark.Play != "" {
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
