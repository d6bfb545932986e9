package prove

import (
	"context"
	"math"
	"slices"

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

func (p *prover) translate() {
	if p.untimed != nil {
		return
	}
	p.whole.Translate(p.commands.needed, p.SolutionOnly)
	p.planners, p.models, p.closedErrors = map[*symbolic.System]*planner.Planner{}, map[*symbolic.System]*symbolic.Model{}, map[int]bool{}
	irrelevant := p.whole.Irrelevant()
	p.timers = p.whole.Timers()
	p.harmless = slices.Clone(p.timers)
	for level, isTimer := range p.timers {
		p.timers[level], p.harmless[level] = isTimer && !irrelevant[level], isTimer && irrelevant[level]
	}
	p.relevant = p.whole.Hiding(irrelevant)
	p.wanderers = p.relevant.Wanderers()
	p.untimed, p.controls = p.relevant.Hiding(p.timers), p.relevant.Controls(p.timers)
}

// unladen hides the limit on carrying, and the things that mattered only for that.
func unladen(system *symbolic.System) *symbolic.System {
	loads := system.Loads()
	if !loads.Any() {
		return system
	}
	system = system.Hiding(loads)
	return system.Hiding(system.Irrelevant())
}

func (p *prover) loosestSystem() *symbolic.System {
	if p.loosest == nil {
		p.loosest = unladen(p.untimed)
	}
	return p.loosest
}

// briefSystem keeps the shortest timers, for as long as they cost the diagrams little.
func (p *prover) briefSystem() *symbolic.System {
	const fewValues = 16
	for _, hidden := range p.longestTimers() {
		values := 0
		for level, isTimer := range p.timers {
			if isTimer && !hidden[level] {
				values += len(p.store.Values(level))
			}
		}
		switch {
		case p.brief != nil:
		case values == 0:
			p.brief = p.untimed
		case values <= fewValues:
			p.brief = p.relevant.Hiding(hidden)
		}
	}
	return p.brief
}

// longestTimers marks no timer, then the longest, and so on up to all.
func (p *prover) longestTimers() []diagram.Levels {
	marked := make(diagram.Levels, len(p.timers))
	series := []diagram.Levels{slices.Clone(marked)}
	for !slices.Equal(marked, p.timers) {
		longest := 0
		for level, isTimer := range p.timers {
			if isTimer && !marked[level] {
				longest = max(longest, len(p.store.Values(level)))
			}
		}
		for level, isTimer := range p.timers {
			marked[level] = isTimer && len(p.store.Values(level)) >= longest
		}
		series = append(series, slices.Clone(marked))
	}
	return series
}

// solvedModels lists those of brief, untimed and loosest that are solved, in that order.
func (p *prover) solvedModels() (solved []*symbolic.Model) {
	for _, system := range []*symbolic.System{p.brief, p.untimed, p.loosest} {
		if model := p.models[system]; model.Solved() && !slices.Contains(solved, model) {
			solved = append(solved, model)
		}
	}
	return solved
}

func (p *prover) planner(system *symbolic.System) *planner.Planner {
	if p.planners[system] == nil {
		p.planners[system] = planner.New(system, p.timers, p.wanderers)
	}
	return p.planners[system]
}

func (p *prover) model(system *symbolic.System) *symbolic.Model {
	if p.models[system] == nil {
		p.models[system] = system.NewModel()
	}
	return p.models[system]
}
