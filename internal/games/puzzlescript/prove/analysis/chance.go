package analysis

import (
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// Draws reports whether chance picks an object or a motion for the rule.
func (r *Rule) Draws() bool {
	return slices.ContainsFunc(slices.Concat(r.Brackets...), func(cell world.Cell) bool {
		return len(cell.Spawn) > 1 || slices.ContainsFunc(cell.Effects, func(effect world.Effect) bool { return effect.RandomMove })
	})
}

// HasChance reports whether any rule that can match leaves anything to chance.
func (r *Reach) HasChance() bool { return slices.ContainsFunc(r.Groups(), (*Group).draws) }

func (g *Group) draws() bool {
	return g.Random && len(g.Live) > 0 || slices.ContainsFunc(g.Live, (*Rule).Draws)
}

// OnePassWillDo reports whether a group can end in no way that it could not after one pass.
//
// "[ Dog ] -> [ randomdir Dog ]" is repeated until chance draws the same twice running, which
// has no end of ways. But suppose that no rewrite changes what any test says, so that each pass has
// the same matches, and that each draw is for one layer, so that it overwrites the last. Then what
// a pass leaves depends only on its own draws, and the first pass might have drawn those.
func (v *Relevance) OnePassWillDo(group *Group) bool {
	if group.InLoop || group.Rigid != 0 || v.KeepsDraws {
		return false
	}
	rules := slices.DeleteFunc(slices.Clone(group.Live), func(rule *Rule) bool { return !v.Matters[rule] })
	var tests []Test
	for _, rule := range rules {
		for _, site := range slices.Concat(rule.Sites...) {
			onOtherLayer := func(object world.Object) bool { return v.LayerOf(Content(object)) != v.LayerOf(Content(site.Spawn[0])) }
			if rule.Barred || slices.ContainsFunc(site.Spawn, onOtherLayer) {
				return false
			}
			tests = append(tests, site.Tests...)
		}
	}
	return !slices.ContainsFunc(rules, func(rule *Rule) bool {
		return slices.ContainsFunc(rule.Rewrites, func(rewrite Rewrite) bool {
			return slices.ContainsFunc(tests, func(test Test) bool { return v.sways(&rewrite, &test) })
		})
	})
}

// sways reports whether a rewrite may change what a test says.
func (r *Reach) sways(rewrite *Rewrite, test *Test) bool {
	if rewrite.Layer != test.Layer {
		return false
	}
	return rewrite.Steers() && test.motions() != world.AnyMotion ||
		slices.ContainsFunc(rewrite.From, func(content Content) bool {
			return test.Allows(content) != test.Allows(r.After(rewrite.Effect, content))
		})
}
