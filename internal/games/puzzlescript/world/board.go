package world

import "math/bits"

// board is the grid during a move, with each place's motion. A place is one layer
// of one cell. It also knows where each object is, so that a rule is tried only
// where it could match.
type board struct {
	*Level
	grid    Grid
	motions []Motion
	// marks holds, for each place, the number of the rigid group that claimed it.
	marks []uint8

	// cellsOf has a bit for each cell that holds an object, words to an object.
	cellsOf []uint64
	words   int
	counts  []int
	present Set
	// moving has the motions that each layer has had this turn.
	moving []Motion
}

func newBoard(level *Level, grid Grid) board {
	words := (level.Width*level.Height + 63) / 64
	b := board{
		Level: level, grid: grid, motions: make([]Motion, len(grid)), marks: make([]uint8, len(grid)),
		cellsOf: make([]uint64, words*len(level.Objects)), words: words, counts: make([]int, len(level.Objects)),
		present: make(Set, len(level.Objects)/64+1), moving: make([]Motion, level.Layers),
	}
	for place, object := range grid {
		b.count(place, object, +1)
	}
	return b
}

// count notes that an object has come to a place, or left it.
func (b *board) count(place int, object Object, change int) {
	if object == None {
		return
	}
	cell := place / b.Layers
	b.cellsOf[int(object)*b.words+cell/64] ^= 1 << (cell % 64)
	b.counts[object] += change
	b.present[object/64] &^= 1 << (object % 64)
	if b.counts[object] > 0 {
		b.present.Add(object)
	}
}

func (b *board) put(place int, object Object) {
	b.count(place, b.grid[place], -1)
	b.count(place, object, +1)
	b.grid[place] = object
}

func (b *board) setMotion(place int, motion Motion) {
	b.motions[place] = motion
	b.moving[place%b.Layers] |= motion
}

// restore makes the board the given grid, at rest.
func (b *board) restore(grid Grid) {
	for place, object := range grid {
		if b.grid[place] != object {
			b.put(place, object)
		}
	}
	b.rest()
}

func (b *board) rest() {
	clear(b.motions)
	clear(b.marks)
	clear(b.moving)
}

// population counts the objects of a set that are on the board.
func (b *board) population(objects Set) (count int) {
	for object := range objects.All() {
		count += b.counts[object]
	}
	return count
}

// cellsWith appends the cells that hold an object of a set, once for each object.
func (b *board) cellsWith(cells []int, objects Set) []int {
	for object := range objects.All() {
		if b.counts[object] == 0 {
			continue
		}
		for i, word := range b.cellsOf[int(object)*b.words:][:b.words] {
			for ; word != 0; word &= word - 1 {
				cells = append(cells, i*64+bits.TrailingZeros64(word))
			}
		}
	}
	return cells
}

// neighbour is the cell some steps away in a direction, if that is on the board.
func (b *board) neighbour(cell int, direction Motion, steps int) (int, bool) {
	dx, dy := direction.Delta()
	x, y := cell%b.Width+dx*steps, cell/b.Width+dy*steps
	return y*b.Width + x, x >= 0 && x < b.Width && y >= 0 && y < b.Height
}

// columnOrder is a cell's rank when the board is read column by column.
func (b *board) columnOrder(cell int) int { return cell%b.Width*b.Height + cell/b.Width }

func (b *board) selects(selector Selector, cell int) bool {
	for object := range selector.Objects.All() {
		if (b.grid[cell*b.Layers+b.Objects[object].Layer] == object) != selector.All {
			return !selector.All
		}
	}
	return selector.All
}

func (b *board) conditionsHold() bool {
	for _, condition := range b.Conditions {
		on, off := false, false
		for _, cell := range b.cellsWith(nil, condition.Subject.Objects) {
			if b.selects(condition.Subject, cell) {
				isOn := b.selects(condition.On, cell)
				on, off = on || isOn, off || !isOn
			}
		}
		if condition.Quantifier == No && on || condition.Quantifier == Some && !on || condition.Quantifier == All && off {
			return false
		}
	}
	return len(b.Conditions) > 0
}
