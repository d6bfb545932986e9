package sliced

// trace gathers where objects have been in the course of a move, which its end may not show.
type trace struct {
	slots slotSet
	// lanes has, for each of those slots, the lanes in which some turn has left it newly set.
	lanes []Lanes
}

// traceTurn notes a turn that is about to be committed.
func (m *Machine) traceTurn() {
	for slot := range m.touched.all {
		if slot < m.gridEnd {
			m.trace.slots.add(slot>>6, 1<<(slot&63))
			m.trace.lanes[slot] |= m.now[slot] &^ m.loaded[slot]
		}
	}
}

// TracedSeries is a Series of guessed moves that also tells what happened in the course of each.
type TracedSeries struct {
	*Series
	trace trace
	// passed has a list for each move, and spare ones after those.
	passed [][]uint32
}

// NewTracedSeries prepares one.
func (m *Machine) NewTracedSeries() *TracedSeries {
	t := &TracedSeries{trace: trace{slotSet{bits: make([]uint64, m.gridEnd/64)}, make([]Lanes, m.gridEnd)}}
	t.Series = m.NewSeries(t.guess)
	return t
}

func (t *TracedSeries) guess(keys Keys, lanes Lanes, next []uint64) Outcome {
	m, first := t.machine, len(t.outcomes)*LaneCount
	m.trace = &t.trace
	outcome := m.Guess(keys, lanes, next)
	m.trace = nil
	if first == len(t.passed) {
		t.passed = append(t.passed, make([][]uint32, LaneCount)...)
	}
	passed := t.passed[first:][:LaneCount]
	for lane := range passed {
		passed[lane] = passed[lane][:0]
	}
	for slot := range t.trace.slots.all {
		for lane := range eachLane(t.trace.lanes[slot]) {
			passed[lane] = append(passed[lane], uint32(slot))
			m.work++
		}
		t.trace.lanes[slot] = 0
	}
	t.trace.slots.clear()
	return outcome
}

// Passed numbers each object in each cell that it came to in a move of a finished series, whether or not it stayed.
func (t *TracedSeries) Passed(move int) []uint32 { return t.passed[move] }
