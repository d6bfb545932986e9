// Package search finds wins, shortest wins and dead ends in any game whose states
// pack into a fixed number of words. It compares whole states, so its answers are
// proofs; docs/internals/search.md gives the argument.
package search

import (
	"context"
	"math"

	"playproof/internal/games/game"
	"playproof/internal/prove/proof"
)

// Space is a game as the search sees it.
type Space struct {
	// Start is the first state, with the game still running. Every state has
	// its length, which is at least 1, and equal words mean equal states.
	Start []uint64
	// NewExpander is called once for each goroutine, never by two at once, so
	// an Expander may keep scratch space.
	NewExpander func() Expander
	// NewRunExpander may be given instead.
	NewRunExpander func() RunExpander
	// ShortRun, unless 0, is how many states that expands at a fraction of the cost of the LongestRun.
	ShortRun int
	// NewBound, unless nil, is called as NewExpander is. The searches for a win use it,
	// and those that list or count states do not.
	NewBound func() Bound
	// BoundWork is about what each call of a Bound costs: see Search.ContinueFor.
	BoundWork int
	// Length, unless nil, gives each move a length of 1 or more, which only BreadthFirst and Shortest heed.
	// Of two moves between the same states, the Expander must tell of the shorter first.
	Length func(move int) int
	// Events is how many kinds of event the Expander may Note.
	Events int
	// Halting is how many of those, from the first, make it useless to go on. A
	// search ends, with no Stop, once it has finished the depth at which it met one.
	Halting int
}

// Expander tells next where each move leads from a state, which it must neither
// change nor keep. It must say the same, in the same order, every time. A move
// that is refused, or that stops the game without a win, leads nowhere and is
// left out. Of equally short paths, the one whose moves come first is found.
type Expander func(state []uint64, next *Successors)

// RunExpander is an Expander for a game that steps many states faster than one.
// It is given up to LongestRun, and calls next.From before it speaks of each, in
// their order. It must not go by Depth.
type RunExpander func(states [][]uint64, next *Successors)

// LongestRun is the most states that a RunExpander is given at once.
const LongestRun = 64

// Path is a series of moves from the start, as the Expander numbered them.
type Path []int

// Result is what a search found. What it holds is true even if it stopped
// early; what it lacks is proved not to exist only if Stop is empty.
type Result struct {
	// Win is a win, or nil. From Shortest and Explore, it is a shortest.
	Win Path
	// DeadEnd, from Explore, is a shortest path to a state from which no win is
	// left, or nil. It is nil too if there is no win at all.
	DeadEnd Path
	// Lost counts the states from which no win is left, if there is a DeadEnd.
	Lost int64
	// ShortestWins, from an Explore that is Listed and not stopped, counts the paths
	// that win as soon as Win does. It is exact up to 2^53.
	ShortestWins float64
	// Listed says that every state was expanded, so that a win or an event that
	// was not found cannot happen, even if Stop cut short the dead ends.
	Listed bool
	// States counts the different states found.
	States int64
	// Depth is the length up to which every path was tried, but for those that a Bound ruled out.
	Depth int
	// LowerBound, from a search by depth that has no Win, is the length below which nothing wins.
	LowerBound int
	// Work is all that the search has spent: see ContinueFor.
	Work int64
	// Stalled, from a best-first search that goes by promise, says that most of what it finds is like what it has seen.
	Stalled bool
	// Stop is why the search ended early.
	Stop game.Stop

	eventPaths eventPaths
}

// PathTo is a shortest path whose last move noted the event, or nil.
func (r Result) PathTo(event int) Path { return r.eventPaths.pathTo(r.eventPaths.ends[event]) }

// Reached reports whether there is a PathTo the event, without building it.
func (r Result) Reached(event int) bool {
	return r.eventPaths.ends != nil && r.eventPaths.ends[event] != 0
}

// Search is a search for a win that can be taken up again, so that several may
// take turns.
type Search struct {
	walk *walk
	run  func() Result
}

// Continue searches until there is a win, no state is left, or the budget is spent.
// The budget counts this search's states and bytes from its beginning. Call it
// again only after a stop for game.OutOfStates.
func (s *Search) Continue(budget game.Budget) Result { return s.ContinueFor(budget, math.MaxInt64) }

// ContinueFor is Continue, but it also stops for game.OutOfStates before its Work would pass a limit.
// Work is a count that is in rough proportion to time, so searches whose states cost very
// different amounts can share the time fairly, and still do the same on every machine.
func (s *Search) ContinueFor(budget game.Budget, work int64) Result {
	s.walk.meter.renew(budget)
	s.walk.work.limit = work
	return s.run()
}

// Bytes is the memory that the search holds.
func (s *Search) Bytes() int64 { return s.walk.meter.bytes.Load() }

// BreadthFirst prepares the search that Shortest runs.
func BreadthFirst(ctx context.Context, space Space) *Search {
	w := newWalk(ctx, space, game.Budget{})
	w.bounded = space.NewBound != nil
	return &Search{w, func() Result {
		if space.Length != nil {
			w.runByLength()
		} else {
			w.run(true)
		}
		return w.result()
	}}
}

// Shortest searches until it finds a win, or has listed every state.
func Shortest(ctx context.Context, space Space, budget game.Budget) Result {
	return BreadthFirst(ctx, space).Continue(budget)
}

// Explore lists every state, then searches backward from the wins for dead ends.
func Explore(ctx context.Context, space Space, budget game.Budget) Result {
	w := newWalk(ctx, space, budget)
	w.graph = newGraph(w.states)
	w.run(false)
	result := w.result()
	if result.Listed && result.Win != nil && w.graph.reverse() {
		result.ShortestWins = w.graph.shortestWins()
		if id, lost := w.graph.deadEnds(); lost > 0 {
			result.DeadEnd, result.Lost = w.pathTo(id), lost
		}
	}
	result.Stop = w.meter.stopped()
	return result
}

// DeadEnds words the result of Explore for the report of a winnable level.
func (r Result) DeadEnds(text func(Path) string) *game.DeadEnds {
	switch {
	case r.DeadEnd != nil:
		return &game.DeadEnds{Verdict: game.DeadEndFound, Steps: len(r.DeadEnd), Path: text(r.DeadEnd)}
	case r.Stop != "":
		return &game.DeadEnds{Verdict: game.DeadEndsUnknown}
	}
	return &game.DeadEnds{Verdict: game.NoDeadEnds}
}

// Tell passes on what a search by depth has proved of a space that has every move.
func (r Result) Tell(known *proof.Proof[Path]) {
	switch {
	case r.Win != nil:
		known.OfferCheapest(r.Win, len(r.Win))
	case r.Listed:
		known.Exhaust()
	default:
		known.RuleOutBelow(r.LowerBound)
	}
}
