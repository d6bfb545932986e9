package planner

import (
	"slices"

	"playproof/internal/prove/diagram"
)

// Horizon is a number of commands that every win is shorter than, as under a deadline, or
// else Unbounded. It is found in the abstraction that tells only rooms and timers apart,
// if that has at most the given states.
func (p *Planner) Horizon(start diagram.State, states int) int {
	classes := p.finest(nil)
	for variable := range classes {
		if !p.timers.Has(variable) && variable != p.system.Player {
			classes[variable] = nil
		}
	}
	a := p.newAbstraction(classes)
	defer a.free()
	if !a.solve(start, nil, Unbounded, int32(states)) {
		return Unbounded
	}
	// longest is 0 until a state is met. One that is met again before it is finished is on a loop.
	longest, state := make([]int, a.states.Len()), slices.Clone(start)
	var measure func(id int32) int
	measure = func(id int32) int {
		if longest[id] != 0 {
			return longest[id]
		}
		longest[id] = Unbounded
		var next []int32
		a.states.get(id, state)
		// A free command may change only what the abstraction merges. It is then no step here, but a win may need any number of them.
		if len(p.walker.free[state[p.system.Player]]) > 0 {
			return Unbounded
		}
		a.walker.expand(state, func() {
			if a.distance(state) != Unbounded {
				next = append(next, a.states.find(state))
			}
		})
		most := 0
		for i := 0; i < len(next) && most < Unbounded; i++ {
			most = max(most, measure(next[i]))
		}
		longest[id] = min(most+1, Unbounded)
		return longest[id]
	}
	return min(measure(0)+1, Unbounded)
}
