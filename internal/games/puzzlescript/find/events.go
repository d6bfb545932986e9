package find

import (
	"context"
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/prove"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/prove/search"
)

// eventSearch takes a walk and the move at its end as one step, so that it goes from one
// change of the level to the next. If a win then fails by the rules, it learns that the step
// which went wrong is an event, and begins again.
type eventSearch struct {
	*walking
	attempts
	ctx context.Context
	// retracing says that no move may be given up.
	retracing bool
	// firstIn has, for each region of each position without its player, a hash of the one state that is expanded.
	firstIn map[uint64]uint64
	// walked and stopped count the poses and the events of all that was expanded.
	walked, stopped int

	// series plays the events of a run of states, which are in played.
	series *sliced.Series
	played []playedEvent

	// runs is nil until the long events have shown a button.
	long longEvents
	runs *runs
}

type playedEvent struct {
	origin int
	step
}

// poseWork is about what it costs to follow every input from a pose, and eventWork to set out an event.
const poseWork, eventWork = 6, 12

// A move of the search has an event's pose above the bits of its input.
const inputBits = 3

func moveOf(event step) int { return int(event.pose<<inputBits | event.input) }

func eventOf(move int) step { return step{int32(move >> inputBits), int32(move & (1<<inputBits - 1))} }

func newEventSearch(ctx context.Context, program *sliced.Program) prove.Finder {
	e := &eventSearch{ctx: ctx}
	e.walking = learnWalking(program, func() bool { return !e.retracing && ctx.Err() != nil })
	if e.walking == nil {
		return nil
	}
	e.series = e.machine.NewSeries(e.machine.Guess)
	return e.find
}

func (e *eventSearch) find(budget game.Budget, work int64, _ int) prove.Finding {
	for {
		if e.search == nil {
			e.begin()
		}
		result := e.continueFor(budget, work)
		if result.Win == nil && e.runs == nil && e.long.showButton() {
			e.runs = newRuns(e.walking, e.long.first)
			e.beginAgain(nil)
			continue
		}
		if result.Win == nil {
			const bytesPerEntry = 40
			fits := bytesPerEntry*int64(len(e.firstIn)+len(e.results)) < budget.Memory/2
			share := e.share()
			found := e.finding(nil, result.Stop == game.OutOfStates && fits && share > 0)
			found.Share = share
			return found
		}
		win, again := e.spell(result.Win)
		if !again {
			return e.finding(win, false)
		}
		e.beginAgain(nil)
	}
}

// share is its due of the guessers' work. The fewer moves there are to each event, the more of what
// it does the guided search does too, and for less. It is not wanted at all below four.
func (e *eventSearch) share() int64 {
	const enoughEvents = 1 << 12
	if e.runs != nil { // No other search knows of the button.
		return 2 * prove.FullShare
	}
	if e.stopped < enoughEvents || e.HasWays() { // It saves by playing just one of a move's ways.
		return prove.FullShare / 2
	}
	return min(int64(e.walked*len(e.inputs)/e.stopped/2-1), prove.FullShare)
}

func (e *eventSearch) begin() {
	e.firstIn = map[uint64]uint64{}
	start := make([]uint64, e.StateWords)
	e.enter(start)
	// A short run fills the lanes about twice.
	shortRun := min(max(2*sliced.LaneCount/max(len(e.events), 1), 2), e.ShortRun())
	space := search.Space{Start: start, ShortRun: shortRun, NewRunExpander: func() search.RunExpander { return e.expand }}
	orders := prove.Orders
	if e.runs != nil { // Few things need be built, so this keeps to the usual orders, which go less deep.
		orders = nil
	}
	e.beginAgain(search.BestFirst(e.ctx, prove.WithBounds(space, e.Program), e.rate, orders...))
}

// rate leaves out how far the player is from things, since walking is free.
func (e *eventSearch) rate(state []uint64, rating *search.Rating) {
	if e.runs != nil {
		e.runs.rate(state, rating)
	} else {
		e.Rate(state, rating)
	}
	rating.Estimate, rating.Approach = (rating.Estimate-rating.Approach)/2, 0
}

func (e *eventSearch) expand(states [][]uint64, next *search.Successors) {
	e.retracing, e.played = next.Retracing(), e.played[:0]
	e.series.Begin()
	for origin, state := range states {
		e.enter(state)
		next.Spend(poseWork * len(e.poses))
		own, region := search.Hash(state), search.Hash(e.rest)
		for _, pose := range e.poses {
			region += search.Mix(uint64(pose) + 1)
		}
		if first, known := e.firstIn[region]; known && first != own {
			continue
		}
		e.firstIn[region], e.walked, e.stopped = own, e.walked+max(len(e.poses), 1), e.stopped+len(e.events)
		next.Spend((eventWork + e.StateWords) * len(e.events))
		for _, event := range e.events {
			if e.pose(e.series.Position(), event.pose) {
				e.series.Add(e.inputs[event.input])
				e.played = append(e.played, playedEvent{origin, event})
			}
		}
	}
	e.series.Finish()
	for i, event := range e.played {
		next.From(event.origin)
		if outcome, bit, state := e.series.End(i); outcome.Won&bit != 0 {
			next.Win(moveOf(event.step))
		} else if outcome.Changed&^outcome.Doomed&bit != 0 {
			next.Add(moveOf(event.step), state)
		}
	}
	if e.runs == nil {
		e.noteLongEvents()
	} else {
		e.runAll()
	}
	next.Spend(e.machine.TakeWork())
}

func (e *eventSearch) noteLongEvents() {
	for i, event := range e.played {
		if e.series.IsLong(i) && event.pose != alone {
			_, to := e.endsOf(event.step)
			e.long.note(event.step, to)
		}
	}
}

// runAll presses the button after each event that was played, but for its own presses.
func (e *eventSearch) runAll() {
	e.runs.begin()
	for i, event := range e.played {
		if outcome, bit, state := e.series.End(i); outcome.Changed&^outcome.Doomed&bit != 0 && !e.series.IsLong(i) {
			e.runs.add(state, event.step)
		}
	}
	e.runs.series.Finish()
}

// spell turns a win into the player's moves. If one of those does not do what was expected, it
// learns from that, and reports that the search should begin again.
func (e *eventSearch) spell(events search.Path) (win search.Path, again bool) {
	state, expected := make([]uint64, e.StateWords), make([]uint64, e.StateWords)
	for _, move := range events {
		e.enter(state)
		event := eventOf(move)
		if event.pose != alone && e.cameBy[event.pose] == unreached { // The last move was cut short.
			return nil, false
		}
		steps := append(e.wayTo(event.pose), event)
		for i, s := range steps {
			var outcome sliced.Outcome
			if win, outcome = e.machine.Step(state, e.inputs[s.input], win); outcome.Won != 0 {
				return win, false
			}
			if i+1 < len(steps) && (!e.pose(expected, steps[i+1].pose) || !slices.Equal(state, expected)) {
				e.learnEvent(s)
				return nil, true
			}
		}
	}
	return nil, false
}
