package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

func (p program) replayCommand() *cobra.Command {
	var asJSON, asPython bool
	var gif gifFlag
	command := &cobra.Command{
		Use:   "replay LEVEL SOLUTION",
		Short: "Run a solution by the rules, with no prover",
		Long: `Run a solution by the rules, with no prover. "-" is standard input.

Exit status: 0 won, 1 not won, 2 an invalid level or solution.`,
		Args: arguments(2, 2),
		RunE: func(command *cobra.Command, args []string) error {
			return p.replay(command, args[0], args[1], asJSON, asPython, gif)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the outcome as JSON")
	command.Flags().BoolVar(&asPython, "python", false, "print only the carrier program, as Python")
	command.MarkFlagsMutuallyExclusive("json", "python")
	gif.addTo(command)
	return command
}

func (p program) replay(command *cobra.Command, levelName, solutionName string, asJSON, asPython bool, gif gifFlag) error {
	ref, level, err := p.loadLevel(command, levelName)
	if err != nil {
		return err
	}
	board, isBoard := level.(game.Transcribed)
	if asPython && !isBoard {
		return fmt.Errorf("--python is for carrier levels, and %s is a %s level", levelName, ref.Game.About().Name)
	}
	if err := gif.check(ref.Game, level); err != nil {
		return err
	}
	solution, err := readSolution(command, solutionName)
	if err != nil {
		return err
	}
	outcome, problems := level.Replay(solution.Text)
	if err := reportFaults(command, diag.InFile(solution.Name, problems)); err != nil {
		return err
	}
	switch {
	case asPython:
		say(command.OutOrStdout(), "%s", board.AsPython(solution.Text))
	case asJSON:
		err = printJSON(command.OutOrStdout(), outcome)
	default:
		status := string(outcome.Status)
		if outcome.Reason != "" {
			status += " (" + outcome.Reason + ")"
		}
		say(command.OutOrStdout(), "%s after %s, with %s\n", status, diag.Count(outcome.Steps, "step"), diag.Count(outcome.Cost, ref.Game.About().Unit))
		if why, isWorded := outcome.State.(fmt.Stringer); isWorded {
			say(command.OutOrStdout(), "%s\n", diag.OneLine(why.String()))
		}
	}
	if err == nil {
		err = gif.write(command, level, solution.Text)
	}
	if err == nil && outcome.Status != game.Won {
		return exitFailed
	}
	return err
}
