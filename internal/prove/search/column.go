package search

import (
	"math/bits"
	"unsafe"

	"playproof/internal/games/game"
)

// mostRows keeps every id, and every sum of two, within 32 bits.
const mostRows = 1 << 31

// column is a long array of rows of values, kept in pages so that growing it
// copies nothing and leaves no garbage. Only the first page starts small.
type column[T any] struct {
	pages [][]T
	// width is the values in a row, and a full page has 1<<shift rows.
	width, shift uint32
	rows         uint32
}

func newColumn[T any](width int) column[T] {
	const pageShift = 16
	return column[T]{width: uint32(width), shift: uint32(max(pageShift-bits.Len(uint(width-1)), 0))}
}

// at is the value in a row of a column of width 1.
func (c *column[T]) at(row uint32) *T {
	return &c.pages[row>>16][row&(1<<16-1)]
}

func (c *column[T]) row(row uint32) []T {
	from := (row & (1<<(c.shift&31) - 1)) * c.width
	return c.pages[row>>(c.shift&31)][from : from+c.width]
}

// reserve makes room for the given rows, if the budget allows. New rows are zero.
func (c *column[T]) reserve(m *meter, rows int64) bool {
	return rows <= int64(c.rows) || c.grow(m, rows)
}

func (c *column[T]) grow(m *meter, rows int64) bool {
	if rows > mostRows {
		m.halt(game.OutOfMemory)
		return false
	}
	pageRows := uint32(1) << c.shift
	for int64(c.rows) < rows {
		added := pageRows
		if c.rows < pageRows {
			added = uint32(min(4*rows, int64(pageRows))) - c.rows
		}
		if !m.take(int64(added)*int64(c.width)*int64(unsafe.Sizeof(*new(T)))) || c.rows > pageRows && !m.running() {
			return false
		}
		if c.rows == 0 || c.rows >= pageRows {
			c.pages = append(c.pages, make([]T, added*c.width))
		} else {
			first := make([]T, (c.rows+added)*c.width)
			copy(first, c.pages[0])
			c.pages[0] = first
		}
		c.rows += added
	}
	return true
}
