package search

import "slices"

// eventPaths keeps the paths to events as one tree. Paths share their beginnings,
// so a thousand long ones cost little more than the longest.
type eventPaths struct {
	// nodes are steps whose from is another node. Node 0 is the start.
	nodes []step
	// ends is each event's last node, or 0.
	ends []uint32
}

// bytesPerNode includes a node's entry in walk.traced.
const bytesPerNode = 48

func (t *eventPaths) add(from uint32, move int32) uint32 {
	t.nodes = append(t.nodes, step{from, move})
	return uint32(len(t.nodes) - 1)
}

// pathTo is nil for node 0.
func (t *eventPaths) pathTo(node uint32) (path Path) {
	for ; node != 0; node = t.nodes[node].from {
		path = append(path, int(t.nodes[node].move))
	}
	slices.Reverse(path)
	return path
}

// trace returns a state's node, having added any on the way to it that are
// missing. Moves are not stored in the table, but found by expanding each parent again.
func (w *walk) trace(id uint32) uint32 {
	var missing []uint32
	for ; id != 0 && w.traced[id].node == 0; id = *w.states.parents.at(id) {
		missing = append(missing, id)
	}
	last, next := w.traced[id], &Successors{known: w.ignoredEvents}
	for _, child := range slices.Backward(missing) {
		w.expanders[0].expandAlone(w.states.words.row(id), last.depth, next)
		state, i := w.states.words.row(child), 0
		for !slices.Equal(next.state(i, len(state)), state) {
			i++
		}
		id, last = child, tracedState{w.eventPaths.add(last.node, next.steps[i].move), last.depth + 1}
		w.traced[id] = last
	}
	return last.node
}

// tracedState is where a state stands in the eventPaths.
type tracedState struct {
	node  uint32
	depth int
}

// traceEvent records the way to an event, and reports whether the search may go on.
func (w *walk) traceEvent(first note) bool {
	before := len(w.eventPaths.nodes)
	from := w.trace(first.from)
	w.eventPaths.ends[first.event] = w.eventPaths.add(from, first.move)
	return w.meter.take(int64(len(w.eventPaths.nodes)-before)*bytesPerNode) && w.meter.running()
}

func (w *walk) pathTo(id uint32) Path { return append(Path{}, w.eventPaths.pathTo(w.trace(id))...) }
