package push

// A block is a part of the free floor that no one more box can cut in two. With a box in a
// cell, the player can walk between two of its sides just if they are in the same block.

// findBlocks finds the blocks of the free floor, by Hopcroft and Tarjan's method.
func (b *board) findBlocks() {
	clear(b.rank)
	b.ranked, b.lifted = b.ranked[:0], 0
	for root, full := range b.full {
		if b.rank[root] == 0 && !full {
			b.descend(cell(root), 0)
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
	b.low[c], b.lastBelow[c] = low, uint16(len(b.ranked))
	return low
}

// blocksBeside gives the block on each side of a cell, or 0, and counts the different ones.
// To lift a box joins up all that touches it, so the blocks need not be found again for each box.
func (b *board) blocksBeside(c cell) (blocks [4]cell, count int) {
	for side, beside := range &b.next[c] {
		switch rank := b.rank[beside]; {
		case c == b.lifted:
			blocks[side] = b.region[beside]
		case rank > b.rank[c]:
			blocks[side] = b.block[beside]
		case rank != 0:
			blocks[side] = b.block[c]
		case beside == b.lifted:
			blocks[side] = beside
		}
	}
	if count = countDifferent(blocks); count < 2 || b.lifted == 0 || c == b.lifted {
		return blocks, count
	}
	for _, touching := range &b.next[b.lifted] {
		if touching == c || b.region[touching] != b.region[c] {
			continue
		}
		joined := b.blockToward(c, touching)
		for side, block := range blocks {
			if block == joined {
				blocks[side] = b.lifted
			}
		}
	}
	return blocks, countDifferent(blocks)
}

// blockToward gives the block by which one leaves a cell for another in its region.
func (b *board) blockToward(c, other cell) cell {
	for _, child := range &b.next[c] {
		if b.rank[child] > b.rank[c] && b.parent[child] == c && b.rank[child] <= b.rank[other] && b.rank[other] <= b.lastBelow[child] {
			return b.block[child]
		}
	}
	return b.block[c]
}
