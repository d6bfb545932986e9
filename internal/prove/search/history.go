package search

// history remembers how each state of a best-first search was first reached.
//
// A milestone is a state that is further on than any before it, or has the player in a place where none had. Each begins
// a stage, and any other state is in the stage of its parent. Stages are numbered in the order in which they began.
type history struct {
	arrivals column[arrival]
	stages   uint32
	// leastGroup is that of the state that is furthest on.
	leastGroup uint32
	// visited says of each place whether some state has had it.
	visited []bool
}

type arrival struct {
	group, stage uint32
	move         int32
}

// record fills in a state's stage, and how its parent was reached. It reports whether the budget allowed that.
func (h *history) record(m *meter, c *candidate) bool {
	if !h.arrivals.reserve(m, int64(c.id)+1) {
		return false
	}
	isMilestone := c.id == 0 || c.group < h.leastGroup
	if isMilestone {
		h.leastGroup = c.group
	}
	for _, place := range c.Places {
		if lacking := place + 1 - len(h.visited); lacking > 0 {
			if !m.take(int64(lacking)) {
				return false
			}
			h.visited = append(h.visited, make([]bool, lacking)...)
		}
		isMilestone, h.visited[place] = isMilestone || !h.visited[place], true
	}
	c.parent = *h.arrivals.at(c.via.from)
	if c.stage = c.parent.stage; isMilestone {
		c.stage = h.stages
		h.stages++
	}
	*h.arrivals.at(c.id) = arrival{c.group, c.stage, c.via.move}
	return true
}
