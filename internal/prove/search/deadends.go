package search

import "sync/atomic"

// revival spreads life backward from the wins of a reversed graph.
type revival struct {
	*graph
	// queued counts the living states, which are listed in the order found.
	queued atomic.Uint32
}

// queue is a place in that list. It has the slots that the graph has to spare.
func (r *revival) queue(i uint32) *uint32 { return r.states.slots.at(r.states.count + i) }

// deadEnds counts the states of a reversed graph that lead to no win. Ids are in
// order of depth, so the first of them is a nearest one.
func (g *graph) deadEnds() (first uint32, count int64) {
	r := &revival{graph: g}
	for id := range g.states.count {
		if g.alive.has(id) {
			*r.queue(r.queued.Add(1) - 1) = id
		}
	}
	for done := uint32(0); done < r.queued.Load(); {
		known := r.queued.Load()
		if !g.meter.running() || !g.meter.shareRange(known-done, func(from, end uint32) { r.spread(done+from, done+end) }) {
			return 0, 0
		}
		done = known
	}
	for first < g.states.count && g.alive.has(first) {
		first++
	}
	return first, int64(g.states.count - r.queued.Load())
}

// spread revives each state with a step to one of a stretch of the queue.
func (r *revival) spread(from, end uint32) {
	// Following many lists at once lets the processor wait for them together.
	var lists, found [lookAhead]uint32
	for ; from < end; from += lookAhead {
		open, sources := lists[:0], found[:0]
		for i := from; i < min(from+lookAhead, end); i++ {
			id := *r.queue(i)
			open, sources = append(open, *r.latest(id)), append(sources, *r.states.parents.at(id))
		}
		for len(sources) > 0 {
			r.revive(sources)
			sources = found[:0]
			rest := open[:0]
			for _, step := range open {
				if step != 0 {
					sources, rest = append(sources, r.sourceOf(step)), append(rest, *r.links.at(step))
				}
			}
			open = rest
		}
	}
}

// revive marks and queues those of some states that are not alive yet.
func (r *revival) revive(states []uint32) {
	revived := states[:0]
	for _, id := range states {
		if r.alive.set(id) {
			revived = append(revived, id)
		}
	}
	end := r.queued.Add(uint32(len(revived)))
	for i, id := range revived {
		*r.queue(end - 1 - uint32(i)) = id
	}
}

// marks is a set of ids that goroutines may share.
type marks struct{ column[uint32] }

func (m *marks) has(id uint32) bool { return atomic.LoadUint32(m.at(id/32))>>(id%32)&1 != 0 }

// set marks an id, and reports whether it was unmarked.
func (m *marks) set(id uint32) bool {
	bit := uint32(1) << (id % 32)
	return !m.has(id) && atomic.OrUint32(m.at(id/32), bit)&bit == 0
}
