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
	// sceneryOf numbers, for each field, what never changes in its cell.
	sceneryOf []int
	// surplus has a count for each class on each scenery. They are all 0 between ratings.
	surplus []int
	// failing and stepped are scratch space.
	failing, stepped analysis.Cells
}

func (r *Rater) prepareFeatures() {
	r.findWanderers()
	r.sortScenery()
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

// sortScenery gives the same number to cells in which the same things stand for ever, such as a switch.
func (r *Rater) sortScenery() {
	const mostSceneries = 32
	hashes := make([]uint64, r.Width*r.Height)
	toggle := func(cell int, class analysis.Content) {
		if !r.IsEmpty(class) {
			hashes[cell] ^= search.Mix(uint64(class) + 1)
		}
	}
	for cell := range hashes {
		for layer := range r.Game.Layers {
			toggle(cell, r.Class[r.ContentAt(r.From.Grid, cell, layer)])
		}
	}
	for _, field := range r.Fields {
		if !field.Checkpoint {
			toggle(field.Cell, field.Classes[0])
		}
	}
	known := []uint64{0}
	for _, field := range r.Fields {
		if !slices.Contains(known, hashes[field.Cell]) && len(known) < mostSceneries {
			known = append(known, hashes[field.Cell])
		}
		r.sceneryOf = append(r.sceneryOf, max(slices.Index(known, hashes[field.Cell]), 0))
	}
	r.surplus = make([]int, len(known)*len(r.Class))
}

// listCounts numbers how many more or fewer there are of each class on each scenery than at the start.
// So a third crate on a switch is news, though no door has opened yet.
func (r *Rater) listCounts(rating *search.Rating) {
	touched := rating.Counts
	for _, change := range r.changes {
		field, scenery := &r.Fields[change.Field], r.sceneryOf[change.Field]*len(r.Class)
		if field.Checkpoint {
			continue
		}
		before, after := scenery+int(field.Classes[0]), scenery+int(field.Classes[change.Class])
		if r.surplus[before]--; r.surplus[before] == -1 {
			touched = append(touched, uint32(before))
		}
		if r.surplus[after]++; r.surplus[after] == 1 {
			touched = append(touched, uint32(after))
		}
	}
	rating.Counts = touched[:0]
	for _, index := range touched {
		if surplus := r.surplus[index]; surplus != 0 {
			rating.Counts, r.surplus[index] = append(rating.Counts, index<<16|uint32(uint16(surplus))), 0
		}
	}
}

// scatter is half of the edges between the cells that fail a win condition and those that do not.
func (r *Rater) scatter() (edges int) {
	for i := range r.goals {
		g := &r.goals[i]
		if g.unmet < 2 {
			continue
		}
		copy(r.failing, g.subject.cells)
		if g.on != nil && g.quantifier == world.All {
			r.failing.Remove(g.on.cells)
		} else if g.on != nil {
			r.failing.Keep(g.on.cells)
		}
		edges += 2 * g.unmet
		for _, direction := range [...]world.Motion{world.Down, world.Right} {
			r.Step(r.stepped, r.failing, direction)
			r.stepped.Keep(r.failing)
			edges -= r.stepped.Count()
		}
		r.work += 8 * r.Words
	}
	return edges
}
