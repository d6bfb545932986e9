package prove

import (
	"playproof/internal/game"
	"playproof/internal/search"
)

// finder looks for a win, and then for a shorter one. It proves nothing.
type finder struct {
	*prover
	// shared is the proof's model, whose tables the finder borrows.
	shared *model
	// limit is the most turns that a win may take for it to be of use.
	limit int

	planner *planner
	// planned plays out the planner's layouts, and free searches with none.
	planned, free *deliveries
	freeSearch    *search.Search
	freeStates    int64
	// planningEnded and freeEnded say that there is nothing more to try that way.
	planningEnded, freeEnded bool
}

const (
	// deepStack is how many more values a stack has room for here.
	deepStack = 48
	// statesPerLayout is how long a layout is tried for, times those kept alike.
	statesPerLayout = 2000
	// mostAlike ends the planning.
	mostAlike = 256
	// draftsPerState is about how many are made in the time of a state.
	draftsPerState = 4
)

func newFinder(p *prover, m *model) *finder { return &finder{prover: p, shared: m} }

func (f *finder) ended() bool { return f.planningEnded && f.freeEnded }

// bytes is the memory that the finder holds between its turns.
func (f *finder) bytes() int64 {
	var size int64
	if f.planner != nil {
		size += int64(len(f.planner.drafts)) * bytesPerDraft
	}
	if f.freeSearch != nil {
		size += f.freeSearch.Bytes()
	}
	return size
}

// ownModel has a packing of its own, which no round changes.
func (f *finder) ownModel() *model {
	m := *f.shared
	m.packing = newPacking(m.reachability, m.domain, len(m.from.Walrus.Stack)+len(m.level.WinStack)+deepStack)
	return &m
}

// aim starts afresh if there is a new win to beat, or new tables to do it with.
func (f *finder) aim() {
	limit := noLimit
	if f.best != nil {
		limit = f.shared.timetable.atMost(len(f.best) - 1)
	}
	if limit == f.limit && (limit == noLimit || f.free.errands == f.shared.errands && f.free.pushTimes == f.shared.pushTimes) {
		return
	}
	f.limit, f.planned, f.free = limit, newDeliveries(f.ownModel(), limit), newDeliveries(f.ownModel(), limit)
	f.planner, f.freeSearch, f.freeStates = newPlanner(f.ownModel(), 1), search.BestFirst(f.ctx, f.free.space(), f.free.rate), 0
	f.planningEnded, f.freeEnded = false, false
}

// advance spends about so many states, or fewer if it finds a win as short as the lower bound.
func (f *finder) advance(states, memory int64, lowerBound int) {
	for end := f.states + states; f.states < end && !f.mustStop() && (f.best == nil || len(f.best) > lowerBound); {
		f.aim()
		share := end - f.states
		if !f.freeEnded {
			share = share/2 + 1
		}
		if !f.plan(f.states+share, memory) && !f.searchFreely(end-f.states, memory) {
			return
		}
	}
}

// plan tries layouts until the count of states is reached, and reports whether one won.
func (f *finder) plan(until, memory int64) bool {
	const draftsBetweenChecks = 4096
	for !f.planningEnded && f.states < until && !f.mustStop() {
		before := len(f.planner.drafts)
		f.planned.plan = f.planner.next(before + draftsBetweenChecks)
		f.states += int64(len(f.planner.drafts)-before)/draftsPerState + 1
		switch {
		case f.planned.plan != nil:
			budget := f.left().AtMost(statesPerLayout * int64(f.planner.keep))
			budget.Memory = memory - f.bytes()
			result := search.AnyWin(f.ctx, f.planned.space(), f.planned.rate, budget)
			f.states += result.States + 50
			if result.Win != nil {
				f.adopt(f.planned.steps(result.Win))
				return true
			}
		case f.bytes() > memory || f.planner.exhausted() && f.planner.keep == mostAlike:
			f.planner, f.planningEnded = nil, true
		case f.planner.exhausted():
			f.planner = newPlanner(f.planner.model, 4*f.planner.keep)
		}
	}
	return false
}

// searchFreely goes on for so many states, and reports whether it won.
func (f *finder) searchFreely(states, memory int64) bool {
	if f.freeEnded || states <= 0 {
		return false
	}
	budget := f.budget.After(f.states - f.freeStates).AtMost(f.freeStates + states)
	budget.Memory = memory - f.bytes() + f.freeSearch.Bytes()
	result := f.freeSearch.Continue(budget)
	f.states, f.freeStates = f.states+result.States-f.freeStates, result.States
	if result.Win != nil {
		f.adopt(f.free.steps(result.Win))
	} else if result.Stop != game.OutOfStates {
		f.freeSearch, f.freeEnded = nil, true
	}
	return result.Win != nil
}
