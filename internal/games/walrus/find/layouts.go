package find

import (
	"slices"

	"playproof/internal/games/walrus/prove"
	"playproof/internal/games/walrus/world"
)

// layout is a program with which the walrus would win, if it were in place in time.
type layout struct {
	blocks []world.Block
	// pushes gives for each of them, by cell, the fewest pushes from there to its place.
	pushes [][]uint16
	// way is the cells that the walrus would cross, which other blocks must keep off.
	way []int
}

// planner lists layouts, those that need the fewest pushes first. It follows the
// walrus, and on each cell that it comes to for the first time, tries each block.
type planner struct {
	*simulation
	// starts are the walrus at each turn from now on, if the girl does nothing.
	starts []runner
	// homes are the blocks as they stand, and pushes gives for each, by cell, the fewest
	// pushes to there.
	homes  []world.Block
	pushes [][]uint16

	partialLayouts []partialLayout
	// queue has the partialLayouts that are yet to be extended by priority, none below first.
	queue [][]int32
	first int
	// PartialLayouts are alike if they leave the same walrus and the same blocks to place. Of those
	// alike, keep are kept, and any that is cheaper than them all.
	alike map[uint64]likeness
	keep  int32
	// work counts the turns that it has played.
	work int64

	// The partialLayout being extended has crossed these cells, and placed or cleared these blocks.
	crossed         cellSet
	placed, cleared uint64
	passedExit      bool
	before          runner
}

// partialLayout is a layout in the making: its parent, with a block put on a cell or cleared off it.
type partialLayout struct {
	parent, cell int32
	// turns is how many the walrus had run from its start by then.
	start, turns, cost int32
	slot               int8
	clears             bool
}

type likeness struct{ count, cheapest int32 }

const (
	// bytesPerPartialLayout includes its place in the queue and the map.
	bytesPerPartialLayout = 80
	// The cost of a block that must be moved is its pushes and this, for the walk to it.
	fetchCost = 2
	// turnsPerPlacing is about how many are played in the time that a block is tried on a cell.
	turnsPerPlacing = 8
)

func newPlanner(m *prove.Model, keep int32) *planner {
	p := &planner{simulation: newSimulation(m), alike: map[uint64]likeness{}, keep: keep, crossed: newCellSet(len(m.Reachability.Fixed))}
	p.load(m.Pack(m.From))
	p.homes = slices.Clone(p.blocks)
	for _, b := range p.homes {
		p.pushes = append(p.pushes, m.Reachability.PushesFrom(b.Cell))
	}
	p.waitOut(func() {
		p.offer(partialLayout{parent: -1, start: int32(len(p.starts))})
		p.starts = append(p.starts, runner{p.walrus.Pose, p.walrus.matched, slices.Clone(p.walrus.stack)})
	})
	return p
}

// next extends partialLayouts until one wins, or its work reaches the limit. It is nil then, and
// when none is left.
func (p *planner) next(work int64) *layout {
	for !p.exhausted() && p.work < work {
		bucket := &p.queue[p.first]
		id := (*bucket)[len(*bucket)-1]
		*bucket = (*bucket)[:len(*bucket)-1]
		if p.extend(id) {
			return p.layout()
		}
	}
	return nil
}

func (p *planner) exhausted() bool {
	for p.first < len(p.queue) && len(p.queue[p.first]) == 0 {
		p.first++
	}
	return p.first == len(p.queue)
}

// offer queues a partialLayout, which leaves the walrus as it now is.
func (p *planner) offer(d partialLayout) {
	if p.over || p.hopeless() && !p.atOpenExit() {
		return
	}
	placed, cleared := p.placed, p.cleared
	if d.clears {
		cleared |= 1 << d.slot
	} else if d.parent >= 0 {
		placed |= 1 << d.slot
	}
	key := blend(blend(blend(p.walrus.memory(), prove.PoseIndex(p.walrus.Pose)), int(placed)), int(cleared&^placed))
	if p.passedExit { // then what it placed must bear being executed again
		key++
	}
	like, met := p.alike[key]
	if met && like.count >= p.keep && like.cheapest <= d.cost {
		return
	}
	if !met || d.cost < like.cheapest {
		like.cheapest = d.cost
	}
	p.alike[key] = likeness{like.count + 1, like.cheapest}
	// Each thing that is still wanted is guessed to need a block from some way off.
	priority := int(d.cost) + (fetchCost+p.lap()/4)*min(p.Lack(p.walrus.stack, p.walrus.matched), 64)
	for len(p.queue) <= priority {
		p.queue = append(p.queue, nil)
	}
	p.queue[priority], p.first = append(p.queue[priority], int32(len(p.partialLayouts))), min(p.first, priority)
	p.partialLayouts = append(p.partialLayouts, d)
}

// restore lays out a partialLayout's blocks on an empty board.
func (p *planner) restore(d partialLayout) {
	p.clearBoard()
	p.placed, p.cleared = 0, 0
	for ; d.parent >= 0; d = p.partialLayouts[d.parent] {
		if d.clears {
			p.cleared |= 1 << d.slot
		} else {
			p.placed |= 1 << d.slot
			p.blocks[d.slot].Cell, p.board[d.cell] = int(d.cell), p.blocks[d.slot].Char
		}
	}
}

// extend offers the partialLayouts that follow from one, and reports whether it wins as it is.
func (p *planner) extend(id int32) bool {
	d := p.partialLayouts[id]
	p.restore(d)
	p.walrus.copyFrom(&p.starts[d.start])
	p.crossed.clear()
	p.turns, p.over, p.passedExit = 0, false, false
	for p.watch(); p.turns < int(d.turns)+p.longestWait(); {
		p.work++
		cell := p.walrus.Cell
		if p.turns >= int(d.turns) && !p.crossed.has[cell] && p.Reachability.Walkable[cell] && p.board[cell] == world.NoBlock && !p.branch(id) {
			return false
		}
		p.crossed.add(cell)
		if p.turns > 0 && p.atOpenExit() && p.board[cell] == world.NoBlock {
			return true
		}
		p.passedExit = p.passedExit || p.Level.Exit[cell]
		if !p.execute(p.board[cell]) || p.over || p.repeats() {
			return false
		}
	}
	return false
}

// branch offers a partialLayout for each thing that could be done with the walrus's cell. It
// reports whether the cell may also be left as it is.
func (p *planner) branch(id int32) bool {
	cell, parent := p.walrus.Cell, p.partialLayouts[id]
	child := partialLayout{parent: id, cell: int32(cell), start: parent.start, turns: int32(p.turns)}
	for slot, b := range p.homes {
		if b.Cell == cell && (p.placed|p.cleared)>>slot&1 == 0 {
			p.place(child, slot, parent.cost)
			child.slot, child.clears, child.cost = int8(slot), true, parent.cost+1+fetchCost
			p.offer(child)
			return false
		}
	}
	for slot := range p.homes {
		if pushes := int32(p.pushes[slot][cell]); p.placed>>slot&1 == 0 && pushes != prove.Never && pushes > 0 {
			p.place(child, slot, parent.cost+pushes+fetchCost)
		}
	}
	return true
}

// place offers a partialLayout with a block on the walrus's cell, unless that would hold it.
func (p *planner) place(child partialLayout, slot int, cost int32) {
	p.work += turnsPerPlacing
	p.before.copyFrom(&p.walrus)
	child.slot, child.cost = int8(slot), cost
	if p.execute(p.homes[slot].Char) {
		p.offer(child)
	}
	p.walrus.copyFrom(&p.before)
	p.turns, p.over = int(child.turns), false
}

// layout is that of the partialLayout that has just won.
func (p *planner) layout() *layout {
	l := &layout{way: slices.Clone(p.crossed.cells)}
	for slot, b := range p.blocks {
		if p.placed>>slot&1 == 1 {
			l.blocks, l.pushes = append(l.blocks, b), append(l.pushes, p.Reachability.PushesTo(b.Cell))
		}
	}
	return l
}
