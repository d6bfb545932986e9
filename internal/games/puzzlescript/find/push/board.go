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

	// These are of a depth-first search for the blocks of the free floor: the parts that no
	// one box can cut in two.
	rank, low             []uint16
	parent, block, ranked []cell

	seenSides []uint8
	arrivals  []arrival
}

func newBoard(next [][4]cell) *board {
	size := len(next)
	b := &board{
		next: next, full: make([]bool, size), region: make([]uint16, size), queue: make([]cell, size), seenSides: make([]uint8, size),
		rank: make([]uint16, size), low: make([]uint16, size), parent: make([]cell, size), block: make([]cell, size),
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
	queue, region, full, count := b.queue, b.region, b.full, 1
	queue[0], region[from] = from, number
	for i := 0; i < count; i++ {
		for _, to := range &b.next[queue[i]] {
			if !full[to] && region[to] == 0 {
				region[to], queue[count] = number, to
				count++
			}
		}
	}
	b.work += count
	return queue[:count]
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
		if b.region[beside] == region {
			sides |= 1 << side
		}
	}
	return sides
}

// regionsBeside counts the different regions that touch a cell.
func (b *board) regionsBeside(c cell) int {
	n := &b.next[c]
	return countDifferent([4]uint16{b.region[n[0]], b.region[n[1]], b.region[n[2]], b.region[n[3]]})
}

// countDifferent counts the different numbers other than 0.
func countDifferent(n [4]uint16) (count int) {
	for _, isNew := range [4]bool{n[0] != 0, n[1] != 0 && n[1] != n[0], n[2] != 0 && n[2] != n[0] && n[2] != n[1], n[3] != 0 && n[3] != n[0] && n[3] != n[1] && n[3] != n[2]} {
		if isNew {
			count++
		}
	}
	return count
}

// contacts counts the separate runs of walls and boxes in the ring around a cell. A box with
// none can be walked round, and one with two or more cuts a way off.
func (b *board) contacts(c cell) (count int) {
	n := &b.next[c]
	for d, beside := range n {
		if b.full[beside] {
			continue
		}
		count++
		if clockwise := [4]int{3, 2, 0, 1}[d]; !b.full[n[clockwise]] && !b.full[b.next[beside][clockwise]] {
			count--
		}
	}
	return count
}

// findBlocks finds the blocks of the free floor around some cells, by Hopcroft and Tarjan's method.
func (b *board) findBlocks(roots ...cell) {
	clear(b.rank)
	b.ranked = b.ranked[:0]
	for _, root := range roots {
		if b.rank[root] == 0 && !b.full[root] {
			b.descend(root, 0)
		}
	}
	for _, c := range b.ranked {
		if parent := b.parent[c]; b.low[c] >= b.rank[parent] {
			b.block[c] = c
		} else {
			b.block[c] = b.block[parent]
		}
	}
	b.work += 2 * len(b.ranked)
}

func (b *board) descend(c, parent cell) uint16 {
	b.ranked = append(b.ranked, c)
	low := uint16(len(b.ranked))
	b.rank[c], b.parent[c] = low, parent
	for _, to := range &b.next[c] {
		if rank := b.rank[to]; rank != 0 {
			low = min(low, rank)
		} else if !b.full[to] {
			low = min(low, b.descend(to, c))
		}
	}
	b.low[c] = low
	return low
}

// blocksBeside gives the block on each side of a cell, or 0. With a box in the cell, the
// player can walk between two sides just if they have the same.
func (b *board) blocksBeside(c cell) (blocks [4]cell) {
	for side, beside := range &b.next[c] {
		if rank := b.rank[beside]; rank > b.rank[c] {
			blocks[side] = b.block[beside]
		} else if rank != 0 {
			blocks[side] = b.block[c]
		}
	}
	return blocks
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
			blocks, reached := b.blocksBeside(to), uint8(0)
			for other, block := range blocks {
				if block == blocks[side] {
					reached |= 1 << other
				}
			}
			b.seenSides[to] |= reached
			list = append(list, arrival{to, uint8(side), reached, uint8(countDifferent(blocks)), here.steps + 1, uint16(i)})
		}
	}
	b.arrivals, b.work = list, b.work+3*len(list)
	return list
}

// carry is spread for one of the boxes on the board, by the player who has entered it.
// It leaves that box off the board.
func (b *board) carry(box cell, pulls bool, live []bool) []arrival {
	b.full[box] = false
	b.findBlocks(box)
	return b.spread([]cell{box}, b.sidesIn(box, players), pulls, live)
}
