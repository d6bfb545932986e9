package analysis

import (
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// The watched places are those that a win can depend on. They begin as the places of the
// player and of the win conditions. A rule matters only if it may change one, and then all that it
// tests or changes is watched too. So is each place from or to which something may step
// from a watched one. Nothing that happens in the other places can then reach these, and
// the rules that act only there are left out: a dog in a sealed pen just stands still.

func (v *Relevance) watch(layer int, cells Cells) {
	if v.Watched[layer].joinCommon(cells, cells) {
		v.refinements++
	}
}

func (v *Relevance) watchSelector(selector world.Selector, cells Cells) {
	for object := range selector.Objects.All() {
		v.watch(v.LayerOf(Content(object)), cells)
	}
}

func (v *Relevance) watchPlayerAndConditions() {
	v.watchSelector(v.Game.Player, v.maySelect(world.Selector{Objects: v.Game.Player.Objects}))
	for _, condition := range v.Game.Conditions {
		cells := v.maySelect(condition.Subject)
		if condition.Quantifier != world.All {
			cells.Keep(v.maySelect(condition.On))
		}
		v.watchSelector(condition.Subject, cells)
		if !OnAnything(condition) {
			v.watchSelector(condition.On, cells)
		}
	}
}

func (v *Relevance) watchRule(rule *Rule) {
	for _, site := range slices.Concat(rule.Sites...) {
		for _, test := range site.Tests {
			v.watch(test.Layer, site.Where)
		}
	}
	for _, rewrite := range rule.Rewrites {
		v.watch(rewrite.Layer, rewrite.Site.Where)
	}
}

// watchSteps spreads the watch along the steps that may be taken on the solid layers.
func (v *Relevance) watchSteps() {
	near := v.NewCells()
	for layer, contents := range v.Contents {
		if !v.Solid[layer] {
			continue
		}
		var leaves [len(Directions)]Cells
		for i, direction := range Directions {
			leaves[i] = v.NewCells()
			v.Step(near, v.Holds[v.Empty(layer)], Opposite(direction))
			for _, content := range contents {
				leaves[i].joinCommon(v.Moving[content][i], near)
			}
		}
		for before, watched := -1, v.Watched[layer]; before != v.refinements; {
			before = v.refinements
			for i, direction := range Directions {
				v.Step(near, watched, Opposite(direction))
				near.Keep(leaves[i])
				v.watch(layer, near)
				sources := v.scratch[0]
				copy(sources, watched)
				sources.Keep(leaves[i])
				v.Step(near, sources, direction)
				v.watch(layer, near)
			}
		}
	}
}

// isWatched reports whether a rewrite may act in a watched place.
func (v *Relevance) isWatched(rewrite *Rewrite) bool {
	return rewrite.Site.Where.Meets(v.Watched[rewrite.Layer])
}
