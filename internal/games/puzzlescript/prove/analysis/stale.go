package analysis

import (
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// findStale finds the classes that a turn sweeps away before anything that matters
// has met their layer. What the turn before left of them has no effect on this one.
func (v *Relevance) findStale() {
	met := make([]bool, v.Game.Layers)
	scan := func(groups []Group) {
		for _, group := range groups {
			for _, rule := range group.Live {
				v.noteSweep(&group, rule, met)
			}
		}
	}
	scan(v.Early)
	for layer := range met {
		met[layer] = met[layer] || v.Steered[layer]
	}
	scan(v.Late)
}

func (v *Relevance) noteSweep(group *Group, rule *Rule, met []bool) {
	switch {
	case !v.Matters[rule]:
	case group.Random || group.Rigid != 0 || !v.onlySweeps(rule):
		for _, site := range slices.Concat(rule.Sites...) {
			for _, test := range site.Tests {
				met[test.Layer] = true
			}
		}
		for _, rewrite := range rule.Rewrites {
			met[rewrite.Layer] = true
		}
	case !met[rule.Rewrites[0].Layer]:
		for _, content := range rule.Rewrites[0].From {
			if class := v.Class[content]; !v.IsEmpty(class) && !v.isIn(content, v.Game.Player.Objects) {
				v.Stale[class], v.Lossy = true, true
			}
		}
	}
}

// onlySweeps reports whether all that a rule does is to remove some objects, wherever they are.
func (v *Relevance) onlySweeps(rule *Rule) bool {
	if len(rule.Rewrites) != 1 || v.steersPlay(rule) {
		return false
	}
	rewrite := &rule.Rewrites[0]
	return isUnconditional(rule, rewrite.Layer) && rewrite.Starts == world.Still && !rewrite.RandomMove &&
		!slices.ContainsFunc(rewrite.From, func(content Content) bool { return !v.IsEmpty(v.After(rewrite.Effect, content)) })
}
