package symbolic

import "playproof/internal/zurk/diagram"

// trim leaves out the values that no series of changes can give a level, such as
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
	s.Store.Visit(s.Effects(), func(level int, arcs []diagram.Arc) {
		if changes[level] == nil {
			changes[level] = map[int32][]int32{}
		}
		for _, a := range arcs {
			if a.From != a.To {
				changes[level][a.From] = append(changes[level][a.From], a.To)
			}
		}
	})
	for level, width := range s.widths {
		marks, found := make([]bool, width), []int32{s.Start[level]}
		marks[s.Start[level]] = true
		for at := 0; at < len(found); at++ {
			for _, to := range changes[level][found[at]] {
				if !marks[to] {
					marks[to], found = true, append(found, to)
				}
			}
		}
		possible, fewer = append(possible, marks), fewer || len(found) < len(s.Store.Values(level))
	}
	return possible, fewer
}
