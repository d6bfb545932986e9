package prove

import (
	"playproof/internal/games/game"
	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/prove/planner"
)

// refine seeks a shortest win, by abstractions of at most the given states.
func (p *winSearch) refine(states int) { p.refineBelow(planner.Unbounded, states) }

// winInTime is refine for a world with a deadline, which rules out all the longer wins.
func (p *winSearch) winInTime(states int) {
	if !p.Timers.Any() {
		return
	}
	if horizon := p.Planner(p.Relevant).Horizon(p.Relevant.Start, states); horizon < planner.Unbounded {
		p.refineBelow(horizon, states)
	}
}

// refineBelow takes it as known that some win is shorter than the limit, if there is any.
func (p *winSearch) refineBelow(limit, states int) {
	if p.Won() {
		limit = len(p.Best())
	}
	outcome := p.Planner(p.Relevant).ShortestWin(p.Relevant.Start, limit, states, func(bound int) {
		if bound < planner.Unbounded {
			p.RuleOutBelow(bound)
		}
	})
	if outcome.Trace != nil || !p.Won() {
		p.takeOutcome(outcome)
	}
}

// findPar gives up after a fixed effort, since a win that is not the shortest is no fault.
func (p *winSearch) findPar() {
	const states = 1 << 20
	if p.Won() && !p.Optimal() && !p.AnyWin {
		p.Attempt(model.MethodWork, func() { p.refine(states) })
	}
	if p.SolutionOnly && p.Wants(game.Par) {
		p.finishPar()
	}
}

func (p *winSearch) finishPar() {
	if p.Won() && !p.Optimal() {
		p.Attempt(model.Unlimited, func() { p.refine(planner.Unbounded) })
	}
}
