package diagram

import "math"

// mapEntryBytes is a generous size for an entry of a small-keyed Go map.
const mapEntryBytes = 64

// Count is how many states a set has. It is exact up to 2^53.
func (s *Store) Count(set Set) float64 {
	counts := map[Set]float64{Empty: 0, Full: 1}
	var from func(variable int, set Set) float64
	from = func(variable int, set Set) float64 {
		count, known := counts[set]
		top := s.variable(node(set))
		if !known {
			s.Reserve(mapEntryBytes)
			s.Work(s.widths[top])
			for _, child := range s.words(node(set)) {
				if Set(child) != Empty {
					count += from(top+1, Set(child))
				}
			}
			counts[set] = count
		}
		for _, width := range s.widths[variable:top] {
			count *= float64(width)
		}
		return count
	}
	return from(0, set)
}

// Nearest picks from a set, which must not be empty, a state that differs least
// from the ideal. No difference may cost less than 0.
func (s *Store) Nearest(set Set, ideal State, cost func(variable int, value int32) int) State {
	type choice struct {
		value int32
		total int
	}
	best := map[Set]choice{Full: {}}
	var choose func(set Set) int
	choose = func(set Set) int {
		if chosen, known := best[set]; known {
			return chosen.total
		}
		variable, chosen := s.variable(node(set)), choice{total: math.MaxInt}
		s.Reserve(mapEntryBytes)
		s.Work(s.widths[variable])
		for value, child := range s.words(node(set)) {
			if Set(child) == Empty {
				continue
			}
			option := choice{int32(value), choose(Set(child))}
			if option.value != ideal[variable] {
				option.total += cost(variable, option.value)
			}
			if option.total < chosen.total {
				chosen = option
			}
		}
		best[set] = chosen
		return chosen.total
	}
	choose(set)
	state := append(State{}, ideal...)
	for set != Full {
		value := best[set].value
		state[s.variable(node(set))], set = value, Set(s.words(node(set))[value])
	}
	return state
}
