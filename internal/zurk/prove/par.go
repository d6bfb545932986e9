package prove

import (
	"playproof/internal/game"
	"playproof/internal/zurk/planner"
)

// refine seeks a shortest win, by abstractions of so many states at most.
func (p *prover) refine(states int) {
	limit := planner.Unbounded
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
