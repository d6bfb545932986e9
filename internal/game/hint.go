package game

import (
	"context"
	"slices"
)

// HintRequest asks for the next step from a player's position.
type HintRequest struct {
	Budget Budget
	// Solution is the player's play so far: valid solution text.
	Solution string
	// Plan is the Plan of the last hint, or any winning solution, or "". While
	// the player keeps to it so do the hints, which then need no search.
	Plan string
}

// HintKind says what a hint asks of the player.
type HintKind string

// The kinds of hint.
const (
	// HintMove gives a move for Session.Do.
	HintMove HintKind = "move"
	// HintRewind says that no win is left, and gives a position that has one.
	HintRewind HintKind = "rewind"
	// HintDone says that the solution so far already wins.
	HintDone HintKind = "done"
	// HintUnwinnable says that the level cannot be won at all.
	HintUnwinnable HintKind = "unwinnable"
	// HintUnknown says that the budget ran out.
	HintUnknown HintKind = "unknown"
)

// Hint is one step towards a win.
type Hint struct {
	Kind HintKind `json:"kind"`
	// Text says it in words for the player.
	Text string `json:"text"`
	// Move is the move of a HintMove.
	Move string `json:"move"`
	// Rewind is the solution text to go back to, for a HintRewind.
	Rewind string `json:"rewind"`
	// Plan is the whole winning solution that the hint is a step of.
	Plan string `json:"plan"`
}

// Hints that read the same in every game.
var (
	NoWinHint  = Hint{Kind: HintUnwinnable, Text: "This level cannot be won at all. That is not your fault!"}
	NoTimeHint = Hint{Kind: HintUnknown, Text: "No hint was found in time. Try undoing a few moves, then ask again."}
)

// NextMove is the hint of a sequential level. It continues the plan if the player
// is on it, and otherwise searches from their position or, if that is lost, from
// the last one that was not.
func NextMove(ctx context.Context, level Sequential, request HintRequest) Hint {
	if Wins(level, request.Solution) {
		return Hint{Kind: HintDone, Text: "You have already won.", Plan: request.Solution}
	}
	played, plan := level.Split(request.Solution), level.Split(request.Plan)
	if len(plan) <= len(played) || !slices.Equal(plan[:len(played)], played) || !Wins(level, request.Plan) {
		var verdict Verdict
		plan, verdict = complete(ctx, level, played, request.Budget)
		if verdict == Unwinnable {
			return rewind(ctx, level, played, request.Budget)
		} else if verdict != Winnable {
			return NoTimeHint
		}
	}
	move := plan[len(played)]
	return Hint{Kind: HintMove, Text: level.Advise(move), Move: move, Plan: level.Join(plan)}
}

// complete extends the moves to a win, if it can.
func complete(ctx context.Context, level Sequential, moves []string, budget Budget) ([]string, Verdict) {
	report := Prove(ctx, level, Request{Budget: budget, After: level.Join(moves), SolutionOnly: true, AnyWin: true})
	return slices.Concat(moves, level.Split(report.Solution)), report.Verdict
}

// rewind bisects for the last position that could be won: once lost, always lost.
func rewind(ctx context.Context, level Sequential, played []string, budget Budget) Hint {
	var plan []string
	alive, dead := -1, len(played)
	for dead-alive > 1 {
		middle := (alive + dead) / 2
		switch completed, verdict := complete(ctx, level, played[:middle], budget); verdict {
		case Winnable:
			alive, plan = middle, completed
		case Unwinnable:
			dead = middle
		default:
			// Out of budget: an earlier position that is known to be alive will do.
			alive = max(alive, 0)
			dead = alive + 1
		}
	}
	if alive < 0 {
		return NoWinHint
	}
	return Hint{Kind: HintRewind, Text: "This can no longer be won.", Rewind: level.Join(played[:alive]), Plan: level.Join(plan)}
}
