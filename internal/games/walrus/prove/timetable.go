package prove

import "slices"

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
func newTimetable(m *Model, stop func() bool) *timetable {
	legs, depths := m.listLegs()
	if legs == nil {
		return nil
	}
	t := &timetable{needs: slices.Repeat([]uint64{1<<64 - 1}, len(depths)), finish: make([][]uint16, len(m.Slots))}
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
			t.finish[l.slot] = slices.Repeat([]uint16{Never}, m.Distances.Cells)
		}
		turns, cell := 1, int(l.from)%m.Distances.Cells
		if l.to != home {
			turns += int(m.Distances.Turns[l.to])
		}
		t.finish[l.slot][cell] = min(t.finish[l.slot][cell], uint16(min(turns, Never-1)))
	}
	return t
}

// listLegs gives the legs on the ways to a win, and by node 1 more than the fewest
// turns that reach it.
func (m *Model) listLegs() (legs []leg, depths []int32) {
	c := m.Distances
	queue, depths := []int32{m.startNode()}, make([]int32, len(c.Turns))
	depths[queue[0]] = 1
	for i := 0; i < len(queue) && len(legs) <= mostLegs; i++ {
		from := queue[i]
		for step := range m.stepsFrom(from) {
			slot := int8(-1)
			if step.char != m.Reachability.Fixed[int(from)%c.Cells] {
				slot = int8(m.firstSlot(step.char))
			}
			if step.ontoExit && c.accepting[int(step.to)/c.Cells] {
				legs = append(legs, leg{from, home, slot})
			}
			if c.Turns[step.to] == Never {
				continue
			}
			legs = append(legs, leg{from, step.to, slot})
			if depths[step.to] == 0 {
				queue, depths[step.to] = append(queue, step.to), depths[from]+1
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

// AtMost rounds down likewise.
func (t *timetable) AtMost(turns int) int {
	if t == nil || turns < t.offset {
		return turns
	}
	return turns - (turns-t.offset)%t.period
}
