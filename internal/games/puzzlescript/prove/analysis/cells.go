package analysis

import (
	"iter"
	"math/bits"

	"playproof/internal/games/puzzlescript/world"
)

// Cells is a set of cells, a bit for each.
type Cells []uint64

// Has reports whether a cell is in the set.
func (c Cells) Has(cell int) bool { return c[cell>>6]>>(cell&63)&1 != 0 }

// Add puts a cell in the set.
func (c Cells) Add(cell int) { c[cell>>6] |= 1 << (cell & 63) }

// Any reports whether the set has a cell.
func (c Cells) Any() bool { return c.Meets(c) }

// Meets reports whether two sets share a cell.
func (c Cells) Meets(other Cells) bool {
	for i, word := range c {
		if word&other[i] != 0 {
			return true
		}
	}
	return false
}

// Count is how many cells the set has.
func (c Cells) Count() (count int) {
	for _, word := range c {
		count += bits.OnesCount64(word)
	}
	return count
}

// All yields the cells in rising order.
func (c Cells) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range c {
			for ; word != 0; word &= word - 1 {
				if !yield(i<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// AppendTo adds the cells to a list, in rising order.
func (c Cells) AppendTo(cells []int) []int {
	for i, word := range c {
		for ; word != 0; word &= word - 1 {
			cells = append(cells, i<<6+bits.TrailingZeros64(word))
		}
	}
	return cells
}

// Join adds the cells of another set.
func (c Cells) Join(other Cells) {
	for i := range c {
		c[i] |= other[i]
	}
}

// joinCommon adds the cells that two sets share, and reports whether any was new.
func (c Cells) joinCommon(a, b Cells) bool {
	var added uint64
	for i := range c {
		added |= a[i] & b[i] &^ c[i]
		c[i] |= a[i] & b[i]
	}
	return added != 0
}

// Keep removes the cells that another set lacks.
func (c Cells) Keep(other Cells) {
	for i := range c {
		c[i] &= other[i]
	}
}

// Remove takes out the cells of another set.
func (c Cells) Remove(other Cells) {
	for i := range c {
		c[i] &^= other[i]
	}
}

// Directions are the motions that lead somewhere, in the order of their bits.
var Directions = [4]world.Motion{world.Up, world.Down, world.Left, world.Right}

// MotionCount is how many motions there are: the directions, then the action.
const MotionCount = 5

// IndexOf is the number of a motion's bit.
func IndexOf(motion world.Motion) int { return bits.TrailingZeros8(uint8(motion)) }

// Opposite is the direction that undoes a step.
func Opposite(direction world.Motion) world.Motion { return Directions[IndexOf(direction)^1] }

// Shape numbers a level's cells column by column, the order in which things move.
type Shape struct {
	Width, Height int
	// Words is the length of a set of cells.
	Words int
	// Everywhere has every cell, and Inner those with a neighbour in each direction.
	Everywhere Cells
	Inner      [4]Cells
}

func newShape(width, height int) Shape {
	s := Shape{Width: width, Height: height, Words: (width*height + 63) / 64}
	s.Everywhere = s.NewCells()
	for i := range s.Inner {
		s.Inner[i] = s.NewCells()
	}
	for cell := range width * height {
		s.Everywhere.Add(cell)
		for i, direction := range Directions {
			if s.Room(cell, direction) > 0 {
				s.Inner[i].Add(cell)
			}
		}
	}
	return s
}

// NewCells returns an empty set.
func (s *Shape) NewCells() Cells { return make(Cells, s.Words) }

// Stride is what a step adds to a cell's number.
func (s *Shape) Stride(direction world.Motion) int {
	dx, dy := direction.Delta()
	return dx*s.Height + dy
}

// Room is how many steps lead from a cell to the edge.
func (s *Shape) Room(cell int, direction world.Motion) int {
	switch direction {
	case world.Up:
		return cell % s.Height
	case world.Down:
		return s.Height - 1 - cell%s.Height
	case world.Left:
		return cell / s.Height
	}
	return s.Width - 1 - cell/s.Height
}

// Step sets one set to the cells that are a step on from those of another.
func (s *Shape) Step(to, from Cells, direction world.Motion) {
	s.stepIn(s.whole(), to, from, direction)
}

// stepIn is Step for the parts of two sets that are in a window. A step out of that is lost.
func (s *Shape) stepIn(w window, to, from Cells, direction world.Motion) {
	clear(to)
	stride, inner := s.Stride(direction), w.of(s.Inner[IndexOf(direction)])
	for i, word := range from {
		if word &= inner[i]; word == 0 {
			continue
		}
		low := i + stride>>6
		if low >= 0 && low < len(to) {
			to[low] |= word << (stride & 63)
		}
		if high := low + 1; high >= 0 && high < len(to) {
			to[high] |= word >> (64 - stride&63)
		}
	}
}
