package prove

import (
	"slices"

	"playproof/internal/games/carrier/world"
)

// oracle is the plainest search that is fast enough for mid-size boards, and
// shares nothing with the prover. It runs the plain rules, and tries every
// symbol on a cell when the carrier first reaches it.
type oracle struct {
	level   *world.Level
	without world.Concept
	board   []world.Cell
	decided []bool
	// undecided holds, for each placed split, the gems that it may yet be for.
	undecided []uint16
	arrived   []bool
}

// cheapestByOracle is the fewest symbols that win without a concept, or -1.
func cheapestByOracle(level *world.Level, without world.Concept) int {
	cells := len(level.Cells)
	o := &oracle{level, without, slices.Clone(level.Cells), make([]bool, cells), make([]uint16, cells), make([]bool, 4*cells)}
	for symbols := range level.Limit + 1 {
		if o.advance(level.Launch(), symbols, lapWatch{}) {
			return symbols
		}
	}
	return -1
}

// lapWatch finds an endless run in constant space, by Brent's method.
type lapWatch struct {
	mark  world.State
	steps uint
}

func (w *lapWatch) repeats(state world.State) bool {
	if w.steps > 0 && state == w.mark {
		return true
	}
	w.steps++
	if w.steps&(w.steps-1) == 0 {
		w.mark = state
	}
	return false
}

// advance takes one step in every way still open.
func (o *oracle) advance(state world.State, symbols int, watch lapWatch) bool {
	state.At = state.At.Next(state.Facing)
	if !o.level.Contains(state.At) {
		return false
	}
	i := o.level.Index(state.At)
	if o.without == world.Loop {
		arrival := &o.arrived[4*i+int(state.Facing)]
		if *arrival {
			return false
		}
		*arrival = true
		defer func() { *arrival = false }()
	}
	if o.decided[i] || o.board[i].Kind != world.Empty {
		return o.enter(state, symbols, watch)
	}
	o.decided[i] = true
	if o.enter(state, symbols, watch) {
		return true
	}
	for _, kind := range o.level.Allow {
		for facing := range world.Up + 1 {
			if symbols == 0 || kind == o.without.Symbol || (kind != world.Arrow && facing > 0) {
				break
			}
			o.board[i], o.undecided[i] = world.Cell{Kind: kind, Facing: facing}, 1<<world.GemCount-1
			if o.enter(state, symbols-1, watch) {
				return true
			}
		}
	}
	o.board[i], o.decided[i] = world.Cell{}, false
	return false
}

// enter lets the cell under the carrier act, and goes on.
func (o *oracle) enter(state world.State, symbols int, watch lapWatch) bool {
	i := o.level.Index(state.At)
	if cell := o.board[i]; cell.Kind != world.Split || cell.Gems != nil {
		if state.Meet(cell) != "" {
			return false
		}
	} else if open, gem := o.undecided[i], uint16(1)<<state.Gem; open&gem != 0 {
		turned := state
		turned.Facing, o.undecided[i] = world.Down, gem
		if o.leave(turned, symbols, watch) {
			return true
		}
		o.undecided[i] = open &^ gem
		if open != gem && o.leave(state, symbols, watch) {
			return true
		}
		o.undecided[i] = open
		return false
	}
	return o.leave(state, symbols, watch)
}

func (o *oracle) leave(state world.State, symbols int, watch lapWatch) bool {
	return state.Delivered == o.level.Need || !watch.repeats(state) && o.advance(state, symbols, watch)
}
