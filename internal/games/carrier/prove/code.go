package prove

import (
	"math/bits"

	"playproof/internal/games/carrier/world"
)

// code is a track with its geometry boiled away: only what happens to the gem.
type code struct {
	steps []instruction
	slots []slot
	// splits hold the gems that each split may yet be for.
	splits []GemSet

	// address is where each way of the undoLog starts in steps, plus one.
	address []int32
	// number is each square's slot or split, plus one.
	number []int32
}

// instruction is the effect of a square, named by its kind. Empty stands for a
// slot, Arrow for a jump to target, and Wall for the end of the track.
type instruction struct {
	Square
	// number is the slot's or the split's.
	number int32
	// target is a way at first, and its address once all have one.
	target int32
}

// slot is empty squares that every gem passes together and with nothing between,
// so that it cannot matter which of them holds a plus or minus.
type slot struct {
	room int
	// resize is its pluses less its minuses, once decided.
	resize  int
	decided bool
}

// compile rewrites the code for the search's track.
func (c *code) compile(l *trackSearch) {
	if c.number == nil {
		c.number, c.address = make([]int32, len(l.board)), make([]int32, len(l.order))
	}
	for _, laid := range l.undoLog {
		c.number[laid.from()], c.address[laid] = 0, 0
	}
	c.steps, c.slots, c.splits = c.steps[:0], c.slots[:0], c.splits[:0]
	c.compileBranch(l, l.launch)
	for i := 0; i < len(c.steps); i++ {
		if kind := c.steps[i].Kind; kind == world.Split || kind == world.Arrow {
			target := way(c.steps[i].target)
			if c.address[target] == 0 {
				c.compileBranch(l, target)
			}
			c.steps[i].target = c.address[target] - 1
		}
	}
}

// compileBranch compiles from a way straight on, until the track ends or joins.
func (c *code) compileBranch(l *trackSearch, next way) {
	// like is how track passes the last square, if its slot may grow.
	var like passage
	for l.has(next) {
		if c.address[next] != 0 {
			c.steps = append(c.steps, instruction{Square: Square{Kind: world.Arrow}, target: int32(next)})
			return
		}
		c.address[next] = int32(len(c.steps)) + 1
		facing := next.facing()
		at := next.from() + l.stride[facing]
		switch here := l.board[at]; {
		case here.Kind == world.Empty:
			passed := passageOf(l.left[at])
			c.compileEmpty(at, passed == like && passed != crossing)
			like = passed
		case here.Kind == world.Arrow:
			facing = here.Facing
			if like != oneWay || l.arrivals(at) > 1 {
				like = crossing
			}
		case here.Kind == world.Launcher, here.Kind == world.Split && facing == world.Down:
			like = crossing
		case here.Kind == world.Split:
			c.compileSplit(at, here)
			like = crossing
		default:
			c.steps = append(c.steps, instruction{Square: here})
			like = crossing
		}
		next = wayOut(at, facing)
	}
	c.steps = append(c.steps, instruction{Square: Square{Kind: world.Wall}})
}

// passage is how track passes an empty square.
type passage uint8

const (
	crossing passage = iota
	oneWay
	thereAndBack
)

func passageOf(left uint8) passage {
	switch {
	case bits.OnesCount8(left) == 1:
		return oneWay
	case left == 1<<world.Left|1<<world.Right, left == 1<<world.Up|1<<world.Down:
		return thereAndBack
	}
	return crossing
}

func (l *trackSearch) arrivals(at int) int {
	count := 0
	for facing := range world.Up + 1 {
		if l.has(l.wayInto(at, facing)) {
			count++
		}
	}
	return count
}

func (c *code) compileEmpty(at int, sameSlot bool) {
	if c.number[at] == 0 {
		if !sameSlot {
			c.slots = append(c.slots, slot{})
		}
		c.number[at] = int32(len(c.slots))
		c.slots[len(c.slots)-1].room++
	}
	if !sameSlot {
		c.steps = append(c.steps, instruction{number: c.number[at] - 1})
	}
}

func (c *code) compileSplit(at int, split Square) {
	if c.number[at] == 0 {
		c.splits = append(c.splits, split.gems)
		c.number[at] = int32(len(c.splits))
	}
	c.steps = append(c.steps, instruction{Square: split, number: c.number[at] - 1, target: int32(wayOut(at, world.Down))})
}
