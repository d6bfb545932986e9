package prove

import (
	"math"

	"playproof/internal/games/walrus/world"
)

// distances gives the fewest turns in which an abstract state on a cell could win if every
// block were wherever in its reach suited the walrus. No real win is quicker.
type distances struct {
	*abstraction
	Cells int
	Turns []uint16
	// may says which characters might be on each cell.
	may []charSet
}

// Never is the turns of a walrus that cannot win.
const Never = math.MaxUint16

// The limits of a distance table, which keep it to some milliseconds.
const (
	mostTransitions = 1 << 16
	mostSteps       = 1 << 22
)

// predecessor is a transition seen from its end.
type predecessor struct {
	transition
	char byte
}

type node struct{ abstract, cell int32 }

// newDistances fills the distance table. If told to stop, it gives one that rules nothing out.
func newDistances(y *reachability, m *abstraction, slots []slot, stop func() bool) *distances {
	cells := len(y.Fixed)
	c := &distances{abstraction: m, Cells: cells, may: make([]charSet, cells)}
	c.Turns = make([]uint16, c.count()*cells)
	for i := range c.Turns {
		c.Turns[i] = Never
	}
	for cell, char := range y.Fixed {
		c.may[cell].add(char)
	}
	for _, s := range slots {
		for _, cell := range s.cells {
			c.may[cell].add(s.char)
		}
	}
	var exits []node
	for cell, exit := range y.level.Exit {
		for abstract := 0; exit && c.may[cell].has(world.NoBlock) && abstract < len(c.accepting); abstract++ {
			if c.accepting[abstract] {
				exits = append(exits, node{int32(abstract), int32(cell)})
			}
		}
	}
	c.spread(y, exits, stop)
	return c
}

func (c *distances) least(abstract, cell int) int { return int(c.Turns[abstract*c.Cells+cell]) }

// spread searches backward from the open exits.
func (c *distances) spread(y *reachability, front []node, stop func() bool) {
	predecessors := c.predecessors()
	const stepsBetweenChecks = 1 << 18
	var next []node
	steps := 0
	for turns := 1; len(front) > 0; turns++ {
		for _, to := range front {
			steps += len(predecessors[to.abstract])
			if steps > stepsBetweenChecks {
				steps = 0
				if stop() {
					clear(c.Turns)
					return
				}
			}
			back := PoseAt(int(to.abstract)).Facing.Opposite()
			for _, from := range predecessors[to.abstract] {
				cell := y.Travel(int(to.cell), back, int(from.distance))
				if c.may[cell].has(from.char) && c.least(int(from.abstract), cell) == Never {
					c.Turns[int(from.abstract)*c.Cells+cell] = uint16(min(turns, Never-1))
					next = append(next, node{from.abstract, int32(cell)})
				}
			}
		}
		front, next = next, front[:0]
	}
}

// predecessors lists by abstract state what leads to it. Being held is left out: it changes
// nothing, so it is on no quickest way.
func (c *distances) predecessors() [][]predecessor {
	predecessors := make([][]predecessor, c.count())
	for abstract := range predecessors {
		for _, char := range c.chars {
			for _, t := range c.on(abstract, char) {
				if t.distance > 0 {
					predecessors[t.abstract] = append(predecessors[t.abstract], predecessor{transition{int32(abstract), t.distance}, char})
				}
			}
		}
	}
	return predecessors
}

// charSet is a set of ASCII characters.
type charSet [2]uint64

func (s *charSet) add(char byte)      { s[char/64%2] |= 1 << (char % 64) }
func (s *charSet) has(char byte) bool { return s[char/64%2]&(1<<(char%64)) != 0 }
