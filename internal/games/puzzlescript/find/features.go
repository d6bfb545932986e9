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
	// fresh has the changes of the last move, and changes those of all moves before it that are left in inherited.
	changes, fresh []sliced.Change
	inherited      []uint64
	// failing and stepped are scratch space.
	failing, stepped analysis.Cells
}

func (r *Rater) prepareFeatures() {
	r.findWanderers()
	r.inherited, r.failing, r.stepped = make([]uint64, r.StateWords), r.NewCells(), r.NewCells()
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
	if r.wanders == nil {
		return false
	}
	classes := r.Fields[change.Field].Classes
	return r.wanders[classes[0]] && r.wanders[classes[change.Class]]
}

func atomOf(change sliced.Change) uint32 { return uint32(change.Field)<<8 ^ uint32(change.Class) }

// listAtoms numbers the changes since the start, with those of the last move first.
func (r *Rater) listAtoms(state []uint64, rating *search.Rating) {
	rating.Atoms = r.appendAtoms(rating.Atoms, r.fresh)
	fresh := len(rating.Atoms)
	copy(r.inherited, state)
	for _, change := range r.fresh {
		field := &r.Fields[change.Field]
		field.Put(r.inherited, field.Classes[0])
	}
	r.changes = r.AppendChanges(r.changes[:0], r.inherited)
	rating.Atoms = r.appendAtoms(rating.Atoms, r.changes)
	rating.Inherited = len(rating.Atoms) - fresh
}

// appendAtoms leaves out what is back as it was at the start, and wandering, which would make every position seem new.
func (r *Rater) appendAtoms(atoms []uint32, changes []sliced.Change) []uint32 {
	for _, change := range changes {
		if change.Class != 0 && !r.isWandering(change) {
			atoms = append(atoms, atomOf(change))
		}
	}
	return atoms
}

// listPatterns numbers what now stands around the first few cells that the last move changed, and in their rows and columns.
func (r *Rater) listPatterns(rating *search.Rating) {
	const mostPatterns = 12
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
