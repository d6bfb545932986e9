package analysis

import (
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// Kind is some objects taken together, with how they can come, go and move.
type Kind struct {
	// Contents are those of the objects that can exist.
	Contents []Content
	// Where has the cells in which one may be, and Start those in which one is.
	Where, Start Cells
	// Count is how many there are at the start.
	Count int
	// Made says that a rule may put one where there was none, and Unmade the reverse.
	Made, Unmade bool
	// Leaves has, for each direction, the cells from which one may move that way.
	Leaves [len(Directions)]Cells
}

// KindOf takes some objects together.
func (r *Reach) KindOf(objects world.Set) *Kind {
	k := &Kind{Where: r.NewCells(), Start: r.NewCells()}
	for i := range k.Leaves {
		k.Leaves[i] = r.NewCells()
	}
	free := r.NewCells()
	for object := range objects.All() {
		content := Content(object)
		if !r.Exists(content) {
			continue
		}
		k.Contents = append(k.Contents, content)
		k.Where.Join(r.Holds[content])
		for cell := range r.Holds[content].All() {
			if r.ContentAt(r.From.Grid, cell, r.LayerOf(content)) == content {
				k.Start.Add(cell)
				k.Count++
			}
		}
		for i, direction := range Directions {
			r.Step(free, r.Holds[r.Empty(r.LayerOf(content))], Opposite(direction))
			k.Leaves[i].joinCommon(r.Moving[content][i], free)
		}
	}
	for _, rule := range r.Rules {
		for _, rewrite := range rule.Rewrites {
			for _, content := range rewrite.From {
				was, is := r.isIn(content, objects), r.isIn(r.After(rewrite.Effect, content), objects)
				k.Made, k.Unmade = k.Made || is && !was, k.Unmade || was && !is
			}
		}
	}
	return k
}

// Travels reports whether one may ever move.
func (k *Kind) Travels() bool { return slices.ContainsFunc(k.Leaves[:], Cells.Any) }

// Fixed reports whether they are always just where they start.
func (k *Kind) Fixed() bool { return !k.Made && !k.Unmade && !k.Travels() }

// stranded has the cells from which one of a kind can never move to any of some goals.
func (r *Reach) stranded(k *Kind, goals Cells) Cells {
	leading, before := slices.Clone(goals), r.NewCells()
	for grew := true; grew; {
		grew = false
		for i, direction := range Directions {
			r.Step(before, leading, Opposite(direction))
			grew = leading.joinCommon(before, k.Leaves[i]) || grew
		}
	}
	for i := range leading {
		leading[i] = k.Where[i] &^ leading[i]
	}
	return leading
}
