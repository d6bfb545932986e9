package world

import "slices"

// move sweeps the board column by column, moving whatever has room, until nothing
// more can go. It returns the places that are blocked, in that order.
func (t *turn) move() []int {
	var waiting []int
	for place, motion := range t.motions {
		if motion != Still {
			waiting = append(waiting, place)
		}
	}
	slices.SortStableFunc(waiting, func(a, b int) int { return t.columnOrder(a/t.Layers) - t.columnOrder(b/t.Layers) })
	for count := -1; count != len(waiting); {
		count = len(waiting)
		blocked := waiting[:0]
		for _, place := range waiting {
			if !t.tryMove(place) {
				blocked = append(blocked, place)
			}
		}
		waiting = blocked
	}
	for _, place := range waiting {
		t.events.blocked(t.grid[place], t.motions[place])
	}
	return waiting
}

func (t *turn) tryMove(place int) bool {
	object, motion := t.grid[place], t.motions[place]
	cell, inside := t.neighbour(place/t.Layers, motion, 1)
	target := cell*t.Layers + place%t.Layers
	if !inside || motion != Action && t.grid[target] != None {
		return false
	}
	t.put(place, None)
	t.put(target, object)
	t.events.moved(object, motion)
	return true
}

// banFailed bans the rigid group of the first blocked, marked place in each cell,
// and reports whether any of those is new.
func (t *turn) banFailed(blocked []int) (banned bool) {
	lastCell := -1
	for _, place := range blocked {
		if mark := t.marks[place]; mark != 0 && place/t.Layers != lastCell {
			lastCell, banned = place/t.Layers, banned || !t.banned[mark]
			t.banned[mark] = true
		}
	}
	return banned
}
