package search

import "playproof/internal/games/game"

// Microsecond is about how much work is done in one.
const Microsecond = 170

// These are what a search itself spends on each successor, on each word of one, and on queuing one.
const successorWork, wordWork, queueWork = 8, 1, 24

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
