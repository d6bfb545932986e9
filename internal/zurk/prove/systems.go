package prove

import (
	"slices"

	"playproof/internal/zurk/diagram"
	"playproof/internal/zurk/planner"
	"playproof/internal/zurk/symbolic"
)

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
	if p.brief != nil {
		return p.brief
	}
	for _, hidden := range p.longestTimers() {
		values := 0
		for level, isTimer := range p.timers {
			if isTimer && !hidden[level] {
				values += len(p.store.Values(level))
			}
		}
		if values > 0 && values <= fewValues {
			p.brief = p.relevant.Hiding(hidden)
			return p.brief
		}
	}
	p.brief = p.untimed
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
