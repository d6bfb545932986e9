package search

// history remembers how each state of a best-first search was first reached.
//
// A milestone is a state that is further on than any before it, or has the player in a place where none had. Each begins
// a stage, and any other state is in the stage of its parent. Stages are numbered in the order in which they began.
type history struct {
	arrivals column[arrival]
	stages   uint32
	// stageBegan is the state that began the latest stage, and wait how many more may pass before one is overdue.
	stageBegan, wait uint32
	// leastGroup is that of the state that is furthest on.
	leastGroup uint32
	// visited says of each place whether some state has had it.
	visited []bool
}

type arrival struct {
	group, stage uint32
	move         int32
}

// firstWait is how many states may pass without a milestone before a stage is begun all the same.
const firstWait = 2000

// record fills in a state's stage, and how its parent was reached. It reports whether the budget allowed that.
func (h *history) record(m *meter, c *candidate) bool {
	if !h.arrivals.reserve(m, int64(c.id)+1) || !h.makeRoom(m, c.Places) {
		return false
	}
	c.parent = *h.arrivals.at(c.via.from)
	if c.stage = c.parent.stage; h.beginsStage(c) {
		c.stage, h.stageBegan = h.stages, c.id
		h.stages++
	}
	*h.arrivals.at(c.id) = arrival{c.group, c.stage, c.via.move}
	return true
}

func (h *history) makeRoom(m *meter, places []int) bool {
	for _, place := range places {
		if lacking := place + 1 - len(h.visited); lacking > 0 {
			if !m.take(int64(lacking)) {
				return false
			}
			h.visited = append(h.visited, make([]bool, lacking)...)
		}
	}
	return true
}

// beginsStage reports whether a state is a milestone. After a long wait for one, a state will
// do that has gained on its parent and lacks no more goals than any other. Each such wait is longer.
func (h *history) beginsStage(c *candidate) bool {
	isMilestone := c.id == 0 || c.group < h.leastGroup
	if isMilestone {
		h.leastGroup = c.group
	}
	for _, place := range c.Places {
		isMilestone, h.visited[place] = isMilestone || !h.visited[place], true
	}
	switch {
	case isMilestone:
		h.wait = firstWait
	case c.id-h.stageBegan > h.wait && c.group < c.parent.group && c.group>>estimateBits == h.leastGroup>>estimateBits:
		h.wait += h.wait / 8
	default:
		return false
	}
	return true
}
