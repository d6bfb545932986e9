package prove

import (
	"playproof/internal/game"
	"playproof/internal/zurk/symbolic"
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
	solve := func(system func() *symbolic.System) bool {
		return p.attempt(work, func() { p.model(system()).Solve() })
	}
	solved := solve(p.loosestSystem) && solve(func() *symbolic.System { return p.untimed })
	if solved && p.attempt(work, func() { p.briefSystem() }) && p.brief == p.relevant || p.listed.coverage != nil {
		p.attempt(max(work, patience/2), p.causesByModel)
	}
}

// probe makes the most of the systems that have been solved.
func (p *prover) probe() {
	if !p.models[p.untimed].Solved() {
		p.attempt(patience/4, p.tryEachCause)
		p.attempt(2*patience, func() { p.strayFromTheWin(2) })
		if p.models[p.loosest].Solved() {
			p.attempt(patience, func() { p.causesWithoutTimers(p.loosest) })
		}
		return
	}
	p.attempt(2*patience, func() { p.causesWithoutTimers(p.untimed) })
	if p.timers.Any() {
		p.attempt(patience, p.ruleOutOtherCauses)
	}
	if !p.AllCauses && p.brief != p.untimed && p.brief != p.relevant {
		p.attempt(patience, func() { p.witness(p.briefSystem(), p.blaming(p.untimed)) })
	}
	if !p.AllCauses {
		p.attempt(patience/4, func() { p.strayFromTheWin(2) })
	}
}

// finishCauses spends a fixed effort on making the list complete. It spends all that
// is left if no cause is known, or if dead ends were asked about.
func (p *prover) finishCauses() {
	if p.Win == nil || p.AllCauses {
		return
	}
	if solved := len(p.solvedModels()); !p.models[p.untimed].Solved() {
		p.tryModels(patience)
		if !p.AllCauses && len(p.solvedModels()) > solved {
			p.probe()
		}
	}
	switch {
	case p.AllCauses:
	case len(p.Causes) == 0 || p.Wants(game.HasDeadEnds):
		p.attempt(unlimited, p.causesByModel)
	case p.models[p.relevant].Solved():
		p.attempt(4*patience, p.causesByModel)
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
	blame := p.blaming(p.relevant)
	if p.relevant.TurnsAct() {
		blame = p.blaming(p.untimed)
	}
	p.AllCauses = p.witness(p.relevant, blame) || p.witness(p.whole, blame)
}

func (p *prover) blaming(untimed *symbolic.System) symbolic.Blame {
	return symbolic.Blame{Controls: p.controls, Untimed: p.model(untimed)}
}

// ruleOutOtherCauses completes the list without the sets of the relevant system. That
// works under a deadline, where a step that only loses time is always the Turn's doing.
func (p *prover) ruleOutOtherCauses() {
	p.AllCauses = p.rulesOutAllBut(p.isCause, func(clause int) bool { return indexOf(p.NeedlessDooms, clause) >= 0 })
}

func (p *prover) rulesOutAllBut(isCause, isNeedless func(clause int) bool) bool {
	timersOnly := p.model(p.relevant.Keeping(p.timers))
	timersOnly.Solve()
	return p.model(p.relevant).RulesOutOthers(p.blaming(p.untimed), append(p.solvedModels(), timersOnly), isCause, isNeedless)
}

// causesWithoutTimers finds the causes that do not depend on the timers.
func (p *prover) causesWithoutTimers(untimed *symbolic.System) {
	p.witness(untimed, symbolic.Blame{Untimed: p.model(untimed)})
}
