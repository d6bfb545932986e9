package analysis

import (
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// Doomed gives, for some classes, the cells in which one leaves no win: it is
// needed somewhere that it can never get back to, as a crate in a corner is, or a
// win forbids it and no rule takes it away.
func (v *Relevance) Doomed() map[Content]Cells {
	doomed := map[Content]Cells{}
	for _, need := range v.Needs() {
		if need.Wanted != EveryOne && need.Wanted < need.Count {
			continue
		}
		stranded := v.stranded(need.Kind, need.Goals)
		for _, content := range need.Contents {
			if doomed[v.Class[content]] == nil {
				doomed[v.Class[content]] = v.NewCells()
			}
			doomed[v.Class[content]].Join(stranded)
		}
	}
	return doomed
}

// NeverWon reports whether it is plain, with no search, that nothing wins.
func (r *Reach) NeverWon() bool {
	return !r.Commands.Win && (len(r.Game.Conditions) == 0 || slices.ContainsFunc(r.Game.Conditions, r.NeverHolds) || slices.ContainsFunc(r.Needs(), r.fallsShort))
}

// NeverHolds reports whether it is plain that no position meets a win condition.
func (r *Reach) NeverHolds(condition world.Condition) bool {
	both := r.maySelect(condition.Subject)
	both.Keep(r.maySelect(condition.On))
	if condition.Quantifier == world.Some {
		return !both.Any()
	}
	if condition.Subject.All || r.Commands.Restart {
		return false
	}
	subject := r.KindOf(condition.Subject.Objects)
	switch {
	case subject.Unmade || subject.Count == 0:
		return false
	case condition.Quantifier == world.No:
		return OnAnything(condition)
	}
	return r.stranded(subject, both).Meets(subject.Start)
}

// maySelect has the cells that a selector may ever pick.
func (r *Reach) maySelect(selector world.Selector) Cells {
	cells := r.NewCells()
	if selector.All {
		copy(cells, r.Everywhere)
	}
	for object := range selector.Objects.All() {
		if selector.All {
			cells.Keep(r.Holds[object])
		} else {
			cells.Join(r.Holds[object])
		}
	}
	return cells
}
