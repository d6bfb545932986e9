package planner

import (
	"slices"

	"playproof/internal/zurk/diagram"
)

// The queues of a greedy search take turns, so that none of their blind spots can
// hold it up for long. Each is ordered by the estimate of a state's parent.
const (
	// helpful states follow the relaxed plan.
	helpful = iota
	// novel states are the first, at their estimate and in their room, with some value
	// at some level (Lipovetzky and Geffner). Timers and idle values count only in the second.
	novel
	novelAtAll
	// anyEstimate has the novel states again, and takes each estimate in turn. That
	// leads out of a dead end that looks near the goal.
	anyEstimate
	// untried states differ from all before them in more than timers.
	untried
	everything
	queues
)

var turnsOfQueues = []int{helpful, novel, anyEstimate, novelAtAll, helpful, novel, anyEstimate, untried, helpful, novel, novelAtAll, everything}

// entryBytes is a generous size for an entry of a small-keyed map.
const entryBytes = 64

// greedy is a best-first search. It drops only states from which the relaxed game
// has no win, so it proves that there is none if it runs out of states.
type greedy struct {
	*Planner
	*allocation
	Guidance
	relaxed *estimator
	// states has every state, and shapes those that differ in more than timers.
	states, shapes *table
	estimates      []int32
	parents        []int32
	expanded       []bool
	open           [queues]buckets
	// seen has the atoms that have been met, by estimate and room.
	seen map[[2]int32][]bool
	// achieved marks, for each expanded state, the subgoals on the way to it.
	achieved map[int32][]bool
	// passed counts its waypoints.
	passed map[int32]int
}

func (p *Planner) searchGreedily(start diagram.State, relaxed *estimator, guidance Guidance) Outcome {
	g := &greedy{Planner: p, allocation: &allocation{store: p.system.Store}, relaxed: relaxed, Guidance: guidance, seen: map[[2]int32][]bool{}, achieved: map[int32][]bool{}, passed: map[int32]int{}}
	defer g.release()
	g.states, g.shapes = newTable(g.allocation, p.finest(nil)), newTable(g.allocation, p.finest(p.timers))
	g.add(start, 0, 0)
	state, before := slices.Clone(start), slices.Clone(start)
	for turn := range g.Expansions {
		id := g.pop(turn)
		if id == absent {
			return Outcome{Impossible: !g.HoldOn}
		}
		g.states.get(id, state)
		if !relaxed.reaches(state, g.Subgoals != nil || g.Route != nil) {
			continue
		}
		estimate := g.estimate(id, state)
		copy(before, state)
		met := p.walker.expand(state, func() {
			if !g.HoldOn || !p.putsDown(before, state) {
				g.add(state, id, estimate)
			}
		})
		if met {
			return Outcome{Trail: g.states.trailTo(id, g.parents, start)}
		}
	}
	return Outcome{}
}

// putsDown reports whether a step does nothing but leave a carried thing where it is idle.
func (p *Planner) putsDown(before, after diagram.State) (does bool) {
	for level, value := range after {
		switch {
		case value == before[level] || p.restless.Has(level):
		case does || p.idle[level] == nil || !p.idle[level][value] || before[level] != p.system.Carried(level):
			return false
		default:
			does = true
		}
	}
	return does
}

// estimate gives a wary search no credit while a short timer runs, since what
// starts one looks like progress whether or not there is time to use it.
func (g *greedy) estimate(id int32, state diagram.State) int32 {
	const short = 16
	leftToDo := g.leftToDo
	if g.Route != nil {
		leftToDo = g.leftOfRoute
	}
	weight, wanted := leftToDo(id, state)
	estimate := weight + g.relaxed.planLength(wanted)
	for level, isTimer := range g.timers {
		if isTimer && g.Wary && state[level] != g.system.Start[level] && len(g.system.Store.Values(level)) <= short {
			estimate = max(estimate, g.estimates[g.parents[id]])
		}
	}
	g.estimates[id] = estimate
	return estimate
}

func (g *greedy) pop(turn int) int32 {
	for i := range turnsOfQueues {
		kind := turnsOfQueues[(turn+i)%len(turnsOfQueues)]
		for queue := &g.open[kind]; queue.length > 0; {
			if id := queue.pop(); !g.expanded[id] {
				g.expanded[id] = true
				if kind == anyEstimate {
					queue.next++
				}
				return id
			}
		}
	}
	return absent
}

func (g *greedy) add(state diagram.State, parent, estimate int32) {
	id, isNew := g.states.add(state)
	if !isNew {
		return
	}
	const withItsQueues = 4 + 4 + 1 + 4*queues
	g.parents, g.expanded = push(g.allocation, g.parents, withItsQueues, parent), append(g.expanded, false)
	g.estimates = append(g.estimates, 0)
	var belongs [queues]bool
	_, belongs[untried] = g.shapes.add(state)
	belongs[novel], belongs[novelAtAll] = g.novelty(state, estimate)
	belongs[helpful], belongs[everything] = belongs[untried] && g.relaxed.helps(state), true
	belongs[anyEstimate] = belongs[novel]
	for kind, in := range belongs {
		if in {
			g.open[kind].push(estimate, id, kind != anyEstimate)
		}
	}
}

// novelty records a state's atoms, and reports whether one that matters is new, and whether any is.
func (g *greedy) novelty(state diagram.State, estimate int32) (matters, atAll bool) {
	where := [2]int32{estimate, state[g.system.Player]}
	seen := g.seen[where]
	if seen == nil {
		g.take(int(g.relaxed.always()))
		seen = make([]bool, g.relaxed.always())
		g.seen[where] = seen
	}
	for level, value := range state {
		if atom := g.relaxed.offsets[level] + value; !seen[atom] {
			seen[atom], atAll = true, true
			matters = matters || !g.timers.Has(level) && (g.idle[level] == nil || !g.idle[level][value])
		}
	}
	return matters, atAll
}
