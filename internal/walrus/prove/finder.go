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
	// allowed is the states that it has been given, and each way has spent so many.
	allowed, spentPlanning, spentFreely int64
}

const (
	// deepStack is how many more values a stack has room for here.
	deepStack = 48
	// statesPerLayout is how long a layout is tried for, times those kept alike.
	statesPerLayout = 2000
	// mostAlike ends the planning.
	mostAlike = 256
	// About so many turns of the planner, or moves that are tried, take as long as a state. They are
	// counted too, since a search with a limit keeps few of the states that it tries.
	turnsPerState, triesPerState = 128, 2
	// A way of finding goes on for so many states before the other has a turn.
	slice = 1000
)

func newFinder(p *prover, m *model) *finder { return &finder{prover: p, shared: m} }

func (f *finder) ended() bool { return f.planningEnded && f.freeEnded }

// bytes is the memory that the finder holds between its turns.
func (f *finder) bytes() int64 {
	var size int64
	if f.free != nil { // the planner and both searches have a packing each
		size = 3 * f.shared.bytesByCell()
	}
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

// advance spends so many more states, less any that it overspent before. It stops
// sooner at a win that is as short as the lower bound, or that will do.
func (f *finder) advance(states, memory int64, lowerBound int) {
	f.allowed += states
	for f.spentPlanning+f.spentFreely < f.allowed && !f.mustStop() && !f.satisfied() && (f.best == nil || len(f.best) > lowerBound) {
		f.aim()
		before := f.states
		switch {
		case f.ended():
			f.allowed = f.spentPlanning + f.spentFreely
		case f.freeEnded || !f.planningEnded && f.spentPlanning <= f.spentFreely:
			f.plan(memory)
			f.spentPlanning += f.states - before
		default:
			f.searchFreely(memory)
			f.spentFreely += f.states - before
		}
	}
}

// plan looks for the next layout, and plays it out if there is one.
func (f *finder) plan(memory int64) {
	before := f.planner.work
	f.planned.plan = f.planner.next(before + slice*turnsPerState)
	f.states += (f.planner.work-before)/turnsPerState + 1
	switch {
	case f.planned.plan != nil:
		budget := f.left().AtMost(statesPerLayout * int64(f.planner.keep))
		budget.Memory = memory - f.bytes()
		f.note(f.planned, search.AnyWin(f.ctx, f.planned.space(), f.planned.rate, budget))
	case f.bytes() > memory || f.planner.exhausted() && f.planner.keep == mostAlike:
		f.planner, f.planningEnded = nil, true
	case f.planner.exhausted():
		f.planner = newPlanner(f.planner.model, 4*f.planner.keep)
	}
}

func (f *finder) searchFreely(memory int64) {
	budget := f.budget.After(f.states - f.freeStates).AtMost(f.freeStates + slice)
	budget.Memory = memory - f.bytes() + f.freeSearch.Bytes()
	result := f.freeSearch.Continue(budget)
	result.States, f.freeStates = result.States-f.freeStates, result.States
	f.note(f.free, result)
	if result.Stop != game.OutOfStates {
		f.freeSearch, f.freeEnded = nil, true
	}
}

// note counts the work of a search of deliveries, and takes its win.
func (f *finder) note(d *deliveries, result search.Result) {
	f.states, d.tries = f.states+max(result.States, d.tries/triesPerState)+1, 0
	if result.Win != nil {
		f.adopt(d.steps(result.Win))
	}
}
