package prove

import (
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/prove/symbolic"
	"playproof/internal/games/zurk/world"
)

// Cause is a place in the file, with a path whose last command shows its fault.
type Cause struct {
	// Clause is numbered by symbolic.CauseOf, or is the clause of a "doom".
	Clause int
	Span   diag.Span
	ByTurn bool
	Path   model.Path
	// NearestAlive, unless nil, is a state that can be won and is most like the dead end.
	NearestAlive world.State
}

// causeFindings is what was proved of dead ends.
type causeFindings struct {
	// Causes are those of dead ends, the shortest path first, and NeedlessDooms the
	// "doom" statements that can leave a win. AllCauses means that no cause is left out.
	Causes, NeedlessDooms []Cause
	AllCauses             bool
}

// causeSearch finds the causes of dead ends, and is the Judge of what finders suspect.
type causeSearch struct {
	*shared
	causeFindings
}

// findCauses takes the diagrams' answer if that comes soon, and otherwise probes.
func (p *causeSearch) findCauses() {
	if !p.Won() || p.AllCauses {
		return
	}
	p.tryModels(model.MethodWork / 8)
	p.Attempt(model.MethodWork, p.takeListedDeadEnd)
	for _, method := range []func(){
		func() { p.Attempt(model.MethodWork/4, func() { p.finders.StrayFromTheWin(1) }) },
		func() { p.Attempt(model.MethodWork/2, p.finders.RunTimersDown) },
		func() { p.tryModels(model.MethodWork / 2) },
		p.probe,
	} {
		if !p.AllCauses {
			method()
		}
	}
}

// tryModels solves harder and harder systems, for as long as each keeps within the given work.
func (p *causeSearch) tryModels(work int64) {
	solve := func(system func() *symbolic.System) bool {
		return p.Attempt(work, func() { p.Model(system()).Solve() })
	}
	solved := solve(p.LoosestSystem) && solve(func() *symbolic.System { return p.Untimed })
	if solved && p.Attempt(work, func() { p.BriefSystem() }) && p.Brief == p.Relevant || p.listed.coverage != nil {
		p.Attempt(max(work, model.MethodWork/2), p.causesByModel)
	}
}

// probe makes the most of the systems that have been solved.
func (p *causeSearch) probe() {
	if !p.Models[p.Untimed].Solved() {
		p.Attempt(model.MethodWork/4, p.finders.TryEachCause)
		p.Attempt(2*model.MethodWork, func() { p.finders.StrayFromTheWin(2) })
		if p.Models[p.Loosest].Solved() {
			p.Attempt(model.MethodWork, func() { p.causesWithoutTimers(p.Loosest) })
		}
		return
	}
	p.Attempt(2*model.MethodWork, func() { p.causesWithoutTimers(p.Untimed) })
	if p.Timers.Any() {
		p.Attempt(model.MethodWork, p.ruleOutOtherCauses)
	}
	if !p.AllCauses && p.Brief != p.Untimed && p.Brief != p.Relevant {
		p.Attempt(model.MethodWork, func() { p.witness(p.BriefSystem(), p.blaming(p.Untimed)) })
	}
	if !p.AllCauses {
		p.Attempt(model.MethodWork/4, func() { p.finders.StrayFromTheWin(2) })
	}
}

// finishCauses spends a fixed effort on making the list complete. It spends all that
// is left if no cause is known, or if dead ends were asked about.
func (p *causeSearch) finishCauses() {
	if !p.Won() || p.AllCauses {
		return
	}
	if solved := len(p.SolvedModels()); !p.Models[p.Untimed].Solved() {
		p.tryModels(model.MethodWork)
		if !p.AllCauses && len(p.SolvedModels()) > solved {
			p.probe()
		}
	}
	switch {
	case p.AllCauses:
	case len(p.Causes) == 0 || p.Wants(game.HasDeadEnds):
		p.Attempt(model.Unlimited, p.causesByModel)
	case p.Models[p.Relevant].Solved():
		p.Attempt(4*model.MethodWork, p.causesByModel)
	case p.Models[p.Untimed].Solved():
		p.Attempt(model.MethodWork/4, p.causesByModel)
	}
	if !p.AllCauses && len(p.Causes) == 0 && !p.OutOfTime() {
		p.list(p.affordable(thoroughListing))
		p.Attempt(model.MethodWork, p.takeListedDeadEnd)
	}
}

func (p *causeSearch) takeListedDeadEnd() {
	if path := p.listed.deadEnd; path != nil {
		if after, _ := p.Play(p.Start, path); !after.Doomed {
			p.recordFatal(path)
		}
	}
}

// causesByModel finds every cause. Hidden variables cannot change whether a step is
// fatal, but can change which clause takes it; so if a witness fails it hides less.
func (p *causeSearch) causesByModel() {
	if !p.Model(p.Relevant).Solve() && !hasDoom(p.World) {
		p.AllCauses = true
		return
	}
	blame := p.blaming(p.Relevant)
	if p.Relevant.TurnsAct() {
		blame = p.blaming(p.Untimed)
	}
	p.AllCauses = p.witness(p.Relevant, blame) || p.witness(p.Whole, blame)
}

func (p *causeSearch) blaming(untimed *symbolic.System) symbolic.Blame {
	return symbolic.Blame{Controls: p.Controls, Untimed: p.Model(untimed)}
}

// ruleOutOtherCauses completes the list without the sets of the relevant system. That
// works under a deadline, where a step that only loses time is always the Turn's doing.
func (p *causeSearch) ruleOutOtherCauses() {
	p.AllCauses = p.rulesOutAllBut(p.IsCause, func(clause int) bool { return indexOf(p.NeedlessDooms, clause) >= 0 })
}

func (p *causeSearch) rulesOutAllBut(isCause, isNeedless func(clause int) bool) bool {
	timersOnly := p.Model(p.Relevant.Keeping(p.Timers))
	timersOnly.Solve()
	return p.Model(p.Relevant).RulesOutOthers(p.blaming(p.Untimed), append(p.SolvedModels(), timersOnly), isCause, isNeedless)
}

// causesWithoutTimers finds the causes that do not depend on the timers.
func (p *causeSearch) causesWithoutTimers(untimed *symbolic.System) {
	p.witness(untimed, symbolic.Blame{Untimed: p.Model(untimed)})
}
