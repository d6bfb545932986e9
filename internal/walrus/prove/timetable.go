package prove

import (
	"slices"

	"playproof/internal/walrus/world"
)

// timetable is what every win from a position has in common, read off the graph
// of the abstract walrus's ways from there to an open exit.
type timetable struct {
	// A win takes offset turns and a whole number of periods: laps, as a rule.
	period, offset int
	// needs gives by node the kinds of loose block that the walrus executes on every
	// way from there: the landmarks, as planners say. A kind's bit is its first slot's.
	needs []uint64
	// finish gives by kind and cell the fewest turns in which the walrus can win,
	// from the one in which it executes that kind there and has no more need of it.
	finish [][]uint16
}

// leg is a turn of the abstract walrus, between nodes of the distance table.
type leg struct {
	from, to int32
	// slot is the first of the kind executed, or -1 if that is no loose block.
	slot int8
}

// home is where a leg that wins leads.
const home = -1

// mostLegs keeps a timetable to a tenth of a second or so.
const mostLegs = 1 << 20

// newTimetable is nil if the graph is too large, or if told to stop.
func newTimetable(m *model, stop func() bool) *timetable {
	legs, depths := m.listLegs()
	if legs == nil {
		return nil
	}
	t := &timetable{needs: slices.Repeat([]uint64{1<<64 - 1}, len(depths)), finish: make([][]uint16, len(m.slots))}
	t.findPeriod(legs, depths)
	for t.narrowNeeds(legs) {
		if stop() {
			return nil
		}
	}
	for _, l := range legs {
		if t.needs[l.from]&^t.needsAt(l.to)&l.kindBit() == 0 {
			continue
		}
		if t.finish[l.slot] == nil {
			t.finish[l.slot] = slices.Repeat([]uint16{never}, m.distances.cells)
		}
		turns, cell := 1, int(l.from)%m.distances.cells
		if l.to != home {
			turns += int(m.distances.turns[l.to])
		}
		t.finish[l.slot][cell] = min(t.finish[l.slot][cell], uint16(min(turns, never-1)))
	}
	return t
}

// listLegs gives the legs on the ways to a win, and by node 1 more than the fewest
// turns that reach it.
func (m *model) listLegs() (legs []leg, depths []int32) {
	c := m.distances
	queue, depths := []int32{int32(m.nodeOf(m.pack(m.from), nil))}, make([]int32, len(c.turns))
	depths[queue[0]] = 1
	for i := 0; i < len(queue) && len(legs) <= mostLegs; i++ {
		from := queue[i]
		abstract, cell := int(from)/c.cells, int(from)%c.cells
		for _, char := range c.chars {
			if !c.may[cell].has(char) {
				continue
			}
			slot := int8(-1)
			if char != m.reachability.fixed[cell] {
				slot = int8(m.firstSlot(char))
			}
			for _, t := range c.on(abstract, char) {
				next := m.reachability.travel(cell, poseAt(int(t.abstract)).Facing, int(t.distance))
				if t.distance > 0 && c.accepting[t.abstract] && m.level.Exit[next] && c.may[next].has(world.NoBlock) {
					legs = append(legs, leg{from, home, slot})
				}
				if to := t.abstract*int32(c.cells) + int32(next); c.turns[to] != never {
					legs = append(legs, leg{from, to, slot})
					if depths[to] == 0 {
						queue, depths[to] = append(queue, to), depths[from]+1
					}
				}
			}
		}
	}
	if len(legs) > mostLegs {
		return nil, nil
	}
	return legs, depths
}

// findPeriod takes the greatest number that divides the lateness of every leg.
func (t *timetable) findPeriod(legs []leg, depths []int32) {
	for _, l := range legs {
		arrival := int(depths[l.from])
		if l.to == home && t.offset == 0 {
			t.offset = arrival
		}
		lateness := arrival - t.offset
		if l.to != home {
			lateness = arrival + 1 - int(depths[l.to])
		}
		for lateness != 0 {
			t.period, lateness = lateness, t.period%lateness
		}
	}
	t.period = max(t.period, 1)
}

// narrowNeeds passes over the legs once, and reports whether it learnt anything.
func (t *timetable) narrowNeeds(legs []leg) (changed bool) {
	for _, l := range slices.Backward(legs) {
		if needs := t.needs[l.from] & (t.needsAt(l.to) | l.kindBit()); needs != t.needs[l.from] {
			t.needs[l.from], changed = needs, true
		}
	}
	return changed
}

func (t *timetable) needsAt(node int32) uint64 {
	if node == home {
		return 0
	}
	return t.needs[node]
}

func (l leg) kindBit() uint64 {
	if l.slot < 0 {
		return 0
	}
	return 1 << l.slot
}

// atLeast rounds a number of turns up to one that a win could take. Like atMost,
// it may be asked of a nil timetable.
func (t *timetable) atLeast(turns int) int {
	if t == nil {
		return turns
	}
	return t.offset + (max(turns-t.offset, 0)+t.period-1)/t.period*t.period
}

// atMost rounds down likewise.
func (t *timetable) atMost(turns int) int {
	if t == nil || turns < t.offset {
		return turns
	}
	return turns - (turns-t.offset)%t.period
}
