package prove

import (
	"context"
	"math"

	"playproof/internal/game"
	"playproof/internal/zurk/diagram"
	"playproof/internal/zurk/planner"
	"playproof/internal/zurk/symbolic"
)

// prover is one proof in progress.
type prover struct {
	Task
	Findings
	ctx      context.Context
	commands *commandList
	listed   listed
	// announced is the length of the last win that was announced.
	announced int
	// exactCoverage means that Coverage marks nothing that cannot happen.
	exactCoverage bool

	store *diagram.Store
	// whole hides nothing. relevant hides what no win depends on, and so has the same
	// wins and dead ends. untimed hides the timers too, and so may have more wins.
	// Once they are needed, brief hides only the long timers, and loosest hides all
	// of them and the limit on carrying as well.
	whole, relevant, brief, untimed, loosest *symbolic.System
	// timers are those that a win depends on, and harmless the others.
	timers, harmless, controls, wanderers diagram.Levels
	planners                              map[*symbolic.System]*planner.Planner
	models                                map[*symbolic.System]*symbolic.Model
	// closedErrors marks the clauses whose "error" is known to be reached, or not to be.
	closedErrors map[int]bool

	// work and bytes are what the store has spent, and workLimit ends this attempt.
	work, bytes, workLimit int64
}

// Amounts of work. A unit is about one look in a hash table.
const (
	// patience is given to a method before the others have their turn.
	patience  = 1 << 25
	unlimited = math.MaxInt64 / 2
	// workPerState is what each state of a budget buys.
	workPerState = 256
)

func (p *prover) spent(work, bytes int64) game.Stop {
	p.work, p.bytes = work, bytes
	if p.Budget.States > 0 && work/workPerState > p.Budget.States {
		p.Stop = game.OutOfStates
		return p.Stop
	}
	// Work is not states, so there is no progress to tell of.
	if stop := (game.Budget{Memory: p.Budget.Memory}).Spent(p.ctx, 0, bytes); stop != "" || work <= p.workLimit {
		return stop
	}
	return game.OutOfStates
}

// attempt reports whether do finished within so much work. What it has recorded by
// then is true in either case.
func (p *prover) attempt(work int64, do func()) bool {
	if p.outOfTime() {
		return false
	}
	p.workLimit = p.work + work
	if p.store == nil {
		p.whole = symbolic.New(p.World, p.Start, p.commands.needed, p.spent)
		p.store = p.whole.Store
	}
	stop := p.store.Run(do)
	p.noteStop(stop)
	return stop == ""
}

// noteStop records the end of the budget, but not of one method's share.
func (p *prover) noteStop(stop game.Stop) {
	if stop != "" && stop != game.OutOfStates {
		p.Stop = stop
	}
}

func (p *prover) outOfTime() bool { return p.Stop == game.OutOfTime || p.Stop == game.Interrupted }
