package prove

import (
	"bytes"
	"context"
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/games/walrus/world"
	"playproof/internal/prove/search"
)

// runAlone decides a position in which no block can move, so that the walrus has
// one future. It ends in a win or a loop, and Brent's method finds a loop with
// one state kept, however deep the stack. It uses up the position.
func runAlone(ctx context.Context, p *world.Position, budget game.Budget) search.Result {
	const turnsBetweenChecks = 1024
	wanted, now := newMatcher(p.Level.WinDisplay), &p.Walrus
	matched := func() int { return wanted.After(0, world.Newest(now.Display, len(wanted.Text))) }
	kept, keptMatch := world.Machine{Pose: world.Pose{Cell: world.Nowhere}}, 0
	for turns := 1; ; turns++ {
		result := search.Result{States: int64(turns), Depth: turns, LowerBound: turns + 1}
		p.MoveWalrus()
		if p.Won {
			result.Win = make(search.Path, turns) // all of it waits
			return result
		}
		if now.Pose == kept.Pose && bytes.Equal(now.Stack, kept.Stack) && matched() == keptMatch {
			result.Listed = true
			return result
		}
		if turns&(turns-1) == 0 {
			kept, keptMatch = world.Machine{Pose: now.Pose, Stack: slices.Clone(now.Stack)}, matched()
		}
		if turns%turnsBetweenChecks == 0 {
			const bytesPerTurn = 16 // for the solution, as a path, as text and replayed
			result.Stop = budget.Spent(ctx, result.States, result.States*bytesPerTurn)
			if result.Stop != "" {
				return result
			}
		}
	}
}
