package find

import (
	"slices"

	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/search"
)

// features is what a Rater needs to describe a position, so that the search can tell what is new in it.
type features struct {
	// wanders is nil, or marks the classes that chance moves about, and those of nothing.
	wanders []bool
	// changes are those since the start, and fresh those of the last move.
	changes, fresh []sliced.Change
	// failing and stepped are scratch space.
	failing, stepped analysis.Cells
}

func (r *Rater) prepareFeatures() {
	r.findWanderers()
	r.failing, r.stepped = r.NewCells(), r.NewCells()
}

func (r *Rater) findWanderers() {
	wanders := make([]bool, len(r.Class))
	for _, rule := range r.Rules {
		for _, rewrite := range rule.Rewrites {
			for _, content := range rewrite.From {
				if rewrite.RandomMove && !r.IsEmpty(r.Class[content]) && !slices.Contains(r.player.kind.Contents, content) {
					wanders[r.Class[content]], r.wanders = true, wanders
				}
			}
		}
	}
	for layer := range r.Game.Layers {
		wanders[r.Empty(layer)] = true
	}
}

// isWandering reports whether a change is only that something has come or gone by chance.
func (r *Rater) isWandering(change sliced.Change) bool {
	classes := r.Fields[change.Field].Classes
	return r.wanders != nil && r.wanders[classes[0]] && r.wanders[classes[change.Class]]
}

func atomOf(change sliced.Change) uint32 { return uint32(change.Field)<<8 ^ uint32(change.Class) }

// listAtoms numbers the changes since the start, with those of the last move first. It leaves out
// wandering, which would make every position seem new.
func (r *Rater) listAtoms(state []uint64, rating *search.Rating) {
	r.changes = r.AppendChanges(r.changes[:0], state)
	fresh := 0
	for _, change := range r.changes {
		if r.isWandering(change) {
			continue
		}
		rating.Atoms = append(rating.Atoms, atomOf(change))
		if atoms := rating.Atoms; r.Fields[change.Field].Differs(state, rating.Parent) {
			atoms[fresh], atoms[len(atoms)-1] = atoms[len(atoms)-1], atoms[fresh]
			fresh++
		}
	}
	rating.Inherited = len(rating.Atoms) - fresh
}

// listPatterns numbers what now stands around the first few cells that the last move changed, and in their rows and columns.
func (r *Rater) listPatterns(state []uint64, rating *search.Rating) {
	const mostPatterns = 12
	r.fresh = r.AppendDifferences(r.fresh[:0], rating.Parent, state)
	for _, change := range r.fresh[:min(len(r.fresh), mostPatterns)] {
		cell := r.Fields[change.Field].Cell
		rating.Patterns = append(rating.Patterns, uint32(r.around[cell]>>32))
		rating.Lines = append(rating.Lines, uint32(r.rows[cell%r.Height]>>32), uint32(r.columns[cell/r.Height]>>32))
	}
}

// scatterOf is half of the edges between the cells that fail a goal and those that do not.
func (r *Rater) scatterOf(g *goal) int {
	if g.unmet < 2 {
		return 0
	}
	copy(r.failing, g.subject.cells)
	if g.on != nil && g.quantifier == world.All {
		r.failing.Remove(g.on.cells)
	} else if g.on != nil {
		r.failing.Keep(g.on.cells)
	}
	edges := 2 * g.unmet
	for _, direction := range [...]world.Motion{world.Down, world.Right} {
		r.Step(r.stepped, r.failing, direction)
		r.stepped.Keep(r.failing)
		edges -= r.stepped.Count()
	}
	r.work += 8 * r.Words
	return edges
}
