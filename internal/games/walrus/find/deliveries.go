package find

import (
	"slices"

	"playproof/internal/games/walrus/prove"
	"playproof/internal/games/walrus/world"
	"playproof/internal/prove/search"
)

// deliveries is the game by pushes instead of steps: a move takes one block to a
// cell by its quickest route, or waits. The walrus runs on meanwhile by the real
// rules, so a win here is a win, but to find none proves nothing.
type deliveries struct {
	*simulation
	routes *routes
	// plan, unless nil, says where the blocks are to go. Otherwise they go anywhere on
	// the walrus's way.
	plan *layout
	// limit is the most turns that a win may take. Unless it is noLimit, a state has the clock.
	limit  int
	clock  search.Field
	bounds *prove.Bounds

	// tries counts the moves tried, and the like in routes found.
	tries     int64
	way       cellSet
	successor []uint64
}

// The moves that wait. Any other is a slot times the count of cells, plus a cell.
const (
	waitOneTurn = -1 - iota
	waitForBlock
	waitForWin
)

// arrivalsPerTry is about how many are found in the time that a move is tried.
const arrivalsPerTry = 64

// newDeliveries needs a model of its own, to whose packing it adds the clock.
func newDeliveries(m *prove.Model, limit int) *deliveries {
	d := &deliveries{limit: limit, bounds: m.NewBounds(), way: newCellSet(len(m.Reachability.Fixed))}
	if limit != prove.NoLimit {
		d.clock = m.Layout.Add(limit + 1)
	}
	d.simulation, d.successor = newSimulation(m), m.Layout.NewState()
	d.routes = newRoutes(d.simulation)
	return d
}

func (d *deliveries) space() search.Space {
	return search.Space{Start: d.Pack(d.From), NewExpander: func() search.Expander { return d.expand }}
}

func (d *deliveries) expand(state []uint64, next *search.Successors) {
	d.way.clear()
	d.load(state)
	d.waitOut(func() { d.way.add(d.walrus.Cell) })
	if d.won {
		d.emit(state, waitForWin, next)
	}
	for _, move := range [...]int{waitForBlock, waitOneTurn} {
		d.load(state)
		d.do(move)
		d.emit(state, move, next)
	}
	d.load(state)
	d.routes.walkFrom(d.girlAt)
	for slot := range d.blocks {
		d.routes.pushFrom(d.blocks[slot].Cell)
		d.tries += int64(len(d.routes.reached)) / arrivalsPerTry
		d.deliverEach(state, slot, next)
	}
}

// deliverEach tries a block on the cells that matter, and on those next to it.
func (d *deliveries) deliverEach(state []uint64, slot int, next *search.Successors) {
	block := d.blocks[slot]
	try := func(cell int) {
		if cell != world.Nowhere && cell != block.Cell && d.deliver(slot, cell) {
			d.emit(state, slot*len(d.board)+cell, next)
			d.load(state)
		}
	}
	if d.plan == nil {
		for _, cell := range d.way.cells {
			try(cell)
		}
	} else {
		for _, wanted := range d.plan.blocks {
			if wanted.Char == block.Char {
				try(wanted.Cell)
			}
		}
	}
	for _, cell := range d.Reachability.Beside[block.Cell] {
		try(int(cell))
	}
}

// deliver plays the route to a cell, if there is one.
func (d *deliveries) deliver(slot, cell int) bool {
	moves := d.routes.movesTo(cell)
	for _, m := range moves {
		d.play(m)
		if at := d.blocks[slot].Cell; at == d.girlAt && d.board[at] == world.NoBlock {
			d.blocks[slot].Cell = int(d.Reachability.Beside[at][m.Direction()])
		}
	}
	return len(moves) > 0
}

// do plays a move from the state that is loaded.
func (d *deliveries) do(move int) {
	switch move {
	case waitOneTurn:
		d.play(world.Wait)
	case waitForWin:
		d.waitOut(func() {})
	case waitForBlock:
		for executed := false; !executed && !d.over && d.turns < d.lap(); {
			executed = d.board[d.walrus.Cell] != world.NoBlock
			d.play(world.Wait)
		}
	default:
		slot := move / len(d.board)
		d.routes.walkFrom(d.girlAt)
		d.routes.pushFrom(d.blocks[slot].Cell)
		d.deliver(slot, move%len(d.board))
	}
}

// emit tells of the move that has just been played from a state.
func (d *deliveries) emit(state []uint64, move int, next *search.Successors) {
	d.tries++
	turns := d.clock.Get(state) + d.turns
	switch {
	case turns > d.limit:
	case d.won:
		next.Win(move)
	case !d.over && !d.hopeless() && (d.limit == prove.NoLimit || d.bounds.LeastByHauls(d.girlAt, d.blocks, d.node()) <= d.limit-turns):
		next.Add(move, d.after(state, move))
	}
}

// after packs the simulation, which a move has led to from a state.
func (d *deliveries) after(state []uint64, move int) []uint64 {
	copy(d.successor, state)
	d.save(d.successor)
	if move >= 0 {
		d.MoveBlock(d.successor, move/len(d.board), move%len(d.board))
	}
	if d.limit != prove.NoLimit {
		d.clock.Set(d.successor, d.clock.Get(state)+d.turns)
	}
	return d.successor
}

// steps spells out a win turn by turn.
func (d *deliveries) steps(win search.Path) (path search.Path) {
	d.record = func(m world.Move) { path = append(path, int(m)) }
	for state := d.Pack(d.From); ; win = win[1:] {
		d.load(state)
		d.do(win[0])
		if d.won {
			d.record = nil
			return path
		}
		state = slices.Clone(d.after(state, win[0]))
	}
}

// cellSet lists cells in the order in which they were first added.
type cellSet struct {
	cells []int
	has   []bool
}

func newCellSet(cells int) cellSet { return cellSet{has: make([]bool, cells)} }

func (s *cellSet) add(cell int) {
	if !s.has[cell] {
		s.cells, s.has[cell] = append(s.cells, cell), true
	}
}

func (s *cellSet) clear() {
	for _, cell := range s.cells {
		s.has[cell] = false
	}
	s.cells = s.cells[:0]
}
