package search

import "math"

// Bound gives a number of moves below which nothing wins from a state, or NoWin. Proofs
// rest on it. It must neither change nor keep the state.
//
// A breadth-first search that has a win to Beat passes over each state whose depth and
// bound add up to that win's length or more. This is the breadth-first heuristic search of
// Zhou and Hansen. It loses no shorter win. Take a shortest one: each of its states has a
// depth and a bound that add up to its length at most, so each is expanded in its turn.
//
// The same argument gives a lower bound on par. A shortest win goes through a state that
// was passed over, or else through one of each depth. So it is no shorter than the least
// sum among the states passed over and those of any one depth. For example, if the states
// of depth 10 all have bounds of 25 or more, and none was passed over, par is at least 35.
type Bound func(state []uint64) int

// NoWin is the Bound of a state from which no win is left.
const NoWin = math.MaxInt32 / 2

// Beat tells a breadth-first search of a win, so that it looks only for shorter ones.
func (s *Search) Beat(length int) { s.walk.ceiling = min(s.walk.ceiling, length) }

// sums has the least sum of depth and bound among some states, and among those of them
// that were passed over.
type sums struct{ all, passed int }

var noSums = sums{NoWin, NoWin}

func (s *sums) join(other sums) { s.all, s.passed = min(s.all, other.all), min(s.passed, other.passed) }

// isWorthExpanding holds a state of a run to the ceiling.
func (w *walk) isWorthExpanding(bound Bound, id uint32, run *Successors) bool {
	moves := bound(w.states.words.row(id))
	run.Spend(w.space.BoundWork)
	if moves >= NoWin {
		return false
	}
	sum := w.depth + max(moves, 1)
	run.sums.all = min(run.sums.all, sum)
	if sum >= w.ceiling {
		run.sums.passed = min(run.sums.passed, sum)
	}
	return sum < w.ceiling
}

// endLayer goes on to the next depth.
func (w *walk) endLayer() {
	if w.bounded {
		w.lowerBound = max(w.lowerBound, min(w.sums.all, w.sums.passed))
		w.sums.all = NoWin
	}
	w.depth++
}

// leastWin is the length below which nothing wins, in a search that has found no win.
func (w *walk) leastWin() int {
	if w.isExhausted() && w.expanded > 0 && w.sums.passed < NoWin {
		return w.sums.passed
	}
	return min(max(w.depth+1, w.lowerBound), w.sums.passed)
}
