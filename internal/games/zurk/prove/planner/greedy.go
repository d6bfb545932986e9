package planner

import (
	"slices"

	"playproof/internal/prove/diagram"
	"playproof/internal/prove/search"
)

// The queues of a greedy search take turns, so that none of their blind spots can
// hold it up for long. Each is ordered by the estimate of a state's parent.
const (
	// helpful states follow the relaxed plan.
	helpful = iota
	// novel states are the first, at their estimate and in their room, with some value
	// at some variable (Lipovetzky and Geffner). Timers and idle values count only in the second.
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
	expanded       []bool
	open           [queues]*search.Queue
	// round is that of the last state taken from anyEstimate, and rounds has by estimate the last given out.
	round  uint32
	rounds map[int32]uint32
	// seen has the atoms that have been met, by estimate and room.
	seen *search.Novelty
	// achieved marks, for each expanded state, the subgoals on the way to it.
	achieved map[int32][]bool
	// passed counts its waypoints.
	passed map[int32]int
}

func (p *Planner) searchGreedily(start diagram.State, relaxed *estimator, guidance Guidance) Outcome {
	g := &greedy{Planner: p, allocation: &allocation{store: p.system.Store}, relaxed: relaxed, Guidance: guidance, rounds: map[int32]uint32{}, achieved: map[int32][]bool{}, passed: map[int32]int{}}
	defer g.release()
	g.states, g.shapes = newTable(g.allocation, p.finest(nil)), newTable(g.allocation, p.finest(p.timers))
	for kind := range g.open {
		g.open[kind] = search.NewQueue(g.take)
	}
	g.seen = search.NewNovelty(guidance.Expansions*len(start), g.take)
	g.add(start, 0, 0)
	state, before := slices.Clone(start), slices.Clone(start)
	for turn := range g.Expansions {
		id := g.pop(turn)
		if id == search.Absent {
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
			return Outcome{Trace: g.states.traceTo(id, start)}
		}
	}
	return Outcome{}
}

// putsDown reports whether a step does nothing but leave a carried thing where it is idle.
func (p *Planner) putsDown(before, after diagram.State) (does bool) {
	for variable, value := range after {
		switch {
		case value == before[variable] || p.restless.Has(variable):
		case does || p.idle[variable] == nil || !p.idle[variable][value] || before[variable] != p.system.Carried(variable):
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
	for variable, isTimer := range g.timers {
		if isTimer && g.Wary && state[variable] != g.system.Start[variable] && len(g.system.Store.Values(variable)) <= short {
			estimate = max(estimate, g.estimates[g.states.Parent(id)])
		}
	}
	g.estimates[id] = estimate
	return estimate
}

func (g *greedy) pop(turn int) int32 {
	for i := range turnsOfQueues {
		kind := turnsOfQueues[(turn+i)%len(turnsOfQueues)]
		for key, id := g.open[kind].Pop(); id != search.Absent; key, id = g.open[kind].Pop() {
			if !g.expanded[id] {
				g.expanded[id] = true
				if kind == anyEstimate {
					g.round = key >> estimateBits
				}
				return id
			}
		}
	}
	return search.Absent
}

const estimateBits = 12

// key orders a queue by estimate. In anyEstimate it is by rounds, of one state of each estimate.
func (g *greedy) key(kind int, estimate int32) uint32 {
	if kind != anyEstimate {
		return uint32(estimate)
	}
	g.rounds[estimate] = max(g.rounds[estimate], g.round) + 1
	return g.rounds[estimate]<<estimateBits | min(uint32(estimate), 1<<estimateBits-1)
}

func (g *greedy) add(state diagram.State, parent, estimate int32) {
	id, isNew := g.states.add(state, parent)
	if !isNew {
		return
	}
	const withItsFlag = 4 + 1
	g.estimates, g.expanded = push(g.allocation, g.estimates, withItsFlag, 0), append(g.expanded, false)
	var belongs [queues]bool
	_, belongs[untried] = g.shapes.add(state, 0)
	belongs[novel], belongs[novelAtAll] = g.novelty(state, estimate)
	belongs[helpful], belongs[everything] = belongs[untried] && g.relaxed.helps(state), true
	belongs[anyEstimate] = belongs[novel]
	for kind, in := range belongs {
		if in {
			g.open[kind].Push(g.key(kind, estimate), id)
		}
	}
}

// novelty records a state's atoms, and reports whether one that matters is new, and whether any is.
func (g *greedy) novelty(state diagram.State, estimate int32) (matters, atAll bool) {
	where := uint32(estimate)<<16 + uint32(state[g.system.Player])
	for variable, value := range state {
		if g.seen.IsNew(where, uint32(g.relaxed.offsets[variable]+value)) {
			atAll = true
			matters = matters || !g.timers.Has(variable) && (g.idle[variable] == nil || !g.idle[variable][value])
		}
	}
	return matters, atAll
}
