package model

import (
	"cmp"
	"math"

	"playproof/internal/games/game"
	"playproof/internal/games/zurk/prove/symbolic"
	"playproof/internal/prove/proof"
)

// Amounts of work. A unit is about one look in a hash table.
const (
	// MethodWork is given to a method before the others have their turn.
	MethodWork = 1 << 25
	Unlimited  = math.MaxInt64 / 2
	// WorkPerState is what each state of a budget buys.
	WorkPerState = 256
	// FirstExpansions is the states that a greedy search expands in the first round.
	FirstExpansions = 1 << 11
)

func (p *Systems) spent(work, bytes int64) game.Stop {
	p.turn.Spend(work/WorkPerState - p.work/WorkPerState)
	p.work, p.Bytes = work, bytes
	p.turn.Allows(bytes)
	return p.turn.Stopped()
}

// Attempt reports whether do finished within the given work. What it has recorded by
// then is true in either case.
func (p *Systems) Attempt(work int64, do func()) bool { return p.AttemptOn(p.Meter, work, do) }

// AttemptOn is Attempt for a method that has a meter of its own.
func (p *Systems) AttemptOn(meter *proof.Meter, work int64, do func()) bool {
	if p.OutOfTime() {
		return false
	}
	p.turn = meter.Share(max(work/WorkPerState, 1))
	if p.Store == nil {
		p.Whole = symbolic.New(p.World, p.Start, p.Commands.Needed, p.spent)
		p.Store = p.Whole.Store
	}
	stop := p.Store.Run(do)
	p.Stop = cmp.Or(p.Meter.Stopped(), p.Stop)
	p.NoteStop(stop)
	return stop == ""
}

// NoteStop records the end of the budget, but not of one method's share.
func (p *Systems) NoteStop(stop game.Stop) {
	if stop != "" && stop != game.OutOfStates {
		p.Stop = stop
	}
}

// OutOfTime reports whether no method can do any more.
func (p *Systems) OutOfTime() bool { return p.Stop == game.OutOfTime || p.Stop == game.Interrupted }
