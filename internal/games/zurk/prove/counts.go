package prove

import (
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/prove/search"
)

var countedFacts = []string{game.Positions, game.LostPositions, game.ShortestSolutions}

// count settles the facts that count, if they are wanted and that is quick.
func (p *prover) count() {
	p.counts = map[string]float64{}
	if p.Wants(game.ShortestSolutions) && p.Won() {
		p.countShortest()
	}
	if !p.Wants(game.Positions) && !p.Wants(game.LostPositions) || !p.Attempt(model.Unlimited, p.Translate) {
		return
	}
	p.Attempt(model.MethodWork, func() {
		sets := p.Model(p.Whole)
		sets.Solve()
		p.counts[game.Positions], p.counts[game.LostPositions] = sets.Count(), sets.CountDead()
	})
}

// countShortest lists every state up to the depth of par, so it is only for a small world.
func (p *prover) countShortest() {
	const effort = thoroughListing / 8
	task := p.Task
	task.SolutionOnly, task.Budget = true, task.Budget.AtMost(p.affordable(effort))
	task.Budget.Memory -= p.Bytes
	_, space := newListing(task, p.Commands)
	result := search.CountShortest(p.Context, space, task.Budget)
	p.NoteStop(result.Stop)
	if result.ShortestWins > 0 {
		p.counts[game.ShortestSolutions] = result.ShortestWins
	}
}

func (p *prover) lacksCounts() bool {
	return !p.Unwinnable() && slices.ContainsFunc(countedFacts, func(fact string) bool {
		_, counted := p.counts[fact]
		return p.Wants(fact) && !counted
	})
}

func (r *reporter) counts() {
	for _, fact := range countedFacts {
		if count, counted := r.Counts[fact]; r.Wants(fact) && counted {
			r.report.Settle(fact, min(count, game.MostCounted))
		} else if r.Wants(fact) && !r.Unwinnable() {
			r.report.LeaveUnsettled(fact, r.Stop)
		}
	}
}
