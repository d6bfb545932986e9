package find

import (
	"slices"

	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/world"
)

// goal is a win condition.
type goal struct {
	quantifier world.Quantifier
	// on is nil if the subject may be on anything.
	subject, on *tracked
	// meetings are the ways to make a subject, or what it is on, while there is none. For "no" they are the ways to be rid of one.
	meetings []meeting
	// together has the meeting of a subject with what it must be on.
	together []meeting
	// reads has all the objects that its measure depends on.
	reads trackedSet

	// The rest is its measure: how far the position that was last rated is from meeting it.

	// unmet counts the cells that fail it, and scatter half of the edges between those and the others.
	unmet, scatter int
	// steps is a guess at those that it needs.
	steps int
	// chores has the cells at which the player has something to do for it.
	chores []int
}

func (r *Rater) findGoals() {
	for _, condition := range r.Game.Conditions {
		g := goal{quantifier: condition.Quantifier, subject: r.track(condition.Subject)}
		if !analysis.OnAnything(condition) {
			g.on = r.track(condition.On)
			g.together = []meeting{{anchor: g.subject, companions: []companion{{tracked: g.on}}}}
		}
		g.meetings = r.meetingsFor(func(rule *analysis.Rule) bool {
			if g.quantifier == world.No {
				return removes(rule, g.subject.selector.Objects)
			}
			return slices.ContainsFunc([]*tracked{g.subject, g.on}, func(t *tracked) bool {
				return t != nil && t.kind.Count == 0 && makes(rule, t.selector.Objects)
			})
		})
		if g.reads = g.subject.self | objectsOf(g.meetings); g.on != nil {
			g.reads |= g.on.self
		}
		r.goals = append(r.goals, g)
	}
	r.commanded.meetings = r.meetingsFor(func(rule *analysis.Rule) bool { return rule.Commands.Win })
	r.commanded.reads = objectsOf(r.commanded.meetings)
}
