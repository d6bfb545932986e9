package prove

import (
	"slices"

	"playproof/internal/zurk/planner"
	"playproof/internal/zurk/symbolic"
	"playproof/internal/zurk/world"
)

// fate is what is proved of a state.
type fate uint8

const (
	undecided fate = iota
	alive
	dead
)

// quickFate takes no search.
func (p *prover) quickFate(system *symbolic.System, state world.State) fate {
	exact := p.models[system]
	rulesOut := func(model *symbolic.Model) bool {
		isLooser := system == p.relevant || model.System != p.brief
		return isLooser && !model.CanWin(state)
	}
	switch {
	case exact.Solved() && exact.CanWin(state):
		return alive
	case exact.Solved(), slices.ContainsFunc(p.solvedModels(), rulesOut), !p.planner(system).MayWin(system.Encode(state)):
		return dead
	}
	return undecided
}

// fateOf searches a little, if it must.
func (p *prover) fateOf(system *symbolic.System, state world.State) fate {
	if known := p.quickFate(system, state); known != undecided {
		return known
	} else if p.resumesWin(state) {
		return alive
	}
	searcher, start := p.planner(system), system.Encode(state)
	outcome := searcher.AnyWin(start, planner.Guidance{Expansions: firstExpansions / 16})
	if !outcome.Decided() && p.winsAsModelDoes(state) {
		return alive
	} else if !outcome.Decided() {
		outcome = searcher.AnyWin(start, planner.Guidance{Expansions: firstExpansions, Route: p.restOfRoute(searcher, state)})
	}
	if !outcome.Decided() {
		outcome = searcher.ShortestWin(start, planner.Unbounded, firstAbstraction/2, func(int) {})
	}
	switch {
	case outcome.Trail != nil:
		return alive
	case outcome.Impossible:
		return dead
	}
	return undecided
}

// resumesWin reports whether the known win, from some point on, wins from a state too.
func (p *prover) resumesWin(state world.State) bool {
	for i := range p.Win {
		p.store.Work(commandWork * 4)
		if _, result := p.play(state, p.Win[i:]); result == world.Won {
			return true
		}
	}
	return false
}

// winsAsModelDoes tries in the real game the win that a looser system has from a state.
func (p *prover) winsAsModelDoes(state world.State) bool {
	solved := p.solvedModels()
	if len(solved) == 0 || !solved[0].CanWin(state) {
		return false
	}
	_, result := p.play(state, p.shortWin(p.asIn(solved[0].System, state), solved[0].WayFrom(state)))
	return result == world.Won
}

// restOfRoute is the route of the known win, from its point that is most like a state.
func (p *prover) restOfRoute(searcher *planner.Planner, state world.State) []planner.Waypoint {
	task, machine := p.Task, p.machineAt(p.Start)
	rest, fewest := p.Win, len(state)+1
	for i, command := range p.Win {
		if count := len(differences(state, machine.State)); count < fewest {
			task.Start, rest, fewest = slices.Clone(machine.State), p.Win[i:], count
		}
		machine.Do(command)
	}
	return p.route(searcher, task, rest)
}

func (p *prover) is(wanted fate, state world.State) bool {
	return p.fateOf(p.relevant, state) == wanted
}
