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

	// lanes has the positions of the events that wait to be played, by their input.
	lanes   [][]waitingEvent
	room    []uint64
	played  []playedEvent
	results []uint64
}

type waitingEvent struct {
	origin int
	pose   int32
	state  []uint64
}

type playedEvent struct {
	origin, move int
	// at is where its position begins in results, or won.
	at int
}

const won = -1

// poseWork is about what it costs to follow every input from a pose, and eventWork to set out an event.
const poseWork, eventWork = 14, 12

const inputBits = 3

func newEventSearch(ctx context.Context, program *sliced.Program) prove.Finder {
	e := &eventSearch{ctx: ctx}
	e.walking = learnWalking(program, func() bool { return !e.retracing && ctx.Err() != nil })
	if e.walking == nil {
		return nil
	}
	e.lanes = make([][]waitingEvent, len(e.inputs))
	return e.find
}

func (e *eventSearch) find(budget game.Budget, work int64, _ int) prove.Finding {
	for {
		if e.search == nil {
			e.begin()
		}
		result := e.continueFor(budget, work)
		if result.Win == nil {
			const bytesPerEntry = 40
			fits := bytesPerEntry*int64(len(e.firstIn)+len(e.walking.results)) < budget.Memory/2
			// If nearly every move is an event, the guided search does the same.
			isNeedless := e.stopped > 1<<12 && e.walked*len(e.inputs) < e.stopped*3/2 && !e.HasWays()
			return e.finding(nil, result.Stop == game.OutOfStates && fits && !isNeedless)
		}
		win, again := e.spell(result.Win)
		if !again {
			return e.finding(win, false)
		}
		e.beginAgain(nil)
	}
}

func (e *eventSearch) begin() {
	e.firstIn = map[uint64]uint64{}
	space := search.Space{Start: make([]uint64, e.StateWords), NewRunExpander: func() search.RunExpander { return e.expand }}
	e.beginAgain(search.BestFirst(e.ctx, prove.WithBounds(space, e.Program), e.rate, orders...))
}

// rate leaves out how far the player is from things, since walking is free.
func (e *eventSearch) rate(state []uint64, rating *search.Rating) {
	e.Rate(state, rating)
	rating.Estimate, rating.Approach = (rating.Estimate-rating.Approach)/2, 0
}

func hashOf(state []uint64) (hash uint64) {
	for _, word := range state {
		hash = mix(hash ^ word + 1)
	}
	return hash
}

func (e *eventSearch) expand(states [][]uint64, next *search.Successors) {
	width := e.StateWords
	e.retracing = next.Retracing()
	e.room, e.played, e.results = e.room[:0], e.played[:0], e.results[:0]
	for origin, state := range states {
		e.enter(state)
		next.Spend(poseWork*len(e.poses) + e.Width*e.Height/4)
		region := hashOf(e.rest)
		for _, pose := range e.poses {
			region += mix(uint64(pose) + 1)
		}
		if first, known := e.firstIn[region]; known && first != hashOf(state) {
			continue
		}
		e.firstIn[region], e.walked, e.stopped = hashOf(state), e.walked+max(len(e.poses), 1), e.stopped+len(e.events)
		next.Spend((eventWork + width) * len(e.events))
		for _, event := range e.events {
			e.room = append(e.room, state...)
			if posed := e.room[len(e.room)-width:]; e.pose(posed, event.pose) {
				e.lanes[event.input] = append(e.lanes[event.input], waitingEvent{origin, event.pose, posed})
			}
		}
	}
	for input := range e.inputs {
		for batch := range slices.Chunk(e.lanes[input], sliced.LaneCount) {
			e.play(input, batch)
		}
		e.lanes[input] = e.lanes[input][:0]
	}
	next.Spend(e.machine.TakeWork())
	slices.SortStableFunc(e.played, func(a, b playedEvent) int { return a.origin - b.origin })
	for _, p := range e.played {
		if next.From(p.origin); p.at == won {
			next.Win(p.move)
		} else {
			next.Add(p.move, e.results[p.at:][:width])
		}
	}
}

func (e *eventSearch) play(input int, batch []waitingEvent) {
	var states [sliced.LaneCount][]uint64
	for lane := range batch {
		states[lane] = batch[lane].state
	}
	width, first := e.StateWords, len(e.results)
	e.results = slices.Grow(e.results, len(batch)*width)[:first+len(batch)*width]
	outcome := e.machine.Guess(e.inputs[input], e.machine.Load(states[:len(batch)]), e.results[first:])
	for lane, event := range batch {
		move := int(event.pose)<<inputBits | input
		if outcome.Won>>lane&1 != 0 {
			e.played = append(e.played, playedEvent{event.origin, move, won})
		} else if (outcome.Changed&^outcome.Doomed)>>lane&1 != 0 {
			e.played = append(e.played, playedEvent{event.origin, move, first + lane*width})
		}
	}
}

// spell turns a win into the player's moves. If one of those does not do what was expected, it
// learns from that, and reports that the search should begin again.
func (e *eventSearch) spell(events search.Path) (win search.Path, again bool) {
	state, expected := make([]uint64, e.StateWords), make([]uint64, e.StateWords)
	for _, move := range events {
		e.enter(state)
		event := step{int32(move >> inputBits), int32(move & (1<<inputBits - 1))}
		if event.pose != alone && e.cameBy[event.pose] == unreached { // The last move was cut short.
			return nil, false
		}
		steps := append(e.wayTo(event.pose), event)
		for i, s := range steps {
			outcome := e.machine.Guess(e.inputs[s.input], e.machine.Load([][]uint64{slices.Clone(state)}), state)
			if win = append(win, int(s.input)); outcome.Won != 0 {
				return win, false
			}
			if i+1 < len(steps) && (!e.pose(expected, steps[i+1].pose) || !slices.Equal(state, expected)) {
				e.walking.results[e.keyOf(s)] = result{isEvent: true}
				return nil, true
			}
		}
	}
	return nil, false
}
