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
	// meetings are the ways to make a subject, or what it is on, while there is none.
	meetings []meeting
	// unmet counts the cells that fail it in the position last rated.
	unmet int
}

// meeting is two things that a rule needs near each other.
type meeting struct{ a, b *tracked }

const (
	mostMeetings = 6
	// deepestCause is how many rules back the making of an object is followed.
	deepestCause = 3
)

func (r *Rater) findGoals() {
	for _, condition := range r.Game.Conditions {
		g := goal{quantifier: condition.Quantifier, subject: r.track(condition.Subject)}
		if !analysis.OnAnything(condition) {
			g.on = r.track(condition.On)
		}
		for _, needed := range []*tracked{g.subject, g.on} {
			if needed != nil && needed.kind.Count == 0 && g.quantifier != world.No {
				g.meetings = r.appendCauses(g.meetings, needed.selector.Objects, deepestCause)
			}
		}
		r.goals = append(r.goals, g)
	}
	for _, rule := range r.Rules {
		if rule.Commands.Win {
			r.commanded = r.appendMeeting(r.commanded, rule, deepestCause)
		}
	}
}

// appendCauses adds the meetings of the rules that make any of some objects.
func (r *Rater) appendCauses(meetings []meeting, objects world.Set, depth int) []meeting {
	for _, rule := range r.Rules {
		makes := slices.ContainsFunc(rule.Rewrites, func(rewrite analysis.Rewrite) bool { return objects.Has(rewrite.Put) })
		if makes && !slices.ContainsFunc(r.needsOf(rule), objects.Meets) {
			meetings = r.appendMeeting(meetings, rule, depth)
		}
	}
	return meetings
}

// appendMeeting adds the two rarest things that a rule needs or, if one does not
// exist yet, the meetings that make it.
func (r *Rater) appendMeeting(meetings []meeting, rule *analysis.Rule, depth int) []meeting {
	if len(meetings) >= mostMeetings || r.followed[rule.Line] {
		return meetings
	}
	r.followed[rule.Line] = true
	var needs []*tracked
	for _, objects := range r.needsOf(rule) {
		needs = append(needs, r.track(world.Selector{Objects: objects}))
	}
	slices.SortStableFunc(needs, func(a, b *tracked) int { return a.kind.Count - b.kind.Count })
	needs = append(slices.Compact(needs), r.player)
	if len(needs) > 1 && needs[0].kind.Count == 0 && depth > 0 {
		meetings = r.appendCauses(meetings, needs[0].selector.Objects, depth-1)
	}
	if len(needs) > 1 && needs[0] != needs[1] && !slices.Contains(meetings, meeting{needs[0], needs[1]}) {
		meetings = append(meetings, meeting{needs[0], needs[1]})
	}
	return meetings
}

func (r *Rater) needsOf(rule *analysis.Rule) (needs []world.Set) {
	for _, cell := range slices.Concat(rule.Brackets...) {
		for _, need := range cell.Needs {
			needs = append(needs, need.Objects)
		}
	}
	return needs
}
