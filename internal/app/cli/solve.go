package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"playproof/internal/author/check"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

type solveFlags struct {
	program
	budgetFlags
	after string
	gif   gifFlag
}

func (p program) solveCommand() *cobra.Command {
	flags := solveFlags{program: p}
	command := &cobra.Command{
		Use:   "solve LEVEL",
		Short: "Print a best solution, and nothing else",
		Args:  arguments(1, 1),
		RunE:  flags.run,
	}
	flags.addTo(command)
	flags.gif.addTo(command)
	command.Flags().StringVar(&flags.after, "after", "", "start from the position that the moves in this `file` reach")
	return command
}

func (f *solveFlags) run(command *cobra.Command, args []string) error {
	options, err := f.options(f.games)
	if err != nil {
		return err
	}
	ref, level, err := f.loadLevel(command, args[0])
	if err != nil {
		return err
	}
	if err := f.gif.check(ref.Game, level); err != nil {
		return err
	}
	request := game.Request{SolutionOnly: true}
	if f.after != "" {
		if request.After, err = f.readAfter(command, ref.Game, level); err != nil {
			return err
		}
	} else {
		request.Known = check.KnownWin(ref, level)
	}
	ctx, stop := interruptible(command)
	defer stop()
	ctx, cancel := options.Limit(ctx)
	defer cancel()
	done := showProgress(command.ErrOrStderr(), ref.Label(), &options)
	request.Budget, request.Found = options.Budget, options.Announcer(check.Result{Level: ref})
	result := check.Result{Level: ref, Report: referee.Prove(ctx, level, request)}
	done()
	result.Describe(level)

	switch result.Verdict {
	case game.Winnable:
		say(command.OutOrStdout(), "%s", result.Solution)
		if !result.Optimal {
			say(command.ErrOrStderr(), "%s: this solution wins, but a cheaper one may exist (%s)\n", diag.OneLine(result.Label()), result.Summary())
		}
		return f.gif.write(command, level, request.After+result.Solution)
	case game.Unwinnable, game.Ending:
		say(command.ErrOrStderr(), "%s: %s, %s\n", diag.OneLine(result.Label()), result.Verdict, result.Summary())
		return exitFailed
	}
	say(command.ErrOrStderr(), "%s: unknown, %s\n", diag.OneLine(result.Label()), result.Shortfall())
	return exitUnknown
}

// readAfter returns the moves of --after if they are valid.
func (f *solveFlags) readAfter(command *cobra.Command, kind game.Game, level game.Level) (string, error) {
	if _, sequential := level.(game.Sequential); !sequential {
		return "", fmt.Errorf("--after is for games played move by move, and %s is not one", kind.About().Name)
	}
	moves, err := readSolution(command, f.after)
	if err != nil {
		return "", err
	}
	_, problems := level.Replay(moves.Text)
	return moves.Text, reportFaults(command, diag.InFile(moves.Name, problems))
}
