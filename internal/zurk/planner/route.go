package planner

import (
	"slices"

	"playproof/internal/zurk/diagram"
)

// Waypoint is a step of a win that does more than walk: the values that it gives, and
// the things that must be carried then for the sake of the rest.
type Waypoint struct{ gives, holds []Subgoal }

// RouteOf reads the waypoints off a win of an easier game. needs reports whether the
// win, from one of its states on, needs the thing of a level.
func (p *Planner) RouteOf(trail []diagram.State, needs func(step, level int) bool) (route []Waypoint) {
	for step := 1; step < len(trail); step++ {
		w := Waypoint{gives: p.SubgoalsOf(trail[step-1 : step+1])}
		if w.gives == nil {
			continue
		}
		for level, value := range trail[step-1] {
			if value == p.system.Carried(level) && p.marksProgress(level, value) && needs(step-1, level) {
				w.holds = append(w.holds, Subgoal{level, value})
			}
		}
		route = append(route, w)
	}
	return route
}

// leftOfRoute is leftToDo for a route, of which only the next waypoint is sought.
func (g *greedy) leftOfRoute(id int32, state diagram.State) (weight int32, atoms []int32) {
	const perWaypoint, lost = 24, 96
	passed := g.passed[g.parents[id]]
	for passed < len(g.Route) && !slices.ContainsFunc(g.Route[passed].gives, func(s Subgoal) bool { return state[s.level] != s.value }) {
		passed++
	}
	g.take(entryBytes)
	g.passed[id] = passed
	if passed == len(g.Route) {
		return 0, []int32{g.relaxed.goal()}
	}
	for _, subgoal := range slices.Concat(g.Route[passed].gives, g.Route[passed].holds) {
		if atom := g.relaxed.offsets[subgoal.level] + subgoal.value; g.relaxed.supporter[atom] != unreached {
			atoms = append(atoms, atom)
		} else {
			weight += lost
		}
	}
	return weight + perWaypoint*int32(len(g.Route)-passed), atoms
}
