package analysis

import (
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// swept finds the markers that live within a turn: objects that some rule removes
// wherever they are, and that no rule from there on makes again.
func (r *Reach) swept() (objects world.Set) {
	gone := make([]bool, len(r.Holds))
	for _, group := range r.Groups() {
		for _, rule := range group.Live {
			for _, rewrite := range rule.Rewrites {
				if group.Random || group.Rigid != 0 || !isUnconditional(rule, rewrite.Layer) {
					continue
				}
				for _, content := range rewrite.From {
					gone[content] = gone[content] || r.After(rewrite.Effect, content) != content
				}
			}
		}
		for _, rule := range group.Live {
			for _, rewrite := range rule.Rewrites {
				if slices.ContainsFunc(rewrite.From, func(content Content) bool { return content != Content(rewrite.Put) }) {
					gone[rewrite.Put] = false
				}
			}
		}
	}
	for object := range r.Game.Objects {
		if gone[object] {
			objects.Add(world.Object(object))
		}
	}
	return objects
}

// isUnconditional reports whether a rule asks only what one layer of one cell holds.
func isUnconditional(rule *Rule, layer int) bool {
	if len(rule.Sites) != 1 || len(rule.Sites[0]) != 1 || len(rule.Sites[0][0].Tests) != 1 {
		return false
	}
	test := rule.Sites[0][0].Tests[0]
	return test.Layer == layer && test.motions() == world.AnyMotion
}
