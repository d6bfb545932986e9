package search

import "sync/atomic"

// graph records the steps between states backward: each state has a linked list
// of the steps that lead to it. Steps count from 1, so that 0 ends a list.
type graph struct {
	meter *meter
	steps uint32
	// latest is the head of each state's list. A link holds the state that its
	// step comes from in the high half, and the next step in the low.
	latest column[uint32]
	links  column[uint64]
	// alive lists the states from which a win is known, in the order found.
	alive      column[uint32]
	aliveCount atomic.Uint32
	// layers has the first state of each depth, up to the first that has a win, and
	// winners has a state of that depth for each move that wins.
	layers, winners []uint32
}

func newGraph(m *meter) *graph {
	return &graph{meter: m, latest: newColumn[uint32](1), links: newColumn[uint64](1), alive: newColumn[uint32](1)}
}

// add records the steps and wins of a batch that the table has just taken. It
// began at the state firstID.
func (g *graph) add(firstID uint32, batch []*Successors, states *table) bool {
	first, last := batch[0], batch[len(batch)-1]
	steps := last.firstClaim - first.firstClaim + uint32(len(last.steps))
	if !g.links.reserve(g.meter, int64(g.steps)+int64(steps)+1) ||
		!g.latest.reserve(g.meter, int64(states.count)) || !g.alive.reserve(g.meter, int64(states.count)) {
		return false
	}
	done := g.meter.share(len(batch), func(_, i int) {
		g.link(batch[i], states, g.steps+1+batch[i].firstClaim-first.firstClaim)
	})
	g.steps += steps
	g.noteLayer(firstID, batch)
	return done
}

func (g *graph) link(run *Successors, states *table, firstStep uint32) {
	for i, slot := range run.slots {
		step, to := firstStep+uint32(i), states.idOf(*states.slots.at(slot))
		*g.links.at(step) = uint64(run.steps[i].from)<<32 | uint64(atomic.SwapUint32(g.latest.at(to), step))
	}
	for i, win := range run.wins {
		if i == 0 || win.from != run.wins[i-1].from {
			*g.alive.at(g.aliveCount.Add(1) - 1) = win.from
		}
	}
}

// deadEnds spreads life backward from the wins, and counts the states that it does
// not reach. Ids are in order of depth, so the first of them is a nearest one.
func (g *graph) deadEnds(states uint32) (first uint32, count int64) {
	marks := marks{newColumn[uint32](1)}
	if !marks.reserve(g.meter, int64(states/32)+1) || !g.meter.shareRange(g.aliveCount.Load(), func(from, end uint32) {
		for i := from; i < end; i++ {
			marks.set(*g.alive.at(i))
		}
	}) {
		return 0, 0
	}
	for done := uint32(0); done < g.aliveCount.Load(); {
		known := g.aliveCount.Load()
		if !g.meter.running() || !g.meter.shareRange(known-done, func(from, end uint32) { g.revive(done+from, done+end, &marks) }) {
			return 0, 0
		}
		done = known
	}
	for id := states; id > 0; id-- {
		if *marks.at((id - 1) / 32)>>((id-1)%32)&1 == 0 {
			first, count = id-1, count+1
		}
	}
	return first, count
}

// revive lists as alive each state with a step to one of a stretch of that list.
func (g *graph) revive(from, end uint32, marks *marks) {
	// Following many lists at once lets the processor wait for them together.
	var lists, revived [lookAhead]uint32
	for ; from < end; from += lookAhead {
		open := lists[:0]
		for i := from; i < min(from+lookAhead, end); i++ {
			open = append(open, *g.latest.at(*g.alive.at(i)))
		}
		for len(open) > 0 {
			sources, rest := revived[:0], open[:0]
			for _, step := range open {
				if step != 0 {
					link := *g.links.at(step)
					sources, rest = append(sources, uint32(link>>32)), append(rest, uint32(link))
				}
			}
			g.list(sources, marks)
			open = rest
		}
	}
}

// list adds to the living those of the states that are not marked yet.
func (g *graph) list(states []uint32, marks *marks) {
	unmarked := states[:0]
	for _, id := range states {
		if marks.set(id) {
			unmarked = append(unmarked, id)
		}
	}
	end := g.aliveCount.Add(uint32(len(unmarked)))
	for i, id := range unmarked {
		*g.alive.at(end - 1 - uint32(i)) = id
	}
}

// marks is a set of ids that goroutines may share.
type marks struct{ column[uint32] }

// set marks an id, and reports whether it was unmarked.
func (m *marks) set(id uint32) bool {
	word, bit := m.at(id/32), uint32(1)<<(id%32)
	return atomic.LoadUint32(word)&bit == 0 && atomic.OrUint32(word, bit)&bit == 0
}
