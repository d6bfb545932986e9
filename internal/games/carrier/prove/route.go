package prove

import (
	"slices"

	"playproof/internal/games/carrier/world"
	"playproof/internal/prove/proof"
)

// Router runs programs that are built up in the order in which their symbols first act,
// so that each symbol leaves the run before it as it was.
type Router struct {
	*problem
	Estimates *estimates
	Meter     *proof.Meter
	// Board is the grid's squares with the symbols of the program in hand.
	Board      []Square
	footprints []footprint
	// UndoLog has what to put back to undo the steps of the run in hand.
	UndoLog []step
	// unreported counts the states that the meter has yet to hear of.
	unreported int64
}

// PartialProgram is a program with more symbols to come.
type PartialProgram struct {
	Rest *PartialProgram
	// Symbol was added last, on the square at.
	Symbol Square
	At     int
}

// step is the carrier's arrival at an empty square, and the footprint that it found.
type step struct {
	Carrier
	Found footprint
}

// NewRouter starts with no symbol on the board.
func NewRouter(p *problem, meter *proof.Meter) *Router {
	return &Router{
		problem: p, Estimates: newEstimates(p.grid, p.Allow, meter), Meter: meter,
		Board: slices.Clone(p.squares), footprints: make([]footprint, len(p.squares)),
	}
}

// Run goes on until the run ends, and reports whether it is won. It leaves
// footprints on the empty squares, and those steps on the undoLog.
func (r *Router) Run(c *Carrier) (won bool) {
	// A step here takes about as long as this many states of the exact search.
	const statesPerStep = 3
	var watch cycleWatch
	before, delivered := c.Steps, c.Delivered
	for r.advance(c, r.Board) && !watch.repeats(int32(wayOut(c.At, c.Facing)), c.Gem) {
		if c.Delivered > delivered {
			watch, delivered = cycleWatch{}, c.Delivered
		}
		if r.Board[c.At].Kind == world.Empty {
			r.UndoLog = append(r.UndoLog, step{*c, r.footprints[c.At]})
			r.footprints[c.At].add(c.Facing, c.Gem)
		}
	}
	r.unreported += statesPerStep * int64(1+c.Steps-before)
	if r.unreported > reportEvery {
		r.Meter.Spend(r.unreported)
		r.unreported = 0
	}
	return c.Delivered == r.Need
}

// Undo takes back steps until the undoLog has the given length.
func (r *Router) Undo(length int) {
	for _, last := range slices.Backward(r.UndoLog[length:]) {
		r.footprints[last.At] = last.Found
	}
	r.UndoLog = r.UndoLog[:length]
}

// ProgramOf gives the symbols as the plain rules take them.
func (r *Router) ProgramOf(partial *PartialProgram) world.Program {
	program := world.Program{}
	for ; partial.Rest != nil; partial = partial.Rest {
		symbol := world.Cell{Kind: partial.Symbol.Kind, Facing: partial.Symbol.Facing}
		if symbol.Kind == world.Split {
			symbol.Gems = []world.Gem{partial.Symbol.gems.first()}
		}
		program[r.point(partial.At)] = symbol
	}
	return program
}
