package search

import (
	"context"
	"math"
	"slices"

	"playproof/internal/games/game"
)

// A batch is up to mostRuns runs of states of one depth. A run is one task for
// a goroutine, sized so that its successors take about runWords words.
const (
	mostRuns    = 64
	runWords    = 8192
	shortestRun = 64
)

// walk is a breadth-first search in progress. Its table is also its queue: the
// states from id expanded on have yet to be expanded.
type walk struct {
	space  Space
	meter  *meter
	work   workload
	states *table
	// graph, unless nil, records every step.
	graph *graph

	// stopAtPar ends the search with the depth at which it finds a win.
	stopAtPar bool

	// bounded says that the Space's Bound is used. Only wins below the ceiling are wanted.
	bounded             bool
	ceiling, lowerBound int
	// sums has the least of the present depth, and of all that were passed over.
	sums sums

	// timetable is empty unless moves have lengths.
	timetable timetable

	// within, unless nil, has the only states that may be entered.
	within *table

	// The states of the present depth end before layerEnd.
	expanded, layerEnd uint32
	depth              int
	// runLength is how many states the next batch puts in a run.
	runLength uint32
	runs      []*Successors
	expanders []*expander

	win        *step
	eventPaths eventPaths
	traced     map[uint32]tracedState
	// ignoredEvents is all true, for expanding a state with no regard to its events.
	ignoredEvents []bool
}

func newWalk(ctx context.Context, space Space, budget game.Budget) *walk {
	m := &meter{ctx: ctx}
	m.renew(budget)
	return &walk{
		space: space, meter: m, work: workload{limit: math.MaxInt64}, states: newTable(m, len(space.Start)), runLength: 1, ceiling: NoWin, sums: noSums,
		eventPaths: eventPaths{nodes: make([]step, 1), ends: make([]uint32, space.Events)},
		traced:     map[uint32]tracedState{}, ignoredEvents: slices.Repeat([]bool{true}, space.Events),
	}
}

// run searches until the states or the budget run out, or perhaps until a win.
func (w *walk) run(stopAtWin bool) {
	if w.states.count == 0 && !w.states.addAlone(w.start()) {
		return
	}
	for w.expanded < w.states.count {
		if w.expanded == w.layerEnd {
			if w.metHalting() || w.stopAtPar && w.win != nil {
				return
			}
			w.layerEnd = w.states.count
		}
		first, batch := w.expanded, w.nextBatch(w.layerEnd)
		if !w.mayBegin(batch) || !w.expand(batch) || !w.observe(batch) || stopAtWin && w.win != nil {
			return
		}
		if !w.states.add(batch) || w.graph != nil && !w.graph.add(first, batch) {
			return
		}
		w.advance(batch)
		if w.expanded == w.layerEnd {
			w.endLayer()
		}
	}
}

// mayBegin reports whether the budget and the limit on work allow the next batch.
func (w *walk) mayBegin(batch []*Successors) bool {
	return w.meter.count(w.states.count) && w.affords(batch[len(batch)-1].end-w.expanded)
}

// metHalting reports whether an event has been met that ends the search.
func (w *walk) metHalting() bool {
	return slices.ContainsFunc(w.eventPaths.ends[:w.space.Halting], func(end uint32) bool { return end != 0 })
}

// start has the first state as its one successor.
func (w *walk) start() *Successors {
	start := &Successors{}
	start.Add(0, w.space.Start)
	return start
}

// nextBatch divides the next states into runs. It goes by counts alone, so that
// every search of a space has the same batches.
func (w *walk) nextBatch(layerEnd uint32) []*Successors {
	// Even a small layer is worth sharing, since a state may be slow to expand.
	count, length := 0, min(w.runLength, max((layerEnd-w.expanded)/(mostRuns/2), shortestRun))
	for from := w.expanded; from < layerEnd && count < mostRuns; from += length {
		if count == len(w.runs) {
			w.runs = append(w.runs, &Successors{known: make([]bool, w.space.Events)})
		}
		w.runs[count].reset(from, min(from+length, layerEnd), w.depth)
		count++
	}
	return w.runs[:count]
}

// advance passes a finished batch, and sizes the next one's runs by it.
func (w *walk) advance(batch []*Successors) {
	const overhead = 2 // words that a successor takes besides its state
	end, words := batch[len(batch)-1].end, 0
	for _, run := range batch {
		w.sums.join(run.sums)
		words += len(run.states) + overhead*len(run.steps)
	}
	w.work.add(int(end-w.expanded), batch)
	perState := words/int(end-w.expanded) + 8
	w.expanded, w.runLength = end, uint32(max(runWords/perState, 1))
	if w.space.NewRunExpander != nil {
		w.runLength = max(w.runLength/LongestRun, 1) * LongestRun
	}
}

func (w *walk) expand(batch []*Successors) bool {
	for len(w.expanders) < min(w.meter.budget.Jobs, len(batch)) {
		w.expanders = append(w.expanders, newExpander(w.space))
	}
	w.work.allot(batch)
	return w.meter.share(len(batch), func(worker, i int) { w.expandRun(w.expanders[worker], batch[i]) }) && !w.putsOff(batch)
}

func (w *walk) expandRun(e *expander, run *Successors) {
	counted := run.bytes()
	for id := run.from; id < run.end; {
		for e.ids = e.ids[:0]; id < run.end && len(e.ids) < LongestRun; id++ {
			if !w.bounded || w.isWorthExpanding(e.bound, id, run) {
				e.ids = append(e.ids, id)
			}
		}
		if len(e.ids) > 0 && !e.expand(w.states, run, &counted) || run.isPutOff || !w.meter.running() {
			return
		}
	}
	if w.within != nil {
		run.keepThoseIn(w.within)
	}
}

// observe keeps the first win and the way to each event, and reports whether the
// search may go on.
func (w *walk) observe(batch []*Successors) bool {
	for _, run := range batch {
		if w.win == nil && len(run.wins) > 0 {
			w.win = new(run.wins[0])
		}
		for _, note := range run.notes {
			if w.eventPaths.ends[note.event] == 0 && !w.traceEvent(note) {
				return false
			}
		}
	}
	return true
}

func (w *walk) result() Result {
	result := Result{States: int64(w.states.count), Depth: w.depth, LowerBound: w.leastWin(), Work: w.work.spent, Stop: w.meter.stopped()}
	result.Listed = result.Stop == "" && w.isExhausted() && !w.metHalting() && w.sums.passed == NoWin
	if w.win != nil {
		result.Win = append(w.pathTo(w.win.from), int(w.win.move))
	}
	result.eventPaths = w.eventPaths
	return result
}
