package symbolic

import "playproof/internal/prove/diagram"

// trim leaves out the values that no series of changes can give a variable, such as
// most rooms for a piece of scenery. That rules out some changes, and so more values.
func (s *System) trim() {
	const mostRounds = 8
	for range mostRounds {
		possible, fewer := s.possibleValues()
		if !fewer {
			break
		}
		s.Store.Assume(possible)
		s.projection = s.Store.Projecting(nil)
		s.Rules = s.Rewritten(s.projection)
	}
}

func (s *System) possibleValues() (possible [][]bool, fewer bool) {
	changes := make([]map[int32][]int32, len(s.widths))
	s.Store.Visit(s.Effects(), func(variable int, arcs []diagram.Arc) {
		if changes[variable] == nil {
			changes[variable] = map[int32][]int32{}
		}
		for _, a := range arcs {
			if a.From != a.To {
				changes[variable][a.From] = append(changes[variable][a.From], a.To)
			}
		}
	})
	for variable, width := range s.widths {
		marks, found := make([]bool, width), []int32{s.Start[variable]}
		marks[s.Start[variable]] = true
		for at := 0; at < len(found); at++ {
			for _, to := range changes[variable][found[at]] {
				if !marks[to] {
					marks[to], found = true, append(found, to)
				}
			}
		}
		possible, fewer = append(possible, marks), fewer || len(found) < len(s.Store.Values(variable))
	}
	return possible, fewer
}
