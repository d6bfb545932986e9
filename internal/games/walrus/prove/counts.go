package prove

import (
	"playproof/internal/games/game"
	"playproof/internal/games/walrus/world"
)

var counted = []string{game.ShortestSolutions, game.Positions, game.LostPositions}

// count settles those of the counts that are asked of a winnable level.
func (p *prover) count(m *Model, request game.Request, report *game.Report) {
	alone := m.From.Girl == world.Nowhere || m.From.Won
	settle := func(fact string, count float64, stop game.Stop) {
		if request.Wants(fact) && stop != "" {
			report.LeaveUnsettled(fact, stop)
		} else if request.Wants(fact) {
			report.Settle(fact, int(min(count, game.MostCounted)))
		}
	}
	switch {
	case alone || !report.Optimal:
		settle(game.ShortestSolutions, 1, report.Stop)
	case request.Wants(game.ShortestSolutions):
		// The bounds keep every win that is within the limit, and so all that are at par.
		atPar := p.explore(m, report.Cost, p.meter.Left())
		settle(game.ShortestSolutions, atPar.ShortestWins, atPar.Stop)
	}
	switch {
	case alone:
		settle(game.Positions, float64(report.Cost), "")
		settle(game.LostPositions, 0, "")
	case request.Wants(game.Positions) || request.Wants(game.LostPositions):
		all := p.explore(m, census, p.meter.Left())
		settle(game.Positions, float64(all.States), all.Stop)
		settle(game.LostPositions, float64(all.Lost), all.Stop)
	}
}
