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
			e.series = e.NewSeries(e.Play)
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
		walker.Play(sliced.Pressing(inputs[event.Input]), walker.Load([][]uint64{posed}), state)
	}
	return moves
}

type walkExpander struct {
	*sliced.Walker
	series    *sliced.Series
	inputs    []world.Motion
	retracing bool
}

func (e *walkExpander) expand(states [][]uint64, next *search.Successors) {
	e.retracing = next.Retracing()
	e.Survey(states)
	e.series.Begin()
	for lane := range states {
		for _, event := range e.Events[lane] {
			e.Pose(e.series.Position(), lane, event)
			e.series.Add(e.inputs[event.Input])
		}
	}
	e.series.Finish()
	played := 0
	for lane := range states {
		next.From(lane)
		for _, event := range e.Events[lane] { // The nearest come first, as a path is retraced by the first move that fits.
			if outcome, bit, state := e.series.End(played); outcome.Changed&^outcome.Doomed&bit != 0 {
				next.Add(moveOf(event), state)
			} else {
				tellUnusual(moveOf(event), outcome, bit, next)
			}
			played++
		}
	}
	const eventWork = 8
	next.Spend(e.TakeWork() + played*(eventWork+e.StateWords))
}
