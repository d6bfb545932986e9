package prove

import (
	"slices"

	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/search"
)

// Walking is a level in which a walk and the event at its end are one move, as long as all their steps.
//
// It has the same shortest wins as the level. Any win is some walks, each followed by an event. A walk
// changes only the player's place, so a shortest one to the same cell does as well, and that is a move here.
type Walking struct {
	program     *sliced.Program
	walks       *analysis.Walks
	interrupted func() bool
}

// A move's number has an event's steps, its cell and its input.
const cellBits, inputBits = 14, 3

func moveOf(event sliced.Event) int {
	return int((event.Steps<<cellBits|(event.Cell-sliced.InPlace))<<inputBits | event.Input)
}

func eventOf(move int) sliced.Event {
	return sliced.Event{Cell: int32(move>>inputBits&(1<<cellBits-1)) + sliced.InPlace, Steps: int32(move >> (cellBits + inputBits)), Input: int32(move & (1<<inputBits - 1))}
}

// NewWalking is nil unless the analysis can tell walks in a program. Interrupted is as for a machine.
func NewWalking(program *sliced.Program, interrupted func() bool) *Walking {
	walks := program.Walks()
	if walks == nil || program.Width*program.Height >= 1<<cellBits {
		return nil
	}
	return &Walking{program, walks, interrupted}
}

// Space ends a search at any move that leads to no position, other than a win.
func (w *Walking) Space() search.Space {
	return WithBounds(search.Space{
		Start: make([]uint64, w.program.StateWords), Events: eventCount, Halting: eventCount,
		Length: func(move int) int { return int(eventOf(move).Steps) + 1 },
		NewRunExpander: func() search.RunExpander {
			e := &walkExpander{inputs: w.program.Game.Inputs()}
			e.Walker = w.program.NewWalker(w.walks, func() bool { return !e.retracing && w.interrupted() })
			e.waiting = make([][]placedEvent, len(e.inputs))
			for range sliced.LaneCount {
				e.posed = append(e.posed, make([]uint64, w.program.StateWords))
			}
			return e.expand
		},
	}, w.program)
}

// Spell turns a path of the space into the level's own moves.
func (w *Walking) Spell(path search.Path) (moves search.Path) {
	walker, inputs := w.program.NewWalker(w.walks, func() bool { return false }), w.program.Game.Inputs()
	state := make([]uint64, w.program.StateWords)
	for _, move := range path {
		event, posed := eventOf(move), slices.Clone(state)
		walker.Survey([][]uint64{state})
		walker.Pose(posed, 0, event)
		moves = append(moves, walker.WayTo(event)...)
		walker.Play(inputs[event.Input], walker.Load([][]uint64{posed}), state)
	}
	return moves
}

// walkExpander plays the events of all lanes in runs that have the same input.
type walkExpander struct {
	*sliced.Walker
	inputs    []world.Motion
	retracing bool
	waiting   [][]placedEvent
	posed     [][]uint64
	// runs has the outcome of each run, and words its positions. Ends has each event's place among their lanes.
	runs  []sliced.Outcome
	words []uint64
	ends  []int
}

// placedEvent is an event of a lane, with its place among those of all lanes.
type placedEvent struct {
	sliced.Event
	lane, place int
}

func (e *walkExpander) expand(states [][]uint64, next *search.Successors) {
	e.retracing, e.runs, e.words, e.ends = next.Retracing(), e.runs[:0], e.words[:0], e.ends[:0]
	e.Survey(states)
	for lane := range states {
		for _, event := range e.Events[lane] {
			e.waiting[event.Input], e.ends = append(e.waiting[event.Input], placedEvent{event, lane, len(e.ends)}), append(e.ends, 0)
		}
	}
	for i, input := range e.inputs {
		for run := range slices.Chunk(e.waiting[i], sliced.LaneCount) {
			e.play(input, run)
		}
		e.waiting[i] = e.waiting[i][:0]
	}
	const eventWork = 8
	next.Spend(e.TakeWork() + len(e.ends)*(eventWork+e.StateWords))
	ends := e.ends
	for lane := range states {
		next.From(lane)
		for i, event := range e.Events[lane] { // The nearest come first, as a path is retraced by the first move that fits.
			outcome, bit := &e.runs[ends[i]/sliced.LaneCount], sliced.Lanes(1)<<(ends[i]%sliced.LaneCount)
			if outcome.Changed&^outcome.Doomed&bit != 0 {
				next.Add(moveOf(event), e.words[ends[i]*e.StateWords:][:e.StateWords])
			} else {
				tellUnusual(moveOf(event), outcome, bit, next)
			}
		}
		ends = ends[len(e.Events[lane]):]
	}
}

func (e *walkExpander) play(input world.Motion, run []placedEvent) {
	for lane, event := range run {
		e.Pose(e.posed[lane], event.lane, event.Event)
		e.ends[event.place] = len(e.runs)*sliced.LaneCount + lane
	}
	first, length := len(e.words), sliced.LaneCount*e.StateWords
	e.words = slices.Grow(e.words, length)[:first+length]
	e.runs = append(e.runs, e.Play(input, e.Load(e.posed[:len(run)]), e.words[first:]))
}
