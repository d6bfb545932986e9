package symbolic

import (
	"slices"

	"playproof/internal/zurk/diagram"
	"playproof/internal/zurk/world"
)

// Idle guesses, for each level, which of its values are of no use: where a thing
// can lie only because it was put down, and only to be picked up. It is nil for a
// level that is not the location of a portable thing. No proof rests on it.
func (s *System) Idle() [][]bool {
	idle := make([][]bool, len(s.widths))
	for level, width := range s.widths {
		if carried := s.Carried(level); carried != world.None && s.Store.IsPossible(level, carried) {
			idle[level] = slices.Repeat([]bool{true}, width)
			idle[level][carried], idle[level][s.world.Nowhere] = false, false
		}
	}
	usual := make([][]bool, len(idle))
	for level := range idle {
		usual[level] = slices.Clone(idle[level])
	}
	s.Store.Visit(slices.Concat(s.Effects(), slices.Concat(s.Wins...)), func(level int, arcs []diagram.Arc) {
		if idle[level] != nil {
			s.unmarkUsed(idle[level], arcs, level)
		}
	})
	// A thing that is of use in most places is of special use in none.
	for level := range idle {
		used := 0
		for value := range idle[level] {
			if idle[level][value] != usual[level][value] {
				used++
			}
		}
		if used > max(4, len(s.Rooms)/2) {
			idle[level] = usual[level]
		}
	}
	return idle
}

// unmarkUsed unmarks the values where a thing does what it does neither when it is
// carried nor in most other places.
func (s *System) unmarkUsed(idle []bool, arcs []diagram.Arc, level int) {
	carried, usual, counts := s.Carried(level), diagram.Never, map[diagram.Relation]int{}
	for _, arc := range arcs {
		counts[arc.Rest]++
		if arc.From == carried || 2*counts[arc.Rest] > len(s.Store.Values(level)) {
			usual = s.Store.Either(usual, arc.Rest)
		}
	}
	for _, arc := range arcs {
		if idle[arc.From] && arc.To != carried && s.Store.Without(arc.Rest, usual) != diagram.Never {
			idle[arc.From] = false
		}
	}
}
