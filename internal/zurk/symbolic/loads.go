package symbolic

import (
	"slices"

	"playproof/internal/zurk/diagram"
)

// Loads guesses which levels count what is carried: taking any of several things
// changes them, and walking mostly does not. No proof rests on it.
func (s *System) Loads() diagram.Levels {
	const several = 3
	takings := make([][]diagram.Relation, len(s.widths))
	s.Store.Visit(s.Effects(), func(level int, arcs []diagram.Arc) {
		for _, a := range arcs {
			if a.From != a.To && a.To == s.Carried(level) {
				takings[level] = append(takings[level], a.Rest)
			}
		}
	})
	loads, things := make(diagram.Levels, len(s.widths)), make([]int, len(s.widths))
	for _, rests := range takings {
		for level, changed := range s.changed(rests) {
			if changed && (level == s.load || s.isVariable(level)) && s.mostAlwaysChange(rests, level) {
				things[level]++
				loads[level] = things[level] >= several
			}
		}
	}
	var walks []diagram.Relation
	for room := range s.Rooms {
		walks = append(walks, s.walks(room)...)
	}
	for level, isLoad := range loads {
		loads[level] = isLoad && !s.mostAlwaysChange(walks, level)
	}
	return loads
}

func (s *System) changed(relations []diagram.Relation) diagram.Levels {
	changed := make(diagram.Levels, len(s.widths))
	s.Store.Visit(relations, func(level int, arcs []diagram.Arc) {
		changed[level] = changed[level] || slices.ContainsFunc(arcs, func(a diagram.Arc) bool { return a.From != a.To })
	})
	return changed
}

// mostAlwaysChange reports whether most of some relations change a level in every pair.
func (s *System) mostAlwaysChange(relations []diagram.Relation, level int) bool {
	only := make(diagram.Levels, len(s.widths))
	only[level] = true
	preserving, always := s.Store.Preserving(only), 0
	for _, r := range relations {
		if preserving.Of(r) == diagram.Never {
			always++
		}
	}
	return 2*always > len(relations)
}
