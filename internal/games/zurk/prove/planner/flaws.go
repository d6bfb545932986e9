package planner

import (
	"slices"

	"playproof/internal/prove/diagram"
)

// flaws follows a shortest abstract plan from a real state that has no real step
// along any. At each phase it changes as few values as it must to go on.
func (p *Planner) flaws(from diagram.State, a *abstraction) []flaw {
	f := &forcing{classes: a.classes, state: slices.Clone(from), work: a.store.Work}
	for distance := a.distance(from); distance > 0; distance-- {
		trace, isFree := a.step(f.state, distance)
		for phase, target := range trace {
			choices := p.walker.timed
			if isFree {
				choices = p.walker.free
			}
			if room := f.state[p.system.Player]; phase == 0 {
				f.force(choices[room], target)
			} else {
				f.force(p.walker.turns[phase-1][room:room+1], target)
			}
		}
		if distance == 1 {
			f.force(p.walker.goal[len(trace)], nil)
		}
	}
	return f.flaws
}

// step gives the abstract state after each phase of a step that comes one nearer.
// If that wins, it gives those before the phase that does.
func (a *abstraction) step(from diagram.State, distance int32) (trace []diagram.State, isFree bool) {
	state, w, found := make(diagram.State, len(from)), a.walker, false
	a.states.get(a.states.find(from), state)
	take := func() { trace, isFree, found = slices.Clone(w.trace), w.isFree, true }
	w.tracing, w.meets = true, take
	w.expand(state, func() {
		if !found && a.distance(state) == distance-1 {
			take()
		}
	})
	w.tracing, w.meets = false, nil
	return trace, isFree
}

// forcing makes a real state follow abstract steps.
type forcing struct {
	classes partition
	state   diagram.State
	flaws   []flaw
	work    func(steps int)
	// target is the abstract state to come to, or nil if any will do.
	target diagram.State
	best   map[*node]choice
}

// choice is a node's arc that needs the fewest values changed, there and below.
type choice struct {
	from    int32
	arc     arc
	changes int
}

func (f *forcing) force(relations []*node, target diagram.State) {
	f.target, f.best = target, map[*node]choice{}
	var n *node
	fewest := Unbounded
	for _, relation := range relations {
		if changes := f.changes(0, relation); changes < fewest {
			n, fewest = relation, changes
		}
	}
	for ; n != nil; n = f.best[n].arc.rest {
		if chosen := f.best[n]; chosen.from != f.state[n.variable] {
			f.flaws = append(f.flaws, flaw{n.variable, f.state[n.variable], chosen.from})
		}
		f.state[n.variable] = f.best[n].arc.to
	}
}

func (f *forcing) arrives(variable int, value int32) bool {
	return f.target == nil || f.classes.of(variable, value) == f.classes.of(variable, f.target[variable])
}

// changes is how many values must change for a relation to lead to the target, from
// a variable down. It is Unbounded if none will do.
func (f *forcing) changes(variable int, n *node) int {
	for ; variable < len(f.state) && (n == nil || variable < n.variable); variable++ {
		if !f.arrives(variable, f.state[variable]) {
			return Unbounded
		}
	}
	chosen, known := f.best[n]
	if n == nil || known {
		return chosen.changes
	}
	f.work(len(n.arcs))
	chosen.changes = Unbounded
	for from := range int32(len(n.first) - 1) {
		for _, a := range n.leaving(from) {
			if f.classes.of(variable, from) != f.classes.of(variable, f.state[variable]) || !f.arrives(variable, a.to) {
				continue
			}
			option := choice{from, a, f.changes(variable+1, a.rest)}
			if from != f.state[variable] {
				option.changes++
			}
			if option.changes < chosen.changes {
				chosen = option
			}
		}
	}
	f.best[n] = chosen
	return chosen.changes
}
