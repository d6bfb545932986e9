package prove

import (
	"slices"

	"playproof/internal/zurk/diagram"
	"playproof/internal/zurk/symbolic"
	"playproof/internal/zurk/wdl"
	"playproof/internal/zurk/world"
)

func hasDoom(w *world.World) bool {
	return slices.ContainsFunc(w.Clauses, hasOwnDoom)
}

func hasOwnDoom(clause *world.Clause) bool {
	return clause.Statement(wdl.Doom) != nil
}

// forOpenErrors calls do with each clause whose "error" may or may not be reachable.
func (p *prover) forOpenErrors(do func(clause *world.Clause)) {
	if p.AllErrors {
		return
	}
	open := 0
	for _, clause := range p.World.Clauses {
		if clause.Statement(wdl.Error) == nil || p.closedErrors[clause.ID] {
			continue
		}
		do(clause)
		if !p.closedErrors[clause.ID] {
			open++
		}
	}
	p.AllErrors = open == 0
}

func (p *prover) searchForErrors() {
	p.attempt(patience, func() {
		p.forOpenErrors(func(clause *world.Clause) {
			outcome := p.planner(p.whole).AnyWay(p.whole.Start, p.whole.ErrorGoal(clause.ID), firstExpansions)
			p.closedErrors[clause.ID] = outcome.Impossible
			p.takeError(p.whole, outcome.Trail, clause)
		})
	})
}

func (p *prover) takeError(system *symbolic.System, trail []diagram.State, clause *world.Clause) {
	fails := func(machine *world.Machine, result world.Result) bool {
		return result == world.Failed && machine.StoppedAt == clause.Statement(wdl.Error)
	}
	if path, found := p.pathAlong(p.Task, system, trail, fails); found {
		p.Errors, p.closedErrors[clause.ID] = append(p.Errors, path), true
		p.shorten(p.Task, &p.Errors[len(p.Errors)-1], fails)
	}
}

// findCoverage goes from the system that hides most to the one that hides nothing,
// for as long as that is quick. Each may show more that can never happen.
func (p *prover) findCoverage() {
	if p.exactCoverage || !p.attempt(patience, func() { p.cover(p.loosestSystem()) }) || p.exactCoverage {
		return
	}
	if p.untimed != p.loosest && !p.attempt(patience/2, func() { p.cover(p.untimed) }) || p.exactCoverage {
		return
	}
	if !p.timers.Any() && p.harmless.Any() && !p.attempt(patience, func() { p.cover(p.whole.Hiding(p.harmless)) }) {
		return
	}
	work := int64(patience / 2)
	if p.timers.Any() || p.harmless.Any() {
		work /= 4
	}
	p.attempt(work, func() { p.cover(p.whole) })
}

func (p *prover) cover(system *symbolic.System) {
	model := p.model(system)
	model.Explore()
	coverage := model.Coverage(p.commands.spare)
	p.Coverage = &coverage
	if system == p.whole {
		p.Counted, p.exactCoverage = model.Count(), true
	}
	p.forOpenErrors(func(clause *world.Clause) {
		if coverage.Failed[clause.ID] {
			p.takeError(system, model.Way(system.ErrorGoal(clause.ID)), clause)
		} else {
			p.closedErrors[clause.ID] = true
		}
	})
}

// finishErrors spends what is left, if it is not known whether any error can be reached.
func (p *prover) finishErrors() {
	for _, system := range []*symbolic.System{p.untimed, p.whole} {
		if !p.AllErrors && p.Errors == nil {
			p.attempt(unlimited, func() { p.cover(system) })
		}
	}
}
