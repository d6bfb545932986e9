package search

import (
	"math/bits"
	"sync/atomic"
)

// graph records the steps between states, in 4 bytes each. It leaves out the step
// by which each state was found, since the table has that as its parent.
type graph struct {
	meter  *meter
	states *table
	// links has each step's target, in the order of their sources, until reverse
	// replaces that by the next step with the same target. Step 0 ends such a list.
	links column[uint32]
	steps uint32
	// sources has a row for every 32 steps. Its high half is the source of the first,
	// and its low half marks each later step whose source is the next state.
	sources column[uint64]
	// alive has the states from which a win is known.
	alive marks
	// layers has the first state of each depth, up to the first that has a win, and
	// winners has a state of that depth for each move that wins.
	layers, winners []uint32
}

// graphSlots is the slots that each state needs once the graph takes them over.
const graphSlots = 2

func newGraph(states *table) *graph {
	states.spread = graphSlots
	return &graph{
		meter: states.meter, states: states,
		links: newColumn[uint32](1), sources: newColumn[uint64](1), alive: marks{newColumn[uint32](1)},
	}
}

// add records the steps and wins of a batch that the table has just taken. It
// began at the state firstID.
func (g *graph) add(firstID uint32, batch []*Successors) bool {
	first, last, states := batch[0], batch[len(batch)-1], int64(g.states.count)
	mostSteps := int64(g.steps) + int64(last.firstClaim-first.firstClaim) + int64(len(last.steps)) + int64(last.end-firstID) + 1
	if !g.links.reserve(g.meter, mostSteps) || !g.sources.reserve(g.meter, mostSteps/32+1) ||
		!g.alive.reserve(g.meter, states/32+1) || !g.states.slots.reserve(g.meter, graphSlots*states) ||
		!g.meter.share(len(batch), func(_, i int) { g.states.findIDs(batch[i]) }) {
		return false
	}
	source := firstID
	for _, run := range batch {
		g.addRun(source, run)
		source = run.end
	}
	g.noteLayer(firstID, batch)
	return true
}

func (g *graph) addRun(source uint32, run *Successors) {
	for i := 0; source < run.end; source++ {
		isFirst := true
		for ; i < len(run.steps) && run.steps[i].from == source; i++ {
			if !run.fresh[i] {
				g.addStep(source, run.slots[i], isFirst)
				isFirst = false
			}
		}
		if isFirst { // Sources are counted by their first steps, so each must have one.
			g.addStep(source, source, true)
		}
	}
	for _, win := range run.wins {
		g.alive.set(win.from)
	}
}

func (g *graph) addStep(source, target uint32, isFirst bool) {
	g.steps++
	*g.links.at(g.steps) = target
	row := g.sources.at(g.steps / 32)
	if g.steps%32 == 0 {
		*row = uint64(source) << 32
	} else if isFirst && source > 0 {
		*row |= 1 << (g.steps % 32)
	}
}

func (g *graph) sourceOf(step uint32) uint32 {
	row := *g.sources.at(step / 32)
	return uint32(row>>32) + uint32(bits.OnesCount32(uint32(row)<<(31-step%32)))
}

// reverse links the steps that lead to each state, and reports whether the budget
// allowed it. It takes over the table's slots, so no state can be added or found after.
func (g *graph) reverse() bool {
	return g.states.clearSlots() && g.meter.shareRange(g.steps, func(from, end uint32) {
		targets := make([]uint32, 0, lookAhead)
		for ; from < end; from += lookAhead {
			targets = targets[:0]
			for step := from + 1; step <= min(from+lookAhead, end); step++ {
				targets = append(targets, *g.links.at(step))
			}
			g.states.fetch(targets)
			for i, target := range targets {
				step := from + 1 + uint32(i)
				*g.links.at(step) = atomic.SwapUint32(g.latest(target), step)
			}
		}
	})
}

// latest is the head of a state's list of steps, once they are reversed.
func (g *graph) latest(id uint32) *uint32 { return g.states.slots.at(id) }
