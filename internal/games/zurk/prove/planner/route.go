package planner

import (
	"slices"

	"playproof/internal/prove/diagram"
)

// Waypoint is a step of a win that does more than walk: the values that it gives, and
// the things that must be carried then for the sake of the rest.
type Waypoint struct{ gives, holds []Subgoal }

// RouteOf reads the waypoints off a win of an easier game. needs reports whether the
// win, from one of its states on, needs the thing of a variable.
func (p *Planner) RouteOf(trace []diagram.State, needs func(step, variable int) bool) (route []Waypoint) {
	for step := 1; step < len(trace); step++ {
		w := Waypoint{gives: p.SubgoalsOf(trace[step-1 : step+1])}
		if w.gives == nil {
			continue
		}
		for variable, value := range trace[step-1] {
			if value == p.system.Carried(variable) && p.marksProgress(variable, value) && needs(step-1, variable) {
				w.holds = append(w.holds, Subgoal{variable, value})
			}
		}
		route = append(route, w)
	}
	return route
}

// leftOfRoute is leftToDo for a route, of which only the next waypoint is sought.
func (g *greedy) leftOfRoute(id int32, state diagram.State) (weight int32, atoms []int32) {
	const perWaypoint, lost = 24, 96
	passed := g.passed[g.states.Parent(id)]
	for passed < len(g.Route) && !slices.ContainsFunc(g.Route[passed].gives, func(s Subgoal) bool { return state[s.variable] != s.value }) {
		passed++
	}
	g.take(entryBytes)
	g.passed[id] = passed
	if passed == len(g.Route) {
		return 0, []int32{g.relaxed.goal()}
	}
	for _, subgoal := range slices.Concat(g.Route[passed].gives, g.Route[passed].holds) {
		if atom := g.relaxed.offsets[subgoal.variable] + subgoal.value; g.relaxed.supporter[atom] != unreached {
			atoms = append(atoms, atom)
		} else {
			weight += lost
		}
	}
	return weight + perWaypoint*int32(len(g.Route)-passed), atoms
}
