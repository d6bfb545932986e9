package find

import (
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/prove"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/prove/proof"
	"playproof/internal/prove/search"
)

// eventSearch takes a walk and the move at its end as one step, so that it goes from one
// change of the level to the next. If a win then fails by the rules, it learns that the step
// which went wrong is an event, and begins again.
type eventSearch struct {
	*walking
	meter  *proof.Meter
	search *search.Search
	// firstIn has, for each region of each position without its player, a hash of the one state that is expanded.
	firstIn map[uint64]uint64
	states  int64
	// work counts in parts of a state.
	work int64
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

// These are about what things cost, in parts of a state of the breadth-first search.
const partsPerState, poseParts, playParts, trialParts, ratingParts = 20, 1, 3, 48, 12

const inputBits = 3

func newEventSearch(program *sliced.Program) prove.Finder {
	e := &eventSearch{}
	e.walking = learnWalking(program, func() bool { return e.meter != nil && e.meter.Context().Err() != nil })
	if e.walking == nil {
		return nil
	}
	e.lanes = make([][]waitingEvent, len(e.inputs))
	return e.find
}

func (e *eventSearch) find(meter *proof.Meter, states int64, _ int) (win search.Path, more bool) {
	e.meter = meter
	for end := meter.States() + states; meter.States() < end; {
		if e.search == nil {
			e.begin()
		}
		result := e.search.Continue(game.Budget{States: e.states + 1, Memory: meter.Memory() / 2})
		e.work += ratingParts*(result.States-e.states) + trialParts*int64(e.trials)
		meter.Spend(e.work/partsPerState + 1)
		e.states, e.work, e.trials = result.States, 0, 0
		const bytesPerEntry = 40
		switch {
		case result.Win != nil:
			win, more = e.spell(result.Win)
			if e.search = nil; !more {
				return win, false
			}
		case result.Stop != game.OutOfStates || !meter.Allows(2*bytesPerEntry*int64(len(e.firstIn)+len(e.walking.results))):
			return nil, false
		case e.stopped > 1<<12 && e.walked*len(e.inputs) < e.stopped*3/2 && !e.HasWays():
			return nil, false // Nearly every move is an event, so the guided search does the same.
		}
	}
	return nil, true
}

func (e *eventSearch) begin() {
	e.firstIn, e.states = map[uint64]uint64{}, 0
	space := search.Space{Start: make([]uint64, e.StateWords), NewBound: prove.NewBounds(e.Program), NewRunExpander: func() search.RunExpander { return e.expand }}
	e.search = search.BestFirst(e.meter.Context(), space, e.rate, orders...)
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
	e.room, e.played, e.results = e.room[:0], e.played[:0], e.results[:0]
	for origin, state := range states {
		e.enter(state)
		e.work += poseParts * int64(len(e.poses))
		region := hashOf(e.rest)
		for _, pose := range e.poses {
			region += mix(uint64(pose) + 1)
		}
		if first, known := e.firstIn[region]; known && first != hashOf(state) {
			continue
		}
		e.firstIn[region], e.walked, e.stopped = hashOf(state), e.walked+max(len(e.poses), 1), e.stopped+len(e.events)
		for _, event := range e.events {
			e.room = append(e.room, state...)
			if posed := e.room[len(e.room)-width:]; e.pose(posed, event.pose) {
				e.lanes[event.input] = append(e.lanes[event.input], waitingEvent{origin, event.pose, posed})
			}
		}
	}
	for input := range e.inputs {
		for batch := range slices.Chunk(e.lanes[input], sliced.LaneCount) {
			e.play(input, batch, next.Retracing())
		}
		e.lanes[input] = e.lanes[input][:0]
	}
	slices.SortStableFunc(e.played, func(a, b playedEvent) int { return a.origin - b.origin })
	for _, p := range e.played {
		if next.From(p.origin); p.at == won {
			next.Win(p.move)
		} else {
			next.Add(p.move, e.results[p.at:][:width])
		}
	}
}

func (e *eventSearch) play(input int, batch []waitingEvent, retracing bool) {
	meter := e.meter
	if retracing {
		e.meter = nil // so that no move is given up
		defer func() { e.meter = meter }()
	}
	var states [sliced.LaneCount][]uint64
	for lane := range batch {
		states[lane] = batch[lane].state
	}
	width, first := e.StateWords, len(e.results)
	e.results = slices.Grow(e.results, len(batch)*width)[:first+len(batch)*width]
	outcome := e.machine.Guess(e.inputs[input], e.machine.Load(states[:len(batch)]), e.results[first:])
	e.work += playParts * int64(len(batch))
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
