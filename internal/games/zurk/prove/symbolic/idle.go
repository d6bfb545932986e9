package symbolic

import (
	"slices"

	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/diagram"
)

// Idle guesses, for each variable, which of its values are of no use: where a thing
// can lie only because it was put down, and only to be picked up. It is nil for a
// variable that is not the location of a portable thing. No proof rests on it.
func (s *System) Idle() [][]bool {
	idle := make([][]bool, len(s.widths))
	for variable, width := range s.widths {
		if carried := s.Carried(variable); carried != world.None && s.Store.IsPossible(variable, carried) {
			idle[variable] = slices.Repeat([]bool{true}, width)
			idle[variable][carried], idle[variable][s.world.Nowhere] = false, false
		}
	}
	usual := make([][]bool, len(idle))
	for variable := range idle {
		usual[variable] = slices.Clone(idle[variable])
	}
	s.Store.Visit(slices.Concat(s.Effects(), slices.Concat(s.Wins...)), func(variable int, arcs []diagram.Arc) {
		if idle[variable] != nil {
			s.unmarkUsed(idle[variable], arcs, variable)
		}
	})
	// A thing that is of use in most places is of special use in none.
	for variable := range idle {
		used := 0
		for value := range idle[variable] {
			if idle[variable][value] != usual[variable][value] {
				used++
			}
		}
		if used > max(4, len(s.Rooms)/2) {
			idle[variable] = usual[variable]
		}
	}
	return idle
}

// unmarkUsed unmarks the values where a thing does what it does neither when it is
// carried nor in most other places.
func (s *System) unmarkUsed(idle []bool, arcs []diagram.Arc, variable int) {
	carried, usual, counts := s.Carried(variable), diagram.Never, map[diagram.Relation]int{}
	for _, arc := range arcs {
		counts[arc.Rest]++
		if arc.From == carried || 2*counts[arc.Rest] > len(s.Store.Values(variable)) {
			usual = s.Store.Either(usual, arc.Rest)
		}
	}
	for _, arc := range arcs {
		if idle[arc.From] && arc.To != carried && s.Store.Without(arc.Rest, usual) != diagram.Never {
			idle[arc.From] = false
		}
	}
}
