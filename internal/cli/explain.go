package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"playproof/internal/check"
	"playproof/internal/diag"
	"playproof/internal/disk"
	"playproof/internal/game"
	"playproof/internal/insight"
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
	for _, ref := range f.games.Resolve(disk.File(args[0])).Each() {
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
	if found.Verdict != game.Winnable {
		return
	}
	unit := found.Level.Game.About().Unit
	var needed, unneeded, open []string
	for _, part := range found.Parts {
		switch name := nameOfPart(part); {
		case part.Needed == nil:
			open = append(open, name)
		case !*part.Needed:
			unneeded = append(unneeded, name+": "+winWithout(part, found.Solution))
		case part.Verdict == game.Unwinnable:
			needed = append(needed, name+": no win does without it")
		case part.Par != nil:
			needed = append(needed, name+": without it, par is "+diag.Count(*part.Par, unit))
		default:
			needed = append(needed, name+": without it, par differs")
		}
	}
	printSection(out, "Needed", needed)
	printSection(out, "Unneeded, since par is the same without each", unneeded)
	printSection(out, "Not settled in time", open)
	printSection(out, "Shortest solutions", shortestSolutions(found))
	printSection(out, "How forgiving it is", forgiveness(found))
}

func printSection(out io.Writer, heading string, lines []string) {
	if len(lines) > 0 {
		say(out, "\n%s:\n  %s\n", heading, strings.Join(lines, "\n  "))
	}
}

func nameOfPart(part insight.Part) string {
	if part.Line > 0 {
		return fmt.Sprintf("%s (line %d)", part.Name, part.Line)
	}
	return part.Name
}

func winWithout(part insight.Part, usual string) string {
	if *part.Solution == usual {
		return "the same solution wins"
	}
	return "this wins: " + strings.ReplaceAll(strings.TrimSpace(*part.Solution), "\n", "; ")
}

func shortestSolutions(found check.Explanation) (lines []string) {
	switch count, counted := countOf(found.Facts[game.ShortestSolutions]); {
	case count >= game.MostCounted:
		lines = append(lines, "there are too many to count")
	case count == 1:
		lines = append(lines, "there is only one")
	case counted:
		lines = append(lines, "there are "+diag.Number(count))
	}
	for _, step := range found.Steps {
		if len(step.AsGood) > 0 {
			lines = append(lines, fmt.Sprintf("at step %d, %s is as good as %q", step.Number, quoted(step.AsGood), step.Move))
		}
	}
	return lines
}

func forgiveness(found check.Explanation) (lines []string) {
	positions, _ := countOf(found.Facts[game.Positions])
	if lost, counted := countOf(found.Facts[game.LostPositions]); counted && positions > 0 {
		lines = append(lines, fmt.Sprintf("no win is left in %s of %s (%.0f%%)", diag.Number(lost), diag.Count(positions, "position"), 100*float64(lost)/float64(positions)))
	}
	fatal, unknown := 0, 0
	for _, step := range found.Steps {
		fatal, unknown = fatal+len(step.Fatal), unknown+len(step.Unknown)
		if len(step.Fatal) > 0 {
			lines = append(lines, fmt.Sprintf("at step %d, %s in place of %q leaves no win", step.Number, quoted(step.Fatal), step.Move))
		}
	}
	if unknown > 0 {
		lines = append(lines, diag.Count(unknown, "slip")+" could not be settled in time")
	} else if fatal == 0 && found.Level.Game.About().Pace == game.TurnBased {
		lines = append(lines, "no one slip along the best solution is fatal")
	}
	return lines
}

// countOf reads a fact that counts.
func countOf(fact any) (count int64, counted bool) {
	switch number := fact.(type) {
	case int:
		return int64(number), true
	case float64:
		return int64(min(number, game.MostCounted)), true
	}
	return 0, false
}

func quoted(moves []string) string {
	words := make([]string, len(moves))
	for i, move := range moves {
		words[i] = fmt.Sprintf("%q", move)
	}
	return diag.List(words, "or")
}
