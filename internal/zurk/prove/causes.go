package prove

import (
	"slices"

	"playproof/internal/zurk/diagram"
	"playproof/internal/zurk/symbolic"
	"playproof/internal/zurk/world"
)

// findCauses takes the diagrams' answer if that comes soon, and otherwise searches.
func (p *prover) findCauses() {
	if p.Win == nil || p.AllCauses {
		return
	}
	if p.attempt(patience/2, func() { p.model(p.loosestSystem()).Solve() }) {
		p.attempt(patience/8, func() { p.model(p.untimed).Solve() })
	}
	if p.listed.coverage != nil || p.models[p.untimed].Solved() && p.timerValues() <= fewTimerValues {
		p.attempt(patience, p.causesByModel)
	}
	p.attempt(patience, p.takeListedDeadEnd)
	if p.AllCauses {
		return
	}
	p.attempt(patience/2, p.strayFromTheWin)
	p.attempt(patience/2, p.runTimersDown)
	if p.models[p.untimed].Solved() {
		p.attempt(patience, p.causesWithoutTimers)
	} else {
		p.attempt(patience/2, p.tryEachCause)
	}
}

// fewTimerValues is about as many as the diagrams take in their stride.
const fewTimerValues = 16

func (p *prover) timerValues() (values int) {
	for level, isTimer := range p.timers {
		if isTimer {
			values += len(p.store.Values(level))
		}
	}
	return values
}

// finishCauses spends what is left if no cause is known, and otherwise a fixed effort
// on making the list complete.
func (p *prover) finishCauses() {
	if p.Win == nil || p.AllCauses {
		return
	}
	work := int64(unlimited)
	if len(p.Causes) > 0 {
		work = 2 * patience
	}
	if !p.models[p.untimed].Solved() && p.timers.Any() {
		p.attempt(2*patience, p.causesWithoutTimers)
	}
	if len(p.Causes) > 0 && p.timers.Any() {
		work = patience / 4
	}
	p.attempt(work, p.causesByModel)
	if !p.AllCauses && len(p.Causes) == 0 && !p.outOfTime() {
		p.list(p.affordable(thoroughListing))
		p.attempt(patience, p.takeListedDeadEnd)
	}
}

func (p *prover) takeListedDeadEnd() {
	if path := p.listed.deadEnd; path != nil {
		if after, _ := p.play(p.Start, path); !after.Doomed {
			p.recordFatal(path)
		}
	}
}

// causesByModel finds every cause. Hidden levels cannot change whether a step is
// fatal, but can change which clause takes it; so if a witness fails it hides less.
func (p *prover) causesByModel() {
	if !p.model(p.relevant).Solve() && !hasDoom(p.World) {
		p.AllCauses = true
		return
	}
	blame := symbolic.Blame{Timers: p.timers, Controls: p.controls, Untimed: p.model(p.relevant)}
	if p.relevant.TurnsAct() {
		blame.Untimed = p.model(p.untimed)
	}
	p.AllCauses = p.witness(p.relevant, blame) || p.witness(p.whole, blame)
}

// causesWithoutTimers finds the causes that do not depend on the timers.
func (p *prover) causesWithoutTimers() {
	p.witness(p.untimed, symbolic.Blame{Untimed: p.model(p.untimed)})
}

// witness plays to each cause of a system, and reports whether all were borne out.
func (p *prover) witness(system *symbolic.System, blame symbolic.Blame) (all bool) {
	model := p.model(system)
	model.Solve()
	blame.Untimed.Solve()
	all = true
	into := func(found *[]Cause) symbolic.Witnesses {
		known := func(clause int) bool { return indexOf(*found, clause) >= 0 }
		return symbolic.Witnesses{Known: known, Found: func(clause int, before diagram.State) {
			if path, reached := p.pathAlong(p.Task, system, model.WayTo(before), nil); reached {
				p.examineNext(path, func() bool { return known(clause) })
			}
			all = all && known(clause)
		}}
	}
	model.Causes(blame, into(&p.Causes))
	model.NeedlessDooms(into(&p.NeedlessDooms))
	return all
}

// examineNext examines each command after a path that may show something new, until done.
func (p *prover) examineNext(path Path, done func() bool) {
	machine, _ := p.play(p.Start, path)
	p.tryEach(machine, func(command world.Command, result world.Result) bool {
		if result == world.Done && p.isSuspect(machine, command, len(path)+1) {
			p.examine(append(slices.Clip(path), command))
		}
		return done()
	})
}

// isSuspect reports, with no search, whether the command just run may show a cause or
// a needless "doom" that has no path of so few commands yet.
func (p *prover) isSuspect(machine *world.Machine, command world.Command, length int) bool {
	lacks := func(causes []Cause, clause int) bool {
		i := indexOf(causes, clause)
		return i < 0 || len(causes[i].Path) > length
	}
	if machine.Doomed {
		return slices.ContainsFunc(machine.Ran, func(id int) bool { return hasOwnDoom(p.World.Clauses[id]) && lacks(p.NeedlessDooms, id) }) &&
			p.quickFate(p.relevant, machine.State) != dead
	}
	isNew := lacks(p.Causes, symbolic.CauseOf(command.Verb, p.World.Clauses[machine.Ran[0]]))
	for _, turn := range p.World.Turns {
		isNew = isNew || slices.ContainsFunc(turn, func(clause *world.Clause) bool {
			return slices.Contains(machine.Ran, clause.ID) && lacks(p.Causes, clause.ID)
		})
	}
	return isNew && len(machine.Changes) > 0 && p.quickFate(p.relevant, machine.State) == dead
}

// findShortestPaths looks only for shorter ways to what is known.
func (p *prover) findShortestPaths() {
	listable := p.Counted > float64(p.States) && p.Counted <= float64(p.affordable(thoroughListing))
	if listable && !p.outOfTime() && (p.Errors != nil || p.Causes != nil || p.Win != nil && !p.Optimal) {
		p.list(0)
	}
	if p.Causes == nil && p.NeedlessDooms == nil {
		return
	}
	work := int64(briefListing)
	if p.listed.coverage != nil {
		work = unlimited
	}
	p.attempt(patience, func() {
		for _, cause := range slices.Concat(p.Causes, p.NeedlessDooms) {
			p.shortenCause(cause)
		}
	})
	p.attempt(work, p.examineNearest)
	p.attempt(patience, p.takeListedDeadEnd)
}

// shortenCause proposes a shorter path that ends in the same clause, and examines that.
func (p *prover) shortenCause(cause Cause) {
	end, _ := p.play(p.Start, cause.Path)
	outer, path := end.Ran[0], cause.Path
	arrived := func(machine *world.Machine, result world.Result) bool {
		if result != world.Done || machine.Doomed != end.Doomed || machine.Ran[0] != outer && !cause.ByTurn {
			return false
		} else if (cause.ByTurn || end.Doomed) && !slices.Contains(machine.Ran, cause.Clause) {
			return false
		} else if isDead := p.quickFate(p.relevant, machine.State) == dead; end.Doomed || !isDead {
			return end.Doomed && !isDead
		}
		before := p.machineAt(machine.State)
		before.Undo(machine.Changes)
		return p.quickFate(p.relevant, before.State) != dead
	}
	// Without the sets, to test every step of a Turn's path would take too long.
	if arrived(end, world.Done) && (!cause.ByTurn || p.models[p.relevant].Solved()) {
		p.shorten(p.Task, &path, arrived)
		p.examine(path)
	}
}
