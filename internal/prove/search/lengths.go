package search

import "slices"

// timetable is what a breadth-first search needs where moves have lengths, as when a walk and the
// push at its end are one move. A depth is then a sum of lengths, and each step waits until the search
// has come to the depth at which it arrives. So a state is still first found by a shortest path: this
// is Dijkstra's search, with Dial's buckets. All that waits is kept in the order in which it was found.
type timetable struct {
	// due has the steps that arrive at each of the depths after the present one.
	due   [][]*parcel
	spare []*parcel
	// least has the least sum of depth and bound at each depth that is finished.
	least   []int
	longest int
	// nearestWin is the last step of the shortest win so far, which is winLength long.
	nearestWin *step
	winLength  int
}

// parcel is some steps that wait, with the bytes that have been counted for them.
type parcel struct {
	Successors
	counted int64
}

// runByLength searches until it has a shortest win, or the states or the budget run out.
func (w *walk) runByLength() {
	if w.states.count == 0 && !w.states.addAlone(w.start()) {
		return
	}
	for !w.isExhausted() {
		for w.expanded < w.states.count {
			batch := w.nextBatch(w.states.count)
			if !w.mayBegin(batch) || !w.expand(batch) || !w.postpone(batch) || !w.observe(batch) {
				return
			}
			w.advance(batch)
		}
		if w.metHalting() { // What lies beyond that move might be a win, however short it was.
			w.sums.passed = min(w.sums.passed, w.depth+1)
			return
		}
		if !w.arrive() {
			return
		}
	}
	// Only wins at the ceiling or above were passed over.
	if w.timetable.nearestWin != nil && w.timetable.winLength == w.ceiling {
		w.win = w.timetable.nearestWin
	}
}

func (w *walk) isExhausted() bool { return w.expanded == w.states.count && len(w.timetable.due) == 0 }

// postpone takes a batch's wins, and puts off each of its other steps that may lead to a shorter one.
// It reports whether the memory allowed that.
func (w *walk) postpone(batch []*Successors) bool {
	t, width := &w.timetable, len(w.space.Start)
	for _, run := range batch {
		for _, win := range run.wins {
			length := w.depth + w.space.Length(int(win.move))
			if w.sums.passed = min(w.sums.passed, length); length < w.ceiling {
				w.ceiling, t.winLength, t.nearestWin = length, length, &win
			}
		}
		run.wins = run.wins[:0]
		for i, s := range run.steps {
			length := w.space.Length(int(s.move))
			if t.longest = max(t.longest, length); w.depth+length+1 >= w.ceiling {
				w.sums.passed = min(w.sums.passed, w.depth+length+1)
				continue
			}
			p := t.parcelFor(length)
			p.from = s.from
			p.Add(int(s.move), run.state(i, width))
			if !p.charge(w.meter, &p.counted) {
				return false
			}
		}
	}
	return true
}

// parcelFor gives one with room for a step of some length.
func (t *timetable) parcelFor(length int) *parcel {
	for len(t.due) < length {
		t.due = append(t.due, nil)
	}
	parcels := &t.due[length-1]
	if n := len(*parcels); n == 0 || len((*parcels)[n-1].states) >= runWords {
		if len(t.spare) == 0 {
			t.spare = append(t.spare, &parcel{})
		}
		last := len(t.spare) - 1
		*parcels, t.spare = append(*parcels, t.spare[last]), t.spare[:last]
	}
	return (*parcels)[len(*parcels)-1]
}

// arrive goes on to the next depth, and reports whether the budget allowed its states.
//
// It raises the lower bound as endLayer does. But a shortest win may stride over this depth, so
// all that is known is that it has a state at one of as many last depths as the longest move has steps.
func (w *walk) arrive() bool {
	t := &w.timetable
	t.least, w.sums.all = append(t.least, w.sums.all), NoWin
	if w.bounded {
		w.lowerBound = max(w.lowerBound, min(w.sums.passed, slices.Min(t.least[max(len(t.least)-max(t.longest, 1), 0):])))
	}
	if len(t.due) == 0 {
		return true
	}
	for parcels := range slices.Chunk(t.due[0], mostRuns) {
		var batch []*Successors
		for _, p := range parcels {
			batch = append(batch, &p.Successors)
		}
		if !w.states.add(batch) {
			return false
		}
		for _, p := range parcels {
			p.reset(0, 0, 0)
		}
	}
	t.spare, t.due = append(t.spare, t.due[0]...), t.due[1:]
	w.depth++
	return true
}
