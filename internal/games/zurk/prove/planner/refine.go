package planner

import (
	"slices"

	"playproof/internal/prove/diagram"
	"playproof/internal/prove/search"
)

// Unbounded is a number of commands that no win needs.
const Unbounded = search.Unreached

// abstraction is a coarser game, with the distances to a win of those of its states
// that a win of fewer commands than some limit can pass through. Whatever the real
// game can do it can, so its distances are never too great.
type abstraction struct {
	*allocation
	classes   partition
	walker    *walker
	states    *table
	distances []int32
}

// distance is Unbounded for a state that no win below the limit passes through.
func (a *abstraction) distance(state diagram.State) int32 {
	if a == nil {
		return 1
	} else if id := a.states.find(state); id != search.Absent {
		return a.distances[id]
	}
	return Unbounded
}

// ShortestWin seeks a shortest win, of fewer commands than the limit; Impossible
// means that there is none so short. It solves an abstraction, tries its plans in the
// real game, and tells apart the values that made them fail (counterexample-guided
// refinement). Each abstraction prunes the next, and none has more than the given states.
// It calls bound with each better lower bound.
func (p *Planner) ShortestWin(start diagram.State, limit, states int, bound func(int)) Outcome {
	r := &refinement{Planner: p, start: start, below: limit, lower: 1, states: states}
	defer func() { r.solved.free() }()
	p.walker.aimAt(p.system.Wins)
	classes := make(partition, len(start))
	classes[p.system.Player] = p.finest(nil)[p.system.Player]
	for r.advance(classes) {
		bound(r.lower)
		if r.lower == r.below {
			return Outcome{Impossible: r.below == limit}
		}
		trace, won := p.followDistances(start, r.solved)
		if won {
			return Outcome{Trace: trace}
		}
		classes = p.refined(r.solved.classes, p.flaws(trace[len(trace)-1], r.solved), start)
	}
	return Outcome{}
}

// refinement is a ShortestWin in progress.
type refinement struct {
	*Planner
	start diagram.State
	// solved is the finest abstraction yet. No win has fewer commands than lower, and
	// only those of fewer than below are sought.
	solved               *abstraction
	lower, below, states int
	hasWidened           bool
}

// advance solves an abstraction that is at least as fine as some classes, if it can.
func (r *refinement) advance(classes partition) bool {
	if !r.hasWidened && r.below != Unbounded && !r.loads.Any() {
		if r.try(classes, r.states/16) {
			return true
		}
		r.hasWidened = true
		// Widening pays only if the last abstraction is near enough to the limit to prune.
		if 3*r.lower > r.below && r.try(r.widened(classes, r.start), r.states) {
			return true
		}
	}
	for !r.try(classes, r.states) {
		if r.below == Unbounded || r.below <= r.lower+1 {
			return false
		}
		// A lower limit leaves fewer states, and can still raise the bound.
		r.below = (r.lower + 1 + r.below) / 2
	}
	return true
}

func (r *refinement) try(classes partition, states int) bool {
	finer := r.newAbstraction(classes)
	defer func() { finer.free() }()
	if !finer.solve(r.start, r.solved, int32(r.below), int32(states)) {
		return false
	}
	r.solved, finer = finer, r.solved
	r.lower = min(int(r.solved.distance(r.start)), r.below)
	return true
}

func (p *Planner) newAbstraction(classes partition) *abstraction {
	rules := p.system.Rewritten(p.system.Store.Grouping(classes.merged(), classes))
	a := &abstraction{allocation: &allocation{store: p.system.Store}, classes: classes}
	a.walker, a.states = newWalker(a.allocation, p.system.Player, rules), newTable(a.allocation, classes)
	return a
}

func (a *abstraction) free() {
	if a != nil {
		a.release()
	}
}

// solve measures the distances, and reports whether there were at most the given states.
func (a *abstraction) solve(start diagram.State, coarser *abstraction, limit, most int32) bool {
	steps := &allocation{store: a.store}
	defer steps.release()
	a.states.add(start, 0)
	state := slices.Clone(start)
	a.distances = a.states.Distances(most, steps.take, func(id, depth int32, step func(to int32)) bool {
		a.store.Work(1)
		a.states.get(id, state)
		return a.walker.expand(state, func() {
			if depth+coarser.distance(state) < limit {
				to, _ := a.states.add(state, id)
				step(to)
			}
		})
	})
	return a.distances != nil
}

// followDistances searches the real game, depth first, by steps that each come one
// nearer in the abstraction. If it does not win, the trace is the one that came nearest.
func (p *Planner) followDistances(start diagram.State, a *abstraction) (trace []diagram.State, won bool) {
	const mostStates = 1 << 13
	memory := &allocation{store: a.store}
	defer memory.release()
	states, state := newTable(memory, p.finest(nil)), slices.Clone(start)
	states.add(start, 0)
	best, nearest := int32(0), a.distance(start)
	for stack := []int32{0}; len(stack) > 0; {
		id := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		states.get(id, state)
		distance := a.distance(state)
		if distance < nearest {
			best, nearest = id, distance
		} else if id != 0 && states.Len() > mostStates {
			continue
		}
		met := p.walker.expand(state, func() {
			if a.distance(state) != distance-1 {
				return
			}
			if next, isNew := states.add(state, id); isNew {
				stack = append(stack, next)
			}
		})
		if met {
			return states.traceTo(id, start), true
		}
	}
	return states.traceTo(best, start), false
}
