package generate

import (
	"cmp"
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
	// LateEdits, unless 0, is how many will do in the second half.
	LateEdits int
	// States is the budget of each proof, which also keeps the result quick to give hints for.
	States int64
	// AnyWin lets the best win found stand for par, in a game whose pars cannot be proved.
	AnyWin bool
	// Drifts keeps every edit until one can be won, for a start that may have no win.
	Drifts bool
	// Lack, unless nil, says how far a winnable level is from what is wanted besides its par.
	// That comes first, and must come down to 0.
	Lack func(ctx context.Context, level Level, report game.Report) int
	// Finish has the last word on a level that has the par wanted. It may tidy the level, and
	// is told if the climb is late, when it may ask less. Each try counts as FinishCost proofs.
	Finish     func(ctx context.Context, level Level, report game.Report, late bool) (Level, bool)
	FinishCost int
}

// Prove is how the climb judges a level. It reports whether that has a cost to go by.
func (c Climb[Level]) Prove(ctx context.Context, level Level) (game.Report, bool) {
	request := game.Request{Budget: game.Budget{States: c.States, Jobs: 1}, SolutionOnly: true, AnyWin: c.AnyWin}
	report := referee.Prove(ctx, level, request)
	return report, report.Optimal || c.AnyWin && report.Verdict == game.Winnable
}

// From climbs from a level, and reports whether it came to one with all that is wanted.
func (c Climb[Level]) From(ctx context.Context, level Level, random *rand.Rand) (Level, bool) {
	// Most random edits may be unfit, but a level in which all are must not hold it up.
	const triesPerProof = 100
	// A proof that takes its whole budget counts as dearestProof others, so that large levels hold nothing up.
	const dearestProof = 4
	lack, distance, kept, proofs := math.MaxInt, math.MaxInt, 0, 0
	for tries := 0; proofs < c.MostProofs && tries < triesPerProof*c.MostProofs && ctx.Err() == nil; tries++ {
		edited, fit := c.Mutate(level, random)
		if !fit {
			continue
		}
		report, won := c.Prove(ctx, edited)
		proofs += 1 + int(report.States*dearestProof/c.States)
		if !won && c.Drifts && kept == 0 {
			level = edited
		}
		leeway := c.Leeway * min(max(2*proofs-c.MostProofs, 0), c.MostProofs) / c.MostProofs
		off := max(report.Cost-c.Par, c.Par-report.Cost, c.Tolerance) - c.Tolerance
		further := off > max(distance, leeway)
		if !won || further && lack == 0 {
			continue
		}
		lacking := 0
		if c.Lack != nil {
			lacking = c.Lack(ctx, edited, report)
		}
		if lacking > lack || lacking == lack && further {
			continue
		}
		level, lack, distance, kept = edited, lacking, off, kept+1
		late := 2*proofs > c.MostProofs
		if lack > 0 || distance > leeway || kept < c.LeastEdits && (!late || kept < cmp.Or(c.LateEdits, c.LeastEdits)) {
			continue
		}
		if finished, approved := c.Finish(ctx, level, report, late); approved {
			return finished, true
		}
		proofs += c.FinishCost
	}
	return level, false
}

// NeedsAll reports whether it is proved that a level has no unneeded part, rules aside.
func NeedsAll(ctx context.Context, level game.Level, report game.Report, states int64) bool {
	for _, part := range level.(game.Divisible).Parts() {
		if part.IsRule {
			continue
		}
		if needed := insight.Ask(ctx, part, report, game.Budget{States: states, Jobs: 1}).Needed; needed == nil || !*needed {
			return false
		}
	}
	return true
}

// LackOf is a Climb's Lack for a game.Intended level. It counts 2 for each mechanic that
// the level's win does without, and 1 for each that some other win may do without.
func LackOf(ctx context.Context, level game.Level, report game.Report, mechanics []string, states int64) (lack int) {
	for _, name := range mechanics {
		// To rule out every win takes more than to find the shortest.
		request := game.Request{Budget: game.Budget{States: 4 * states, Jobs: 1}, AnyWin: true}
		if without := insight.Avoiding(ctx, level, name, report, request); without.Verdict == game.Winnable && without.Solution == report.Solution {
			lack += 2
		} else if without.Verdict != game.Unwinnable {
			lack++
		}
	}
	return lack
}
