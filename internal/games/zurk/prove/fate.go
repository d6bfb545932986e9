package prove

import (
	"slices"

	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/prove/planner"
	"playproof/internal/games/zurk/prove/symbolic"
	"playproof/internal/games/zurk/world"
)

// fateOf searches a little, if it must.
func (p *causeSearch) fateOf(system *symbolic.System, state world.State) model.Fate {
	if known := p.QuickFate(system, state); known != model.Undecided {
		return known
	} else if p.resumesWin(state) {
		return model.Alive
	}
	searcher, start := p.Planner(system), system.Encode(state)
	outcome := searcher.AnyWin(start, planner.Guidance{Expansions: model.FirstExpansions / 16})
	if !outcome.Decided() && p.winsAsModelDoes(state) {
		return model.Alive
	} else if !outcome.Decided() {
		outcome = searcher.AnyWin(start, planner.Guidance{Expansions: model.FirstExpansions, Route: p.restOfRoute(searcher, state)})
	}
	if !outcome.Decided() {
		outcome = searcher.ShortestWin(start, planner.Unbounded, firstAbstraction/2, func(int) {})
	}
	switch {
	case outcome.Trace != nil:
		return model.Alive
	case outcome.Impossible:
		return model.Dead
	}
	return model.Undecided
}

// resumesWin reports whether the known win, from some point on, wins from a state too.
func (p *causeSearch) resumesWin(state world.State) bool {
	for i := range p.Best() {
		p.Store.Work(model.CommandWork * 4)
		if _, result := p.Play(state, p.Best()[i:]); result == world.Won {
			return true
		}
	}
	return false
}

// winsAsModelDoes tries in the real game the win that a looser system has from a state.
func (p *causeSearch) winsAsModelDoes(state world.State) bool {
	solved := p.SolvedModels()
	if len(solved) == 0 || !solved[0].CanWin(state) {
		return false
	}
	easier := p.AsIn(solved[0].System, state)
	path, found := p.PathAlong(easier.Task, easier.System, solved[0].WayFrom(state), model.IsWin)
	if found {
		p.finders.ShortenWin(easier.Task, &path)
	}
	_, result := p.Play(state, path)
	return result == world.Won
}

// restOfRoute is the route of the known win, from its point that is most like a state.
func (p *causeSearch) restOfRoute(searcher *planner.Planner, state world.State) []planner.Waypoint {
	task, machine := p.Task, p.MachineAt(p.Start)
	rest, fewest := p.Best(), len(state)+1
	for i, command := range p.Best() {
		if count := len(model.Differences(state, machine.State)); count < fewest {
			task.Start, rest, fewest = slices.Clone(machine.State), p.Best()[i:], count
		}
		machine.Do(command)
	}
	return p.Route(searcher, task, rest)
}

// Fate implements Judge.
func (p *causeSearch) Fate(state world.State) model.Fate { return p.fateOf(p.Relevant, state) }
