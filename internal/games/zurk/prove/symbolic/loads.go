package symbolic

import (
	"slices"

	"playproof/internal/prove/diagram"
)

// Loads guesses which variables count what is carried: taking any of several things
// changes them, and walking mostly does not. No proof rests on it.
func (s *System) Loads() diagram.Variables {
	const several = 3
	takings := make([][]diagram.Relation, len(s.widths))
	s.Store.Visit(s.Effects(), func(variable int, arcs []diagram.Arc) {
		for _, a := range arcs {
			if a.From != a.To && a.To == s.Carried(variable) {
				takings[variable] = append(takings[variable], a.Rest)
			}
		}
	})
	loads, things := make(diagram.Variables, len(s.widths)), make([]int, len(s.widths))
	for _, rests := range takings {
		for variable, changed := range s.changed(rests) {
			if changed && (variable == s.load || s.isDeclared(variable)) && s.mostAlwaysChange(rests, variable) {
				things[variable]++
				loads[variable] = things[variable] >= several
			}
		}
	}
	var walks []diagram.Relation
	for room := range s.Rooms {
		walks = append(walks, s.walks(room)...)
	}
	for variable, isLoad := range loads {
		loads[variable] = isLoad && !s.mostAlwaysChange(walks, variable)
	}
	return loads
}

func (s *System) changed(relations []diagram.Relation) diagram.Variables {
	changed := make(diagram.Variables, len(s.widths))
	s.Store.Visit(relations, func(variable int, arcs []diagram.Arc) {
		changed[variable] = changed[variable] || slices.ContainsFunc(arcs, func(a diagram.Arc) bool { return a.From != a.To })
	})
	return changed
}

// mostAlwaysChange reports whether most of some relations change a variable in every pair.
func (s *System) mostAlwaysChange(relations []diagram.Relation, variable int) bool {
	only := make(diagram.Variables, len(s.widths))
	only[variable] = true
	preserving, always := s.Store.Preserving(only), 0
	for _, r := range relations {
		if preserving.Of(r) == diagram.Never {
			always++
		}
	}
	return 2*always > len(relations)
}
