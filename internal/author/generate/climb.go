package generate

import (
	"context"
	"math"
	"math/rand/v2"

	"playproof/internal/author/insight"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

// Climb makes a level by hill climbing: it edits one at random, and keeps each
// edit that leaves it winnable with a par no further from the one wanted.
type Climb[Level game.Level] struct {
	// Mutate returns the level after some small edits, and whether they are fit to try.
	Mutate func(level Level, random *rand.Rand) (Level, bool)
	// Par is the par wanted, give or take Tolerance. That grows by up to Leeway in the second
	// half of the climb, since the par wanted may be out of reach.
	Par, Tolerance, Leeway int
	// LeastEdits is how many must be kept, so that the result is no copy of the start,
	// and MostProofs how many levels are proved before the climb is given up.
	LeastEdits, MostProofs int
	// States is the budget of each proof, which also keeps the result quick to give hints for.
	States int64
	// Finish has the last word on a level that has the par wanted. It may tidy the level,
	// as long as the report stays true of it.
	Finish func(ctx context.Context, level Level, report game.Report) (Level, bool)
}

// From climbs from a level, and reports whether it came to one with the par wanted
// and no unneeded part, rules aside.
func (c Climb[Level]) From(ctx context.Context, level Level, random *rand.Rand) (Level, bool) {
	// Most random edits may be unfit, but a level in which all are must not hold it up.
	const triesPerProof = 100
	// A proof that takes its whole budget counts as dearestProof others, so that large levels hold nothing up.
	const dearestProof = 4
	budget := game.Budget{States: c.States, Jobs: 1}
	request := game.Request{Budget: budget, SolutionOnly: true, Facts: []string{game.Par}}
	distance, kept, proofs := math.MaxInt, 0, 0
	for tries := 0; proofs < c.MostProofs && tries < triesPerProof*c.MostProofs && ctx.Err() == nil; tries++ {
		edited, fit := c.Mutate(level, random)
		if !fit {
			continue
		}
		report := referee.Prove(ctx, edited, request)
		proofs += 1 + int(report.States*dearestProof/c.States)
		off := max(report.Cost-c.Par, c.Par-report.Cost, c.Tolerance) - c.Tolerance
		if !report.Optimal || off > distance {
			continue
		}
		level, distance, kept = edited, off, kept+1
		if distance > c.Leeway*max(2*proofs-c.MostProofs, 0)/c.MostProofs || kept < c.LeastEdits {
			continue
		}
		finished, approved := c.Finish(ctx, level, report)
		if approved && needsAll(ctx, finished, report, budget) {
			return finished, true
		}
	}
	return level, false
}

func needsAll(ctx context.Context, level game.Level, report game.Report, budget game.Budget) bool {
	for _, part := range level.(game.Divisible).Parts() {
		if part.IsRule {
			continue
		}
		if needed := insight.Ask(ctx, part, report, budget).Needed; needed == nil || !*needed {
			return false
		}
	}
	return true
}
