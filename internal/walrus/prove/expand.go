package prove

import (
	"playproof/internal/search"
	"playproof/internal/walrus/world"
)

// expander plays packed turns, with one goroutine's scratch space.
type expander struct {
	*round
	bounds *bounds
	// blocks are the loose ones by slot, and occupant is by cell 1 more than the
	// slot of the block there, or 0.
	blocks   []world.Block
	occupant []uint8
	// usual is the state after the walrus's part of a turn. It serves every move
	// that pushes no block onto the walrus or from under it.
	usual, pushed  []uint64
	values, output []byte
	cuts           cuts
}

func (r *round) newExpander() *expander {
	return &expander{
		round: r, bounds: r.newBounds(),
		blocks: make([]world.Block, len(r.slots)), occupant: make([]uint8, len(r.reachability.fixed)),
		usual: r.layout.NewState(), pushed: r.layout.NewState(),
		values: make([]byte, 0, len(r.stackFields)+2), output: make([]byte, 0, world.LongestOutput),
	}
}

// outcome is how the walrus's part of a turn ends.
type outcome struct {
	cell int
	// least is the lower bound on the turns that are still needed.
	least int
	// open says that the cell is an open exit, though a block may cover it.
	open, overflows bool
}

func (e *expander) expand(state []uint64, next *search.Successors) {
	girl, walrus := e.girl.Get(state), poseAt(e.pose.Get(state))
	if e.isLost(state) {
		return
	}
	e.unpackBlocks(state, e.blocks)
	if e.limit != noLimit && e.limit != census && e.rulesOut(state, next) {
		return
	}
	for i, b := range e.blocks {
		e.occupant[b.Cell] = uint8(i + 1)
	}
	usual := e.moveWalrus(state, walrus, e.usual)
	e.emit(next, world.Wait, e.usual, usual)
	for d, to := range e.reachability.beside[girl] {
		if to != world.Nowhere && e.occupant[to] == 0 {
			e.girl.Set(e.usual, int(to))
			e.emit(next, world.StepTo(world.Direction(d)), e.usual, usual)
		} else if to != world.Nowhere {
			e.push(next, state, int(to), world.Direction(d), usual)
		}
	}
	for _, b := range e.blocks {
		e.occupant[b.Cell] = 0
	}
}

// rulesOut asks the bounds about the state being expanded.
func (e *expander) rulesOut(state []uint64, next *search.Successors) bool {
	switch e.bounds.judge(e.girl.Get(state), e.blocks, e.nodeOf(state, e.values), e.limit-next.Depth()) {
	case inTime:
		return false
	case tooLate:
		e.cuts.late++
	case lostForGood:
		e.cuts.lost++
		next.Note(int(world.Wait), deadEnd)
	}
	return true
}

// push plays the turn in which the girl steps into a block, if it gives way.
func (e *expander) push(next *search.Successors, state []uint64, from int, d world.Direction, result outcome) {
	to, occupant := int(e.reachability.beside[from][d]), e.occupant[from]
	if to == world.Nowhere || e.occupant[to] != 0 {
		return
	}
	e.occupant[from], e.occupant[to] = 0, occupant
	if walrus := poseAt(e.pose.Get(state)); walrus.Cell == from || walrus.Cell == to {
		result = e.moveWalrus(state, walrus, e.pushed)
	} else {
		copy(e.pushed, e.usual)
	}
	e.girl.Set(e.pushed, from)
	e.moveBlock(e.pushed, int(occupant-1), to)
	e.emit(next, world.StepTo(d), e.pushed, result)
	e.occupant[from], e.occupant[to] = occupant, 0
}

// moveWalrus plays the walrus's part of a turn by the plain rules.
func (e *expander) moveWalrus(state []uint64, walrus world.Pose, into []uint64) outcome {
	char := e.reachability.fixed[walrus.Cell]
	if i := e.occupant[walrus.Cell]; i != 0 {
		char = e.blocks[i-1].Char
	}
	copy(into, state)
	m, matched, distance := world.Machine{Pose: walrus, Stack: e.stack(state, e.values), Display: e.output}, e.matched.Get(state), 1
	if char != world.NoBlock || m.Quoting {
		distance, _ = e.level.Act(&m, char)
		m.Stack, matched = e.domain.simplify(m.Stack), e.wanted.after(matched, m.Display)
		if len(m.Stack) > len(e.stackFields) {
			return outcome{overflows: true}
		}
		e.matched.Set(into, matched)
		e.setStack(into, m.Stack)
	}
	m.Cell = e.reachability.travel(m.Cell, m.Facing, distance)
	e.pose.Set(into, indexOf(m.Pose))
	return outcome{
		cell:  m.Cell,
		least: e.distances.least(e.distances.abstractOf(m.Pose, m.Stack, matched), m.Cell),
		open:  e.level.Exit[m.Cell] && matched == len(e.wanted.text) && e.level.AcceptsStack(m.Stack),
	}
}

func (e *expander) emit(next *search.Successors, m world.Move, state []uint64, result outcome) {
	switch {
	case result.overflows:
		e.cancel(errOverflow)
	case result.open && e.occupant[result.cell] == 0 && e.reachability.fixed[result.cell] == world.NoBlock:
		next.Win(int(m))
	case e.limit == census:
		next.Note(int(m), firstGap+min(e.gap(result.cell, e.stack(state, e.values), e.matched.Get(state)), mostGap))
		next.Add(int(m), state)
	case result.least == never:
		next.Note(int(m), deadEnd)
		next.Add(int(m), e.lost)
	case next.Depth()+1+result.least > e.limit:
		e.cuts.late++
	default:
		next.Add(int(m), state)
	}
}
