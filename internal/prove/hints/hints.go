// Package hints gives the next move of any level whose solutions are moves in order.
package hints

import (
	"context"
	"slices"

	"playproof/internal/format/phrase"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

// NextMove is the hint of a sequential level. It continues the plan if the player
// is on it, and otherwise searches from their position or, if that is lost, from
// the last one that was not.
func NextMove(ctx context.Context, level game.Sequential, request game.HintRequest) game.Hint {
	if referee.Wins(level, request.Solution) {
		return game.Hint{Kind: game.HintDone, Text: phrase.Say("You have already won."), Plan: request.Solution}
	}
	played, plan := level.Split(request.Solution), level.Split(request.Plan)
	if len(plan) <= len(played) || !slices.Equal(plan[:len(played)], played) || !referee.Wins(level, request.Plan) {
		var verdict game.Verdict
		plan, verdict = complete(ctx, level, played, request.Budget)
		if verdict == game.Unwinnable {
			return rewind(ctx, level, played, request.Budget)
		} else if verdict != game.Winnable {
			return game.NoTimeHint()
		}
	}
	move := plan[len(played)]
	return game.Hint{Kind: game.HintMove, Text: level.Advise(move), Move: move, Plan: level.Join(plan)}
}

// complete extends the moves to a win, if it can.
func complete(ctx context.Context, level game.Sequential, moves []string, budget game.Budget) ([]string, game.Verdict) {
	report := referee.Prove(ctx, level, game.Request{Budget: budget, After: level.Join(moves), SolutionOnly: true, AnyWin: true})
	return slices.Concat(moves, level.Split(report.Solution)), report.Verdict
}

// rewind bisects for the last position that could be won: once lost, always lost.
func rewind(ctx context.Context, level game.Sequential, played []string, budget game.Budget) game.Hint {
	var plan []string
	alive, dead := -1, len(played)
	for dead-alive > 1 {
		middle := (alive + dead) / 2
		switch completed, verdict := complete(ctx, level, played[:middle], budget); verdict {
		case game.Winnable:
			alive, plan = middle, completed
		case game.Unwinnable:
			dead = middle
		default:
			// Out of budget: an earlier position that is known to be alive will do.
			alive = max(alive, 0)
			dead = alive + 1
		}
	}
	if alive < 0 {
		return game.NoWinHint()
	}
	return game.Hint{Kind: game.HintRewind, Text: phrase.Say("This can no longer be won."), Rewind: level.Join(played[:alive]), Plan: level.Join(plan)}
}
