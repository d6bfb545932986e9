package push

import "slices"

// course is one of the two ways through a puzzle: pushing the boxes to their goals, or
// pulling them from the goals to where they began.
type course struct {
	*board
	pulls bool
	// ends has the cells at which the boxes must end.
	ends  []cell
	isEnd []bool
	// steps has, for each cell, what it takes a box that is alone to get to each end.
	steps [][]int32
	// live has the cells from which it can get to any, and floor has all but the wall.
	live, floor []bool

	// liveBeside has the live cells that are left by each set of frozen boxes, by its hash.
	liveBeside map[uint64][]bool
	// sealed says of each small part of a position that was searched whether it is lost.
	sealed map[uint64]bool
	// reached has the positions that its searches have expanded, and sieve a bit for the hash of their boxes.
	reached map[uint64]*node
	sieve   []uint64
	bytes   int64

	scratch
}

// never is the steps to an end that cannot be reached.
const never = 1 << 18

const sieveBits = 22

func newCourse(b *board, ends []cell, pulls bool) *course {
	size := len(b.next)
	c := &course{
		board: b, pulls: pulls, ends: ends, isEnd: make([]bool, size), live: make([]bool, size), floor: slices.Repeat([]bool{true}, size),
		liveBeside: map[uint64][]bool{}, sealed: map[uint64]bool{}, reached: map[uint64]*node{}, sieve: make([]uint64, 1<<sieveBits/64),
		scratch: newScratch(size, len(ends)), bytes: int64(size*len(ends)*4 + 1<<sieveBits/8),
	}
	c.floor[0] = false
	c.steps = slices.Collect(slices.Chunk(slices.Repeat([]int32{never}, size*len(ends)), len(ends)))
	b.place(nil)
	b.findBlocks()
	for i, end := range ends {
		c.isEnd[end] = true
		for _, a := range b.spread([]cell{end}, anySide, !pulls, c.floor) {
			c.steps[a.at][i], c.live[a.at] = min(c.steps[a.at][i], int32(a.steps)), true
		}
	}
	return c
}

// scratch is space that lasts for one question.
type scratch struct {
	slack                  []int32
	via                    []int
	done                   []bool
	marked, zone           []bool
	stuck                  []bool
	list, fence, narrowest []cell
	// around has the boxes that touch each region.
	around [][]cell
}

func newScratch(cells, boxes int) scratch {
	return scratch{
		slack: make([]int32, boxes), via: make([]int, boxes), done: make([]bool, boxes),
		marked: make([]bool, cells), zone: make([]bool, cells), stuck: make([]bool, cells), around: make([][]cell, cells+1),
	}
}

// matching gives box i the end i, so that the steps add up to the least. The prices of the
// ends are the dual solution of the Hungarian method: with them taken off, each box's own
// end is its nearest.
type matching struct {
	boxes  []cell
	prices []int32
}

// stepsOf is what it takes a box to get to each end. A ghost stays where it is.
func (c *course) stepsOf(box cell, end int) int32 {
	if box&ghost == 0 {
		return c.steps[box][end]
	} else if c.ends[end] == box&^ghost {
		return 0
	}
	return never
}

// match makes the matching of some boxes. If they are too few, some ends stay vacant.
func (c *course) match(boxes []cell) matching {
	m := matching{make([]cell, len(c.ends)), make([]int32, len(c.ends))}
	for _, box := range boxes {
		c.assign(m, box)
	}
	return m
}

// assign adds a box to a matching that has a vacant end, by a shortest augmenting path.
func (c *course) assign(m matching, box cell) {
	clear(c.done)
	for end := range c.slack {
		c.slack[end], c.via[end] = c.stepsOf(box, end)-m.prices[end], -1
	}
	for {
		nearest := -1
		for end, slack := range c.slack {
			if !c.done[end] && (nearest < 0 || slack < c.slack[nearest] || slack == c.slack[nearest] && m.boxes[end] == 0) {
				nearest = end
			}
		}
		c.work += len(c.slack)/2 + 1
		holder := m.boxes[nearest]
		if holder == 0 {
			c.augment(m, box, nearest)
			return
		}
		c.done[nearest] = true
		base := c.slack[nearest] - c.stepsOf(holder, nearest) + m.prices[nearest]
		for end, done := range c.done {
			if slack := base + c.stepsOf(holder, end) - m.prices[end]; !done && slack < c.slack[end] {
				c.slack[end], c.via[end] = slack, nearest
			}
		}
	}
}

func (c *course) augment(m matching, box cell, vacant int) {
	for end, done := range c.done {
		if done {
			m.prices[end] += c.slack[end] - c.slack[vacant]
		}
	}
	for ; c.via[vacant] >= 0; vacant = c.via[vacant] {
		m.boxes[vacant] = m.boxes[c.via[vacant]]
	}
	m.boxes[vacant] = box
}

// distance is the steps of a matching, which is never or more if some box has no end.
func (c *course) distance(m matching) (sum int) {
	for end, box := range m.boxes {
		sum += int(c.stepsOf(box, end))
	}
	return sum
}

// worth is about what a box in a cell adds to the distance, give or take a constant.
func (c *course) worth(m matching, at cell) int32 {
	least, prices := int32(never), m.prices
	for end, steps := range c.steps[at] {
		least = min(least, steps-prices[end])
	}
	c.work += len(prices) / 8
	return least
}
