package push

import "slices"

// traffic tells which cells the boxes have yet to use. A box's route is a shortest way to the end that it is matched with,
// as if it were alone, with the cells that the player needs at its turns. A box on another's route is in the way.
type traffic struct {
	// routes has, for each end, the route from each cell that has been asked for.
	routes [][][]cell
	at     []use
}

type use struct {
	routes uint16
	// clearness is 0 if there are none, and else the greater the fewer boxes stand on the clearest of them.
	clearness uint8
}

// survey follows the routes of the boxes on the board.
func (t *traffic) survey(c *course, boxes []cell) {
	const mostObstacles = 4
	clear(t.at)
	for end, box := range boxes {
		if box&ghost != 0 || box == c.ends[end] {
			continue
		}
		if t.routes[end] == nil {
			t.routes[end], c.bytes = make([][]cell, len(c.next)), c.bytes+int64(24*len(c.next))
		}
		if t.routes[end][box] == nil {
			t.routes[end][box] = c.routeOf(box, end)
			c.bytes += int64(2 * len(t.routes[end][box]))
		}
		route, obstacles := t.routes[end][box], 0
		for _, at := range route {
			obstacles += count(c.full[at])
		}
		clearness := uint8(1 + max(mostObstacles-obstacles, 0))
		for _, at := range route {
			t.at[at] = use{t.at[at].routes + 1, max(t.at[at].clearness, clearness)}
		}
		c.work += len(route) / 2
	}
}

// routeOf leaves out the cell in which it begins. It does not ask whether the player can walk round the box, so it may end early.
func (c *course) routeOf(box cell, end int) []cell {
	route := []cell{}
	for at := box; ; {
		var best, player cell
		for direction, to := range &c.next[at] {
			needed := c.next[at][direction^1]
			if c.pulls {
				needed = c.next[to][direction]
			}
			if needed != 0 && c.steps[to][end] < min(c.steps[at][end], c.steps[best][end]) {
				best, player = to, needed
			}
		}
		if best == 0 {
			return route
		}
		for _, used := range [...]cell{player, best} {
			if used != box && !slices.Contains(route[max(len(route)-3, 0):], used) {
				route = append(route, used)
			}
		}
		at = best
	}
}
