// Package find looks for wins of a walrus level, push by push. No proof rests on it.
package find

import (
	"playproof/internal/games/game"
	"playproof/internal/games/walrus/prove"
	"playproof/internal/prove/proof"
	"playproof/internal/prove/search"
)

// finder looks for a win, and then for a shorter one. It proves nothing.
type finder struct {
	proof.Wins[search.Path]
	meter *proof.Meter
	// shared is the proof's model, whose tables the finder borrows.
	shared *prove.Model
	// limit is the most turns that a win may take for it to be of use.
	limit int

	planner *planner
	// planned plays out the planner's layouts, and free searches with none.
	planned, free *deliveries
	freeSearch    *search.Search
	freeStates    int64
	// planningEnded and freeEnded say that there is nothing more to try that way.
	planningEnded, freeEnded bool
	// spentPlanning and spentFreely count the states of each way.
	spentPlanning, spentFreely int64
}

const (
	// deepStack is how many more values a stack has room for here.
	deepStack = 48
	// statesPerLayout is how long a layout is tried for, times those kept alike.
	statesPerLayout = 2000
	// mostAlike ends the planning.
	mostAlike = 256
	// About turnsPerState turns of the planner, or triesPerState moves that are tried, take as long as a state. They are
	// counted too, since a search with a limit keeps few of the states that it tries.
	turnsPerState, triesPerState = 128, 2
	// A way of finding goes on for a slice of states before the other has a turn.
	slice = 1000
)

// New is a prove.NewFinder.
func New(m *prove.Model, wins proof.Wins[search.Path], meter *proof.Meter) proof.Finder {
	return (&finder{Wins: wins, meter: meter, shared: m}).step
}

func (f *finder) ended() bool { return f.planningEnded && f.freeEnded }

// bytes is the memory that the finder holds between its turns.
func (f *finder) bytes() int64 {
	var size int64
	if f.free != nil { // the planner and both searches have a packing each
		size = 3 * f.shared.BytesByCell()
	}
	if f.planner != nil {
		size += int64(len(f.planner.partialLayouts)) * bytesPerPartialLayout
	}
	if f.freeSearch != nil {
		size += f.freeSearch.Bytes()
	}
	return size
}

// ownModel has a packing of its own, which no round changes.
func (f *finder) ownModel() *prove.Model {
	m := *f.shared
	m.Packing = prove.NewPacking(m.Reachability, m.Domain, len(m.From.Walrus.Stack)+len(m.Level.WinStack)+deepStack)
	return &m
}

// aim starts afresh if there is a new win to beat, or new tables to do it with.
func (f *finder) aim() {
	limit := prove.NoLimit
	if f.Won() {
		limit = f.shared.Timetable.AtMost(f.Cost() - 1)
	}
	if limit == f.limit && (limit == prove.NoLimit || f.free.Hauls == f.shared.Hauls && f.free.PushTimes == f.shared.PushTimes) {
		return
	}
	f.limit, f.planned, f.free = limit, newDeliveries(f.ownModel(), limit), newDeliveries(f.ownModel(), limit)
	f.planner, f.freeSearch, f.freeStates = newPlanner(f.ownModel(), 1), search.BestFirst(f.meter.Context(), f.free.space(), f.free.rate), 0
	f.planningEnded, f.freeEnded = false, false
}

// step gives a slice of states to the way that has had fewer.
func (f *finder) step() (next int64) {
	f.aim()
	before := f.meter.States()
	if f.freeEnded || !f.planningEnded && f.spentPlanning <= f.spentFreely {
		f.plan(f.meter.Memory())
		f.spentPlanning += f.meter.States() - before
	} else {
		f.searchFreely(f.meter.Memory())
		f.spentFreely += f.meter.States() - before
	}
	f.meter.Hold(f.bytes())
	if f.aim(); f.ended() {
		return proof.Ended
	}
	return slice
}

// plan looks for the next layout, and plays it out if there is one.
func (f *finder) plan(memory int64) {
	before := f.planner.work
	f.planned.plan = f.planner.next(before + slice*turnsPerState)
	f.meter.Spend((f.planner.work-before)/turnsPerState + 1)
	switch {
	case f.planned.plan != nil:
		budget := f.meter.Left().AtMost(statesPerLayout * int64(f.planner.keep))
		budget.Memory = memory - f.bytes()
		f.note(f.planned, search.AnyWin(f.meter.Context(), f.planned.space(), f.planned.rate, budget))
	case f.bytes() > memory || f.planner.exhausted() && f.planner.keep == mostAlike:
		f.planner, f.planningEnded = nil, true
	case f.planner.exhausted():
		f.planner = newPlanner(f.planner.Model, 4*f.planner.keep)
	}
}

func (f *finder) searchFreely(memory int64) {
	budget := f.meter.LeftAfter(f.freeStates).AtMost(f.freeStates + slice)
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
	f.meter.Spend(max(result.States, d.tries/triesPerState) + 1)
	d.tries = 0
	if result.Win != nil {
		win := d.steps(result.Win)
		f.Offer(win, len(win))
	}
}
