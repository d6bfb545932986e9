package push

import "slices"

// findFrozen lists the boxes that can never be pushed again. It starts with all of them, and
// frees those that no wall or listed box holds, until none is left to free.
func (c *course) findFrozen(boxes []cell) []cell {
	c.list = append(c.list[:0], boxes...)
	frozen := c.list
	c.stuck[0] = true
	for _, box := range frozen {
		c.stuck[box] = true
	}
	holds := func(a, b cell) bool { return c.stuck[a] || c.stuck[b] || !c.live[a] && !c.live[b] }
	for count := -1; count != len(frozen); {
		count, c.work = len(frozen), c.work+len(frozen)
		kept := frozen[:0]
		for _, box := range frozen {
			n := &c.next[box]
			if c.stuck[box] = holds(n[0], n[1]) && holds(n[2], n[3]); c.stuck[box] {
				kept = append(kept, box)
			}
		}
		frozen = kept
	}
	for _, box := range frozen {
		c.stuck[box] = false
	}
	return frozen
}

func (c *course) isOff(box cell) bool { return !c.isEnd[box] }

// liveCells gives the cells from which a box can still get to an end, once the frozen boxes
// are walls, and the hash of those. It gives nil if the position is lost. If the hash is
// not the one known, it also asks whether each end can still be reached.
func (c *course) liveCells(boxes []cell, known uint64) (live []bool, hash uint64) {
	if c.pulls {
		return c.live, 0
	}
	frozen := c.findFrozen(boxes)
	if len(frozen) == 0 {
		return c.live, 0
	} else if slices.ContainsFunc(frozen, c.isOff) {
		return nil, 0
	}
	defer c.place(boxes)
	hash = c.place(frozen)
	live = c.liveBeside[hash]
	if hash != known {
		isFull := func(at cell) bool { return c.full[at] }
		ends, loose := slices.DeleteFunc(slices.Clone(c.ends), isFull), slices.DeleteFunc(slices.Clone(boxes), isFull)
		c.findBlocks()
		if live == nil {
			live = c.cellsOf(c.spread(ends, anySide, true, c.floor))
			c.liveBeside[hash], c.bytes = live, c.bytes+int64(len(live))+64
		}
		c.spread(loose, anySide, false, live)
		if slices.ContainsFunc(ends, func(end cell) bool { return c.seenSides[end] == 0 }) {
			return nil, 0
		}
	}
	if slices.ContainsFunc(boxes, func(box cell) bool { return !live[box] && !c.full[box] }) {
		return nil, 0
	}
	return live, hash
}

func (b *board) cellsOf(arrivals []arrival) []bool {
	cells := make([]bool, len(b.next))
	for _, a := range arrivals {
		cells[a.at] = true
	}
	return cells
}

// urgentBoxes gives the boxes that may as well be pushed first, or all of them. They fence
// in a region that must be opened some time, and can only be pushed into it, by pushes that
// the player can make now. This is the PI-corral pruning of Meger and Damgaard.
func (c *course) urgentBoxes(boxes []cell, regions int, live []bool) []cell {
	if c.pulls || regions == players {
		return boxes
	}
	for region := range regions + 1 {
		c.around[region] = c.around[region][:0]
	}
	for _, box := range boxes {
		for _, beside := range &c.next[box] {
			if region := c.region[beside]; region > players {
				c.around[region] = append(c.around[region], box)
			}
		}
	}
	c.work += len(boxes)
	best := boxes
	for region := players + 1; region <= regions; region++ {
		if c.fenceIn(uint16(region), live) && len(c.fence) < len(best) {
			c.narrowest = append(c.narrowest[:0], c.fence...)
			best = c.narrowest
		}
	}
	return best
}

// fenceIn lists the boxes around a region, with all else that they wait for. It reports
// whether one of them must be pushed, and none can be pushed outward.
func (c *course) fenceIn(region uint16, live []bool) bool {
	clear(c.marked)
	clear(c.zone) // by the numbers of regions
	c.fence = c.fence[:0]
	addBox := func(box cell) {
		if !c.marked[box] {
			c.marked[box], c.fence = true, append(c.fence, box)
		}
	}
	addRegion := func(region uint16) {
		c.zone[region], c.work = true, c.work+len(c.around[region])
		for _, box := range c.around[region] {
			addBox(box)
		}
	}
	addRegion(region)
	for i := 0; i < len(c.fence); i++ {
		for side, from := range &c.next[c.fence[i]] {
			to := c.next[c.fence[i]][side^1]
			switch {
			case from == 0 || !live[to] || c.marked[from] || c.marked[to] || c.zone[c.region[from]]:
			case c.full[from]:
				addBox(from)
			case c.region[from] != players:
				addRegion(c.region[from])
			case c.full[to]:
				addBox(to)
			case c.region[to] == players:
				return false
			case !c.zone[c.region[to]]:
				addRegion(c.region[to])
			}
		}
	}
	return slices.ContainsFunc(c.fence, c.isOff) || slices.ContainsFunc(c.ends, func(end cell) bool { return c.zone[c.region[end]] })
}

// The limits of a search of one small part of a position.
const mostPartBoxes, mostPartPositions = 12, 60

// sealsRegion reports whether a box that has just moved closes a region that can never be
// entered again, though it must be. It searches with only the boxes around that region.
// The board's regions must be numbered, and it leaves them spoilt if it had to search.
func (c *course) sealsRegion(boxes []cell, moved, player cell) (sealed, spoilt bool) {
	clear(c.zone)
	found := false
	for _, beside := range &c.next[moved] {
		for _, near := range [...]cell{beside, c.next[beside][0], c.next[beside][1], c.next[beside][2], c.next[beside][3]} {
			if c.region[near] > players && (near == beside || c.full[beside]) {
				c.zone[c.region[near]], found = true, true
			}
		}
	}
	if !found {
		return false, false
	}
	var inside []cell
	clear(c.marked)
	for at, region := range c.region {
		if c.zone[region] {
			inside = append(inside, cell(at))
			for _, beside := range &c.next[at] {
				c.marked[beside] = c.full[beside]
			}
		}
	}
	c.marked[0] = false
	var part []cell
	for _, box := range boxes {
		if box&ghost == 0 && (c.marked[box] || slices.ContainsFunc(c.next[box][:], func(beside cell) bool { return c.marked[beside] })) {
			part = append(part, box)
		}
	}
	if len(part) > mostPartBoxes || !slices.ContainsFunc(part, c.isOff) {
		return false, false
	}
	key := c.place(part) ^ c.enter(player) ^ c.playerKeys[inside[0]]>>1
	sealed, known := c.sealed[key]
	if !known {
		sealed = !c.opens(part, player, inside)
		c.sealed[key], c.bytes = sealed, c.bytes+32
	}
	return sealed, true
}

// opens reports whether the player may get to any of some cells, or the boxes to their ends.
// A box that gets clear of where they all began is taken off.
func (c *course) opens(part []cell, player cell, inside []cell) bool {
	clear(c.zone)
	for _, at := range inside {
		c.zone[at] = true
	}
	for _, box := range part {
		c.zone[box] = true
		for _, beside := range &c.next[box] {
			c.zone[beside] = true
		}
	}
	// Each position is its boxes, and then the player.
	stack, seen, width := append(slices.Clone(part), player), map[uint64]bool{}, len(part)+1
	position, solid := make([]cell, width), make([]cell, 0, width)
	for len(stack) > 0 {
		copy(position, stack[len(stack)-width:])
		stack = stack[:len(stack)-width]
		solid = slices.DeleteFunc(append(solid[:0], position[:width-1]...), func(box cell) bool { return box == ghost })
		if !c.pulls && slices.ContainsFunc(c.findFrozen(solid), c.isOff) {
			continue
		}
		key := c.place(solid) ^ c.enter(position[width-1])
		if seen[key] {
			continue
		}
		seen[key] = true
		if len(seen) > mostPartPositions || !slices.ContainsFunc(solid, c.isOff) || slices.ContainsFunc(inside, func(at cell) bool { return c.region[at] == players }) {
			return true
		}
		for i, box := range position[:width-1] {
			for side := 0; side < 4 && box != ghost; side++ {
				if to := c.shift(box, side, c.pulls); c.live[to] && c.region[c.next[box][side]] == players {
					stack = append(stack, position...)
					after := stack[len(stack)-width:]
					after[i], after[width-1] = to, c.next[to][side]
					if !c.zone[to] {
						after[i] = ghost
					}
				}
			}
		}
	}
	return false
}
