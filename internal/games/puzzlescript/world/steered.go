package world

import "slices"

// IsSteered reports whether anything that a fork adds could change play in a level, from a position
// on. If not, the level plays just as it would with no Fork and no Extras, but for a checkpoint in a turn that is only tried.
func (l *Level) IsSteered(from *Position) bool {
	fork := l.Fork
	if fork == nil {
		return false
	}
	// Without a player no bracket is within any Radius, however large.
	if len(fork.Subroutines) > 0 || fork.Radius >= 0 || fork.Ticks != l.RealTime || fork.NoRestart && l.RestartKey {
		return true
	}
	// A rule can match only if all that it needs is in some grid, or is made by a rule that can match.
	present := SetOf(slices.Concat(l.Grid, from.Grid, from.Checkpoint)...)
	var waiting []*Rule
	for _, group := range slices.Concat(l.Early, l.Late) {
		for i := range group.Rules {
			waiting = append(waiting, &group.Rules[i])
		}
	}
	steers := false
	for count := -1; count != len(waiting) && !steers; {
		count = len(waiting)
		waiting = slices.DeleteFunc(waiting, func(rule *Rule) bool {
			matches := rule.addProducts(&present)
			steers = steers || matches && (rule.Extras.Once || rule.Extras.Steers())
			return matches
		})
	}
	return steers || slices.ContainsFunc(slices.Concat(from.Settings, from.saved), func(setting *Setting) bool { return setting.Flips })
}

// addProducts reports whether some objects have all that a rule needs, and if so adds those that it makes.
func (r *Rule) addProducts(objects *Set) bool {
	for _, bracket := range r.Brackets {
		for i := range bracket {
			if slices.ContainsFunc(bracket[i].Needs, func(need Need) bool { return !need.Objects.Meets(*objects) }) {
				return false
			}
		}
	}
	for _, cell := range slices.Concat(r.Brackets...) {
		*objects = objects.Union(SetOf(cell.Spawn...))
		for _, effect := range cell.Effects {
			objects.Add(effect.Put)
		}
	}
	return true
}
