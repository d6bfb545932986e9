package prove

import (
	"slices"

	"playproof/internal/game"
	"playproof/internal/search"
)

var countedFacts = []string{game.Positions, game.LostPositions, game.ShortestSolutions}

// count settles the facts that count, if they are wanted and that is quick.
func (p *prover) count() {
	p.Counts = map[string]float64{}
	if p.Wants(game.ShortestSolutions) && p.Win != nil {
		p.countShortest()
	}
	if !p.Wants(game.Positions) && !p.Wants(game.LostPositions) || !p.attempt(unlimited, p.translate) {
		return
	}
	p.attempt(patience, func() {
		model := p.model(p.whole)
		model.Solve()
		p.Counts[game.Positions], p.Counts[game.LostPositions] = model.Count(), model.CountDead()
	})
}

// countShortest lists every state up to the depth of par, so it is only for a small world.
func (p *prover) countShortest() {
	const effort = thoroughListing / 8
	task := p.Task
	task.SolutionOnly, task.Budget = true, task.Budget.AtMost(p.affordable(effort))
	task.Budget.Memory -= p.bytes
	_, space := newListing(task, p.commands)
	result := search.CountShortest(p.ctx, space, task.Budget)
	p.noteStop(result.Stop)
	if result.ShortestWins > 0 {
		p.Counts[game.ShortestSolutions] = result.ShortestWins
	}
}

func (p *prover) lacksCounts() bool {
	return !p.Unwinnable && slices.ContainsFunc(countedFacts, func(fact string) bool {
		_, counted := p.Counts[fact]
		return p.Wants(fact) && !counted
	})
}

func (r *reporter) counts() {
	for _, fact := range countedFacts {
		if count, counted := r.Counts[fact]; r.Wants(fact) && counted {
			r.report.Settle(fact, min(count, game.MostCounted))
		} else if r.Wants(fact) && !r.Unwinnable {
			r.report.LeaveUnsettled(fact, r.Stop)
		}
	}
}
