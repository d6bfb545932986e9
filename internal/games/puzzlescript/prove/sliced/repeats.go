package sliced

import "slices"

// PuzzleScript repeats a group until it changes nothing, and applies a rule of several brackets to
// each combination of their matches. Much of that can be seen beforehand to do nothing.

// footprint has the planes that some rules test, and those that they change.
type footprint struct{ required, refused, set, cleared []plane }

func (f *footprint) add(other *footprint) {
	f.required, f.refused = append(f.required, other.required...), append(f.refused, other.refused...)
	f.set, f.cleared = append(f.set, other.set...), append(f.cleared, other.cleared...)
}

func meet(a, b []plane) bool {
	return slices.ContainsFunc(a, func(first plane) bool {
		_, found := slices.BinarySearch(b, first)
		return found
	})
}

func footprintOf(brackets ...bracket) (f footprint) {
	for _, b := range brackets {
		for i := range b {
			f.add(&b[i].footprint)
		}
	}
	f.set, f.cleared = distinct(f.set), distinct(f.cleared)
	return f
}

// settlesInOnePass reports whether a second pass of a group without chance would change nothing.
//
// That is so if no edit helps any test to pass, and none undoes another. A match that fits in the second
// pass has then fitted all through the first. So it was applied, and all that it did is still so.
// "[ > Player | Crate ] -> [ > Player | > Crate ]" is repeated, since a crate's motion is in the same plane as the
// player's, but "[ Crate Target ] -> [ Crate Target Glow ]" is not.
func (g *group) settlesInOnePass() bool {
	var brackets []bracket
	for i := range g.rules {
		brackets = append(brackets, g.rules[i].brackets...)
	}
	f := footprintOf(brackets...)
	return !g.draws && !meet(f.required, f.set) && !meet(f.refused, f.cleared) && !meet(f.set, f.cleared)
}

// findConditions marks the brackets that change nothing, and that nothing in the rule can stop from matching.
func (r *rule) findConditions() {
	whole := footprintOf(r.brackets...)
	for _, b := range r.brackets {
		own, edits := footprintOf(b), slices.ContainsFunc(b, func(s segment) bool { return len(s.edits) > 0 })
		r.isCondition = append(r.isCondition, !r.draws && !edits && !meet(own.required, whole.cleared) && !meet(own.refused, whole.set))
	}
}

// mergeMatches makes one match of those of a condition, if no lane has two. Each lane then meets the same
// combinations in the same order, but lanes that have the condition in different cells meet them together.
func mergeMatches(matches []match) []match {
	var lanes Lanes
	for i := range matches {
		if lanes&matches[i].lanes != 0 {
			return matches
		}
		lanes |= matches[i].lanes
	}
	return append(matches[:0], match{lanes: lanes})
}
