package prove

import (
	"playproof/internal/game"
	"playproof/internal/zurk/planner"
)

// refine seeks a shortest win, by abstractions of so many states at most.
func (p *prover) refine(states int) { p.refineBelow(planner.Unbounded, states) }

// winInTime is refine for a world with a deadline, which rules out all the longer wins.
func (p *prover) winInTime(states int) {
	if !p.timers.Any() {
		return
	}
	if horizon := p.planner(p.relevant).Horizon(p.relevant.Start, states); horizon < planner.Unbounded {
		p.refineBelow(horizon, states)
	}
}

// refineBelow takes it as known that some win is shorter than the limit, if there is any.
func (p *prover) refineBelow(limit, states int) {
	if p.Win != nil {
		limit = len(p.Win)
	}
	outcome := p.planner(p.relevant).ShortestWin(p.relevant.Start, limit, states, func(bound int) {
		if bound < planner.Unbounded {
			p.raiseBound(bound)
		}
	})
	if outcome.Trail != nil || p.Win == nil {
		p.takeOutcome(outcome)
	}
}

// findPar gives up after a fixed effort, since a win that is not the shortest is no fault.
func (p *prover) findPar() {
	const states = 1 << 20
	if p.Win != nil && !p.Optimal && !p.AnyWin {
		p.attempt(patience, func() { p.refine(states) })
	}
	if p.SolutionOnly && p.Wants(game.Par) {
		p.finishPar()
	}
}

func (p *prover) finishPar() {
	if p.Win != nil && !p.Optimal {
		p.attempt(unlimited, func() { p.refine(planner.Unbounded) })
	}
}
