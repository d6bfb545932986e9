package prove

import (
	"slices"

	"playproof/internal/game"
)

var countedFacts = []string{game.Positions, game.LostPositions}

// count settles the facts that count positions, if they are wanted and the diagrams are quick.
func (p *prover) count() {
	if !p.lacksCounts() || !p.attempt(unlimited, p.translate) {
		return
	}
	p.attempt(patience, func() {
		model := p.model(p.whole)
		model.Solve()
		p.Counts = map[string]float64{game.Positions: model.Count(), game.LostPositions: model.CountDead()}
	})
}

func (p *prover) lacksCounts() bool {
	return p.Counts == nil && slices.ContainsFunc(countedFacts, p.Wants)
}

func (r *reporter) counts() {
	for _, fact := range countedFacts {
		if r.Wants(fact) && r.Counts != nil {
			r.report.Settle(fact, min(r.Counts[fact], game.MostCounted))
		} else if r.Wants(fact) {
			r.report.LeaveUnsettled(fact, r.Stop)
		}
	}
}
