package prove

import (
	"slices"

	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/prove/symbolic"
	"playproof/internal/games/zurk/wdl"
	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/diagram"
)

// coverageFindings is what was proved of errors, and of what never happens.
type coverageFindings struct {
	// Errors holds a path to each "error" statement that was reached. AllErrors
	// means that no other can be.
	Errors    []model.Path
	AllErrors bool
	// Coverage, unless nil, marks at least the rooms that the player can be in, even
	// as the game ends, and the clauses that can run: in a command, though it be
	// refused, or in the description of the player's room or of an object nearby.
	Coverage *symbolic.Coverage
	// Counted is how many states there are in all, if the diagrams found that out.
	Counted float64
}

// coverageSearch finds the errors that can be reached, and the rooms and clauses that cannot.
type coverageSearch struct {
	*shared
	coverageFindings
	// exactCoverage means that Coverage marks nothing that cannot happen.
	exactCoverage bool
	// closedErrors marks the clauses whose "error" is known to be reached, or not to be.
	closedErrors map[int]bool
}

func hasDoom(w *world.World) bool {
	return slices.ContainsFunc(w.Clauses, hasOwnDoom)
}

func hasOwnDoom(clause *world.Clause) bool {
	return clause.Statement(wdl.Doom) != nil
}

// forOpenErrors calls do with each clause whose "error" may or may not be reachable.
func (p *coverageSearch) forOpenErrors(do func(clause *world.Clause)) {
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

func (p *coverageSearch) searchForErrors() {
	p.Attempt(model.MethodWork, func() {
		p.forOpenErrors(func(clause *world.Clause) {
			outcome := p.Planner(p.Whole).AnyWay(p.Whole.Start, p.Whole.ErrorGoal(clause.ID), model.FirstExpansions)
			p.closedErrors[clause.ID] = outcome.Impossible
			p.takeError(p.Whole, outcome.Trace, clause)
		})
	})
}

func (p *coverageSearch) takeError(system *symbolic.System, trace []diagram.State, clause *world.Clause) {
	fails := func(machine *world.Machine, result world.Result) bool {
		return result == world.Failed && machine.StoppedAt == clause.Statement(wdl.Error)
	}
	if path, found := p.PathAlong(p.Task, system, trace, fails); found {
		p.Errors, p.closedErrors[clause.ID] = append(p.Errors, path), true
		p.finders.Shorten(p.Task, &p.Errors[len(p.Errors)-1], fails)
	}
}

// findCoverage goes from the system that hides most to the one that hides nothing,
// for as long as that is quick. Each may show more that can never happen.
func (p *coverageSearch) findCoverage() {
	if p.exactCoverage || !p.Attempt(model.MethodWork, func() { p.cover(p.LoosestSystem()) }) || p.exactCoverage {
		return
	}
	if p.Untimed != p.Loosest && !p.Attempt(model.MethodWork/2, func() { p.cover(p.Untimed) }) || p.exactCoverage {
		return
	}
	if !p.Timers.Any() && p.Harmless.Any() && !p.Attempt(model.MethodWork, func() { p.cover(p.Whole.Hiding(p.Harmless)) }) {
		return
	}
	work := int64(model.MethodWork / 2)
	if p.Timers.Any() || p.Harmless.Any() {
		work /= 4
	}
	p.Attempt(work, func() { p.cover(p.Whole) })
}

func (p *coverageSearch) cover(system *symbolic.System) {
	sets := p.Model(system)
	sets.Explore()
	coverage := sets.Coverage(p.Commands.Spare)
	p.Coverage = &coverage
	if system == p.Whole {
		p.Counted, p.exactCoverage = sets.Count(), true
	}
	p.forOpenErrors(func(clause *world.Clause) {
		if coverage.Failed[clause.ID] {
			p.takeError(system, sets.Way(system.ErrorGoal(clause.ID)), clause)
		} else {
			p.closedErrors[clause.ID] = true
		}
	})
}

// finishErrors spends what is left, if it is not known whether any error can be reached.
func (p *coverageSearch) finishErrors() {
	for _, system := range []*symbolic.System{p.Untimed, p.Whole} {
		if !p.AllErrors && p.Errors == nil {
			p.Attempt(model.Unlimited, func() { p.cover(system) })
		}
	}
}
