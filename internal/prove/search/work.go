package search

import (
	"slices"

	"playproof/internal/games/game"
)

// Microsecond is about how much work is done in one.
const Microsecond = 170

// These are what a search itself spends on each successor, on each word of one, and on queuing one.
const successorWork, wordWork, queueWork = 8, 1, 16

// workload counts a search's work, and foresees that of its next batch by the last one.
type workload struct {
	spent, limit int64
	// perState is what a state of the last batch cost.
	perState int64
}

// add counts a batch in which some states were expanded.
func (l *workload) add(states int, batch []*Successors) {
	var work int64
	for _, run := range batch {
		work += run.work + int64(successorWork*len(run.steps)+wordWork*len(run.states))
	}
	l.spent, l.perState = l.spent+work, work/int64(states)
}

// affords reports whether the next batch may begin, and stops the search if not. A batch is paid
// for beforehand, since one whose moves go in thousands of ways could use up everyone's time.
func (w *walk) affords(states uint32) bool {
	if w.work.spent+w.work.perState*int64(states) > w.work.limit {
		w.meter.halt(game.OutOfStates)
	}
	return w.meter.stopped() == ""
}

// allot tells each run of a batch what it may cost: twice its part of what is left, since they are not alike.
func (l *workload) allot(batch []*Successors) {
	const leastWork, mostWork = 1000 * Microsecond, 1 << 60
	for _, run := range batch {
		run.mostWork = 2*min(l.limit-l.spent, mostWork)/int64(len(batch)) + leastWork
	}
}

// putsOff reports whether some run of a batch has been put off, and then stops the search as if that batch had not begun.
// It is not tried again until it may cost twice as much, so all the tries together cost no more than a few times the last.
func (w *walk) putsOff(batch []*Successors) bool {
	if !slices.ContainsFunc(batch, func(run *Successors) bool { return run.isPutOff }) {
		return false
	}
	for _, run := range batch {
		w.work.spent += run.work
		for _, note := range run.notes {
			run.known[note.event] = false
		}
	}
	w.work.perState = batch[0].mostWork*int64(len(batch))/int64(batch[len(batch)-1].end-w.expanded) + 1
	w.meter.halt(game.OutOfStates)
	return true
}
