package model

import (
	"context"
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/games/zurk/prove/planner"
	"playproof/internal/games/zurk/prove/symbolic"
	"playproof/internal/prove/diagram"
	"playproof/internal/prove/proof"
)

// Systems is a world as relations, with more or less of it hidden, and the budget
// for working on them.
type Systems struct {
	Task
	Context  context.Context
	Commands *CommandList

	Store *diagram.Store
	// Whole hides nothing. Relevant hides what no win depends on, and so has the same
	// wins and dead ends. Untimed hides the timers too, and so may have more wins.
	// Once they are needed, Brief hides only the long timers, and Loosest hides all
	// of them and the limit on carrying as well.
	Whole, Relevant, Brief, Untimed, Loosest *symbolic.System
	// Timers are those that a win depends on, and Harmless the others.
	Timers, Harmless, Controls, Wanderers diagram.Variables
	planners                              map[*symbolic.System]*planner.Planner
	Models                                map[*symbolic.System]*symbolic.Model

	// Meter is the root, and turn the share of the attempt under way.
	Meter, turn *proof.Meter
	// work and Bytes are what the store has spent.
	work, Bytes int64
	// Stop is why the whole budget ran out, and not one method's share.
	Stop game.Stop
}

// NewSystems lists a task's commands. The relations wait for Translate.
func NewSystems(ctx context.Context, task Task) *Systems {
	p := &Systems{Task: task, Context: ctx}
	if p.Commands, p.Stop = newCommandList(ctx, task); p.Commands != nil {
		p.Budget.Memory -= p.Commands.bytes()
	}
	// Work is not states, so there is no progress to tell of.
	p.Meter = proof.NewMeter(ctx, game.Budget{Memory: p.Budget.Memory, States: p.Budget.States})
	return p
}

// Translate makes the relations, unless that is done.
func (p *Systems) Translate() {
	if p.Untimed != nil {
		return
	}
	p.Whole.Translate(p.Commands.Needed, p.SolutionOnly)
	p.planners, p.Models = map[*symbolic.System]*planner.Planner{}, map[*symbolic.System]*symbolic.Model{}
	irrelevant := p.Whole.Irrelevant()
	p.Timers = p.Whole.Timers()
	p.Harmless = slices.Clone(p.Timers)
	for variable, isTimer := range p.Timers {
		p.Timers[variable], p.Harmless[variable] = isTimer && !irrelevant[variable], isTimer && irrelevant[variable]
	}
	p.Relevant = p.Whole.Hiding(irrelevant)
	p.Wanderers = p.Relevant.Wanderers()
	p.Untimed, p.Controls = p.Relevant.Hiding(p.Timers), p.Relevant.Controls(p.Timers)
}

// WithoutCarryLimit hides the limit on carrying, and the things that mattered only for that.
func WithoutCarryLimit(system *symbolic.System) *symbolic.System {
	loads := system.Loads()
	if !loads.Any() {
		return system
	}
	system = system.Hiding(loads)
	return system.Hiding(system.Irrelevant())
}

// LoosestSystem hides the timers and the limit on carrying.
func (p *Systems) LoosestSystem() *symbolic.System {
	if p.Loosest == nil {
		p.Loosest = WithoutCarryLimit(p.Untimed)
	}
	return p.Loosest
}

// BriefSystem keeps the shortest timers, for as long as they cost the diagrams little.
func (p *Systems) BriefSystem() *symbolic.System {
	const fewValues = 16
	if p.Brief != nil {
		return p.Brief
	}
	for _, hidden := range p.LongestTimers() {
		values := 0
		for variable, isTimer := range p.Timers {
			if isTimer && !hidden[variable] {
				values += len(p.Store.Values(variable))
			}
		}
		if values > 0 && values <= fewValues {
			p.Brief = p.Relevant.Hiding(hidden)
			return p.Brief
		}
	}
	p.Brief = p.Untimed
	return p.Brief
}

// LongestTimers marks no timer, then the longest, and so on up to all.
func (p *Systems) LongestTimers() []diagram.Variables {
	marked := make(diagram.Variables, len(p.Timers))
	series := []diagram.Variables{slices.Clone(marked)}
	for !slices.Equal(marked, p.Timers) {
		longest := 0
		for variable, isTimer := range p.Timers {
			if isTimer && !marked[variable] {
				longest = max(longest, len(p.Store.Values(variable)))
			}
		}
		for variable, isTimer := range p.Timers {
			marked[variable] = isTimer && len(p.Store.Values(variable)) >= longest
		}
		series = append(series, slices.Clone(marked))
	}
	return series
}

// SolvedModels lists those of brief, untimed and loosest that are solved, in that order.
func (p *Systems) SolvedModels() (solved []*symbolic.Model) {
	for _, system := range []*symbolic.System{p.Brief, p.Untimed, p.Loosest} {
		if sets := p.Models[system]; sets.Solved() && !slices.Contains(solved, sets) {
			solved = append(solved, sets)
		}
	}
	return solved
}

// Planner searches a system one state at a time.
func (p *Systems) Planner(system *symbolic.System) *planner.Planner {
	if p.planners[system] == nil {
		p.planners[system] = planner.New(system, p.Timers, p.Wanderers)
	}
	return p.planners[system]
}

// Model holds the states of a system as sets.
func (p *Systems) Model(system *symbolic.System) *symbolic.Model {
	if p.Models[system] == nil {
		p.Models[system] = system.NewModel()
	}
	return p.Models[system]
}
