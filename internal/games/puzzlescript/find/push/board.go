package push

import "math/rand/v2"

// cell numbers the floor from 1. Every wall is cell 0, which is always full.
type cell = uint16

// board is the floor with some boxes on it, and scratch space for questions about them.
// Directions are up, down, left and right, so that d^1 is the opposite of d. A box's side
// is the direction in which the player stands from it.
type board struct {
	next [][4]cell
	full []bool
	// boxKeys and playerKeys hash positions, by Zobrist's method.
	boxKeys, playerKeys []uint64
	// work counts the cells visited.
	work int

	// region numbers the areas that the player could walk in, from 1.
	region []uint16
	queue  []cell

	// These are of the depth-first search for blocks. The cells below one have the ranks up to its lastBelow.
	rank, low, lastBelow  []uint16
	parent, block, ranked []cell
	// lifted is a box that has been taken off since, or 0.
	lifted cell

	seenSides []uint8
	arrivals  []arrival
}

func newBoard(next [][4]cell) *board {
	size := len(next)
	b := &board{
		next: next, full: make([]bool, size), region: make([]uint16, size), queue: make([]cell, size), seenSides: make([]uint8, size),
		rank: make([]uint16, size), low: make([]uint16, size), lastBelow: make([]uint16, size), parent: make([]cell, size), block: make([]cell, size),
	}
	random := rand.NewPCG(1, 1)
	for range size {
		b.boxKeys, b.playerKeys = append(b.boxKeys, random.Uint64()), append(b.playerKeys, random.Uint64())
	}
	b.full[0] = true
	return b
}

// ghost marks a box that a search has taken off the board.
const ghost = 1 << 15

// place makes some boxes the only ones, and returns their hash.
func (b *board) place(boxes []cell) (hash uint64) {
	clear(b.full[1:])
	for _, box := range boxes {
		if box&ghost == 0 {
			b.full[box], hash = true, hash^b.boxKeys[box]
		}
	}
	return hash
}

// flood gives a number to the region of a cell. It returns the region's cells, which last until the next call.
func (b *board) flood(from cell, number uint16) []cell {
	queue, region, full, length := b.queue, b.region, b.full, 1
	queue[0], region[from] = from, number
	for i := 0; i < length; i++ {
		for _, to := range &b.next[queue[i]] {
			if !full[to] && region[to] == 0 {
				region[to], queue[length] = number, to
				length++
			}
		}
	}
	b.work += length
	return queue[:length]
}

// players is the number of the player's region.
const players = 1

// enter numbers the player's region alone, and returns its hash.
func (b *board) enter(player cell) uint64 {
	clear(b.region)
	least := player
	for _, c := range b.flood(player, players) {
		least = min(least, c)
	}
	return b.playerKeys[least]
}

// numberRegions numbers the regions that enter left out, and counts them all.
func (b *board) numberRegions() int {
	count := players
	for c, full := range b.full {
		if !full && b.region[c] == 0 {
			count++
			b.flood(cell(c), uint16(count))
		}
	}
	return count
}

// sidesIn has a bit for each side of a cell that is in a region.
func (b *board) sidesIn(c cell, region uint16) (sides uint8) {
	for side, beside := range &b.next[c] {
		sides |= uint8(count(b.region[beside] == region)) << side
	}
	return sides
}

// regionsBeside counts the different regions that touch a cell.
func (b *board) regionsBeside(c cell) int {
	n := &b.next[c]
	return countDifferent([4]uint16{b.region[n[0]], b.region[n[1]], b.region[n[2]], b.region[n[3]]})
}

// countDifferent counts the different numbers other than 0.
func countDifferent(n [4]uint16) int {
	return count(n[0] != 0) + count(n[1] != 0)&count(n[1] != n[0]) + count(n[2] != 0)&count(n[2] != n[0])&count(n[2] != n[1]) +
		count(n[3] != 0)&count(n[3] != n[0])&count(n[3] != n[1])&count(n[3] != n[2])
}

// contacts counts the separate runs of walls and boxes in the ring around a cell. A box with
// none can be walked round, and one with two or more cuts a way off.
func (b *board) contacts(c cell) int {
	n := &b.next[c]
	up, down, left, right := count(!b.full[n[0]]), count(!b.full[n[1]]), count(!b.full[n[2]]), count(!b.full[n[3]])
	above, below := &b.next[n[0]], &b.next[n[1]]
	corners := up&left&count(!b.full[above[2]]) + up&right&count(!b.full[above[3]]) + down&left&count(!b.full[below[2]]) + down&right&count(!b.full[below[3]])
	return up + down + left + right - corners
}

// arrival is a place to which one box can be brought while the others stand still.
type arrival struct {
	at cell
	// side is where the player then stands, and sides has all that they can walk to.
	side, sides uint8
	// regions counts those that touch the box.
	regions uint8
	steps   uint16
	// before is the arrival that is one step earlier.
	before uint16
}

const anySide = 15

// shift is the cell to which the player on one side of a box can push or pull it, or 0.
func (b *board) shift(box cell, side int, pulls bool) cell {
	player := b.next[box][side]
	to, needed := b.next[box][side^1], b.next[box][side^1]
	if pulls {
		to, needed = player, b.next[player][side]
	}
	if b.full[player] || b.full[needed] {
		return 0
	}
	return to
}

// spread lists where a box can be brought from any of some cells, which come first in the
// list, through live cells. The box is not on the board, and the blocks must have been
// found. The list lasts until the next call.
func (b *board) spread(from []cell, sides uint8, pulls bool, live []bool) []arrival {
	clear(b.seenSides)
	list := b.arrivals[:0]
	for _, c := range from {
		list, b.seenSides[c] = append(list, arrival{at: c, sides: sides}), sides
	}
	for i := 0; i < len(list); i++ {
		here := list[i]
		for side := range 4 {
			if here.sides>>side&1 == 0 {
				continue
			}
			to := b.shift(here.at, side, pulls)
			if !live[to] || b.seenSides[to]>>side&1 != 0 {
				continue
			}
			blocks, regions := b.blocksBeside(to)
			var reached uint8
			for other, block := range blocks {
				reached |= uint8(count(block == blocks[side])) << other
			}
			b.seenSides[to] |= reached
			list = append(list, arrival{to, uint8(side), reached, uint8(regions), here.steps + 1, uint16(i)})
		}
	}
	b.arrivals, b.work = list, b.work+3*len(list)
	return list
}

// carry is spread for one of the boxes on the board, whose regions must be numbered.
// It leaves that box off the board.
func (b *board) carry(box cell, pulls bool, live []bool) []arrival {
	b.full[box], b.lifted = false, box
	return b.spread([]cell{box}, b.sidesIn(box, players), pulls, live)
}
