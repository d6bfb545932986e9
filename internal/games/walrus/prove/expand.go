package prove

import (
	"playproof/internal/games/walrus/world"
	"playproof/internal/prove/search"
)

// expander plays packed turns, with one goroutine's scratch space.
type expander struct {
	*round
	bounds *Bounds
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
		round: r, bounds: r.NewBounds(),
		blocks: make([]world.Block, len(r.Slots)), occupant: make([]uint8, len(r.Reachability.Fixed)),
		usual: r.Layout.NewState(), pushed: r.Layout.NewState(),
		values: make([]byte, 0, len(r.StackFields)+2), output: make([]byte, 0, world.LongestOutput),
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
	girl, walrus := e.Girl.Get(state), PoseAt(e.Pose.Get(state))
	if e.isLost(state) {
		return
	}
	e.UnpackBlocks(state, e.blocks)
	if e.limit != NoLimit && e.limit != census && e.rulesOut(state, next) {
		return
	}
	for i, b := range e.blocks {
		e.occupant[b.Cell] = uint8(i + 1)
	}
	usual := e.moveWalrus(state, walrus, e.usual)
	e.emit(next, world.Wait, e.usual, usual)
	for d, to := range e.Reachability.Beside[girl] {
		if to != world.Nowhere && e.occupant[to] == 0 {
			e.Girl.Set(e.usual, int(to))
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
	switch e.bounds.Judge(e.Girl.Get(state), e.blocks, e.nodeOf(state, e.values), e.limit-next.Depth()) {
	case InTime:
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
	to, occupant := int(e.Reachability.Beside[from][d]), e.occupant[from]
	if to == world.Nowhere || e.occupant[to] != 0 {
		return
	}
	e.occupant[from], e.occupant[to] = 0, occupant
	if walrus := PoseAt(e.Pose.Get(state)); walrus.Cell == from || walrus.Cell == to {
		result = e.moveWalrus(state, walrus, e.pushed)
	} else {
		copy(e.pushed, e.usual)
	}
	e.Girl.Set(e.pushed, from)
	e.MoveBlock(e.pushed, int(occupant-1), to)
	e.emit(next, world.StepTo(d), e.pushed, result)
	e.occupant[from], e.occupant[to] = occupant, 0
}

// moveWalrus plays the walrus's part of a turn by the plain rules.
func (e *expander) moveWalrus(state []uint64, walrus world.Pose, into []uint64) outcome {
	char := e.Reachability.Fixed[walrus.Cell]
	if i := e.occupant[walrus.Cell]; i != 0 {
		char = e.blocks[i-1].Char
	}
	copy(into, state)
	m, matched, distance := world.Machine{Pose: walrus, Stack: e.Stack(state, e.values), Display: e.output}, e.Matched.Get(state), 1
	if char != world.NoBlock || m.Quoting {
		distance, _ = e.Level.Act(&m, char)
		m.Stack, matched = e.Domain.Simplify(m.Stack), e.Wanted.After(matched, m.Display)
		if len(m.Stack) > len(e.StackFields) {
			return outcome{overflows: true}
		}
		e.Matched.Set(into, matched)
		e.SetStack(into, m.Stack)
	}
	m.Cell = e.Reachability.Travel(m.Cell, m.Facing, distance)
	e.Pose.Set(into, PoseIndex(m.Pose))
	return outcome{
		cell:  m.Cell,
		least: e.Distances.least(e.Distances.AbstractOf(m.Pose, m.Stack, matched), m.Cell),
		open:  e.Level.Exit[m.Cell] && matched == len(e.Wanted.Text) && e.Level.AcceptsStack(m.Stack),
	}
}

func (e *expander) emit(next *search.Successors, m world.Move, state []uint64, result outcome) {
	switch {
	case result.overflows:
		e.cancel(errOverflow)
	case result.open && e.occupant[result.cell] == 0 && e.Reachability.Fixed[result.cell] == world.NoBlock:
		next.Win(int(m))
	case e.limit == census:
		next.Note(int(m), firstGap+min(e.Gap(result.cell, e.Stack(state, e.values), e.Matched.Get(state)), mostGap))
		next.Add(int(m), state)
	case result.least == Never:
		next.Note(int(m), deadEnd)
		next.Add(int(m), e.lost)
	case next.Depth()+1+result.least > e.limit:
		e.cuts.late++
	default:
		next.Add(int(m), state)
	}
}
