package planner

import (
	"slices"

	"playproof/internal/games/zurk/prove/symbolic"
	"playproof/internal/prove/diagram"
)

// node is a relation in the form that is quickest to follow from one state. Nil is Same.
type node struct {
	variable int
	// The arcs that leave value v are arcs[first[v]:first[v+1]].
	first []int32
	arcs  []arc
}

type arc struct {
	to   int32
	rest *node
}

func (n *node) leaving(value int32) []arc { return n.arcs[n.first[value]:n.first[value+1]] }

// holds reports whether a state is one of the relation's befores.
func (n *node) holds(state diagram.State) bool {
	if n == nil {
		return true
	}
	for _, a := range n.leaving(state[n.variable]) {
		if a.rest.holds(state) {
			return true
		}
	}
	return false
}

// walker lists the successors of one state at a time.
type walker struct {
	*allocation
	player int
	nodes  map[diagram.Relation]*node
	// timed and free are by room, turns by Turn and then room, and goal by phase.
	timed, free, turns, goal [][]*node

	state diagram.State
	visit func()
	// meets is called, unless nil, when a step from the state meets the goal.
	meets func()
	met   bool
	// tracing keeps in trace the state after each phase so far. isFree tells what
	// kind of command began the step.
	tracing, isFree bool
	trace           []diagram.State
}

func newWalker(memory *allocation, player int, rules symbolic.Rules) *walker {
	w := &walker{allocation: memory, player: player, nodes: map[diagram.Relation]*node{}}
	w.nodes[diagram.Same], w.nodes[diagram.Never] = nil, &node{first: make([]int32, w.store.Widths()[0]+1)}
	for _, room := range rules.Rooms {
		w.timed, w.free = append(w.timed, w.compileAll(room.AllTimed())), append(w.free, w.compileAll(room.Free))
	}
	for _, turn := range rules.Turns {
		w.turns = append(w.turns, w.compileAll(turn))
	}
	w.aimAt(rules.Wins)
	return w
}

func (w *walker) aimAt(goal symbolic.Goal) {
	w.goal = make([][]*node, len(w.turns)+1)
	for phase, relations := range goal {
		w.goal[phase] = w.compileAll(relations)
	}
}

func (w *walker) compileAll(relations []diagram.Relation) (nodes []*node) {
	for _, r := range relations {
		nodes = append(nodes, w.compile(r))
	}
	return nodes
}

func (w *walker) compile(r diagram.Relation) *node {
	if n, known := w.nodes[r]; known {
		return n
	}
	variable, arcs := w.store.Top(r)
	n := &node{variable: variable, first: make([]int32, w.store.Widths()[variable]+1), arcs: make([]arc, len(arcs))}
	const nodeBytes, arcBytes = 128, 16
	w.take(nodeBytes + 4*len(n.first) + arcBytes*len(arcs))
	w.store.Work(len(arcs))
	for i, a := range arcs {
		n.arcs[i] = arc{a.To, w.compile(a.Rest)}
		n.first[a.From+1]++
	}
	for value := range len(n.first) - 1 {
		n.first[value+1] += n.first[value]
	}
	w.nodes[r] = n
	return n
}

// expand calls visit with the state changed, in place, to each successor. It reports
// whether a command meets the goal.
func (w *walker) expand(state diagram.State, visit func()) (met bool) {
	room := state[w.player]
	w.state, w.visit, w.met, w.isFree, w.trace = state, visit, false, false, w.trace[:0]
	w.store.Work(1 + len(w.timed[room])/8)
	w.checkGoal(0)
	for _, n := range w.timed[room] {
		w.follow(n, 0)
	}
	w.isFree = true
	for _, n := range w.free[room] {
		w.follow(n, len(w.turns))
	}
	return w.met
}

// follow finishes a phase, and goes on to the rest.
func (w *walker) follow(n *node, phase int) {
	if n != nil {
		was := w.state[n.variable]
		for _, a := range n.leaving(was) {
			w.state[n.variable] = a.to
			w.follow(a.rest, phase)
		}
		w.state[n.variable] = was
		return
	}
	length := len(w.trace)
	if w.tracing {
		w.trace = append(w.trace, slices.Clone(w.state))
	}
	if phase == len(w.turns) {
		w.store.Work(len(w.state) / 16)
		w.visit()
	} else {
		w.checkGoal(phase + 1)
		w.follow(w.turns[phase][w.state[w.player]], phase+1)
	}
	w.trace = w.trace[:length]
}

func (w *walker) checkGoal(phase int) {
	for _, n := range w.goal[phase] {
		if !w.met && n.holds(w.state) {
			w.met = true
			if w.meets != nil {
				w.meets()
			}
		}
	}
}
