package prove

import (
	"slices"

	"playproof/internal/game"
	"playproof/internal/zurk/diagram"
	"playproof/internal/zurk/symbolic"
	"playproof/internal/zurk/world"
)

// findCauses takes the diagrams' answer if that comes soon, and otherwise probes.
func (p *prover) findCauses() {
	if p.Win == nil || p.AllCauses {
		return
	}
	p.tryModels(patience / 8)
	p.attempt(patience, p.takeListedDeadEnd)
	for _, method := range []func(){
		func() { p.attempt(patience/4, func() { p.strayFromTheWin(1) }) },
		func() { p.attempt(patience/2, p.runTimersDown) },
		func() { p.tryModels(patience / 2) },
		p.probe,
	} {
		if !p.AllCauses {
			method()
		}
	}
}

// tryModels solves harder and harder systems, for as long as each takes so much work at most.
func (p *prover) tryModels(work int64) {
	// fewValues is about as many as timers can have, and cost the diagrams little.
	const fewValues = 16
	values := 0
	for level, isTimer := range p.timers {
		if isTimer {
			values += len(p.store.Values(level))
		}
	}
	solved := p.attempt(work, func() { p.model(p.loosestSystem()).Solve() }) && p.attempt(work, func() { p.model(p.untimed).Solve() })
	if solved && values <= fewValues || p.listed.coverage != nil {
		p.attempt(max(work, patience/2), p.causesByModel)
	}
}

// probe makes the most of the systems that have been solved.
func (p *prover) probe() {
	if p.models[p.untimed].Solved() {
		p.attempt(patience, p.causesWithoutTimers)
	} else {
		p.attempt(patience/4, p.tryEachCause)
	}
	p.attempt(patience/4, func() { p.strayFromTheWin(2) })
}

// finishCauses spends a fixed effort on making the list complete. It spends all that
// is left if no cause is known, or if dead ends were asked about.
func (p *prover) finishCauses() {
	if p.Win == nil || p.AllCauses {
		return
	}
	if !p.models[p.untimed].Solved() {
		p.tryModels(patience)
		if !p.AllCauses && p.models[p.loosest].Solved() {
			p.probe()
		}
	}
	switch {
	case p.AllCauses:
	case len(p.Causes) == 0 || p.Wants(game.HasDeadEnds):
		p.attempt(unlimited, p.causesByModel)
	case p.models[p.untimed].Solved():
		p.attempt(patience/4, p.causesByModel)
	}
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
