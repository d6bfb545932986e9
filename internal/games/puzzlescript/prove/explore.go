package prove

import (
	"cmp"
	"context"
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/prove/search"
)

// searcher is one of the searches of package search that go breadth first.
type searcher func(context.Context, search.Space, game.Budget) search.Result

// settleFacts proves what else is asked of a winnable level. Whoever asks for dead
// ends is told of the positions and the shortest solutions too.
func (p *prover) settleFacts(program *sliced.Program) {
	wants := p.request.Wants
	var explored search.Result
	if wants(game.HasDeadEnds) {
		explored, program = p.list(program, everything, search.Explore)
		p.warnOfDoubt(program, explored, nil)
		p.warnOfEndless(explored)
		p.report.DeadEnds = &game.DeadEnds{Verdict: game.DeadEndsUnknown}
		if explored.Listed {
			p.report.DeadEnds = explored.DeadEnds(func(path search.Path) string { return p.Notation.Spell(path) })
		}
	}
	if wants(game.HasDeadEnds) || wants(game.ShortestSolutions) {
		counted := explored
		if counted.ShortestWins == 0 {
			counted, program = p.list(program, hopeful, search.CountShortest)
		}
		p.settleCount(game.ShortestSolutions, int64(min(counted.ShortestWins, game.MostCounted)), counted.ShortestWins > 0)
	}
	if slices.ContainsFunc([]string{game.HasDeadEnds, game.Positions, game.LostPositions}, wants) {
		p.countPositions(program, explored)
	}
}

// countPositions counts whole grids. That takes a search of its own, unless one
// has just explored a program that leaves no change out.
func (p *prover) countPositions(program *sliced.Program, result search.Result) {
	wantsLost := p.request.Wants(game.LostPositions)
	if !p.request.Wants(game.HasDeadEnds) || program.Lossy && result.Listed {
		run := search.List
		if wantsLost {
			run = search.Explore
		}
		result, _ = p.listWhole(program, everything, run)
	}
	if result.Reached(chance) && p.report.DeadEnds != nil && p.report.DeadEnds.Verdict != game.DeadEndsUnknown {
		return // Only the decoration is left to chance, so nothing is in doubt, but there is no count to give.
	}
	if result.Reached(endless) { // A move that never ends reaches no position.
		result.States, result.Lost = result.States-1, result.Lost-1
	}
	p.settleCount(game.Positions, result.States, result.Listed)
	if wantsLost {
		p.settleCount(game.LostPositions, result.Lost, result.Listed && result.Stop == "")
	}
}

func (p *prover) settleCount(fact string, count int64, known bool) {
	if known {
		p.report.Settle(fact, int(count))
	} else {
		p.report.LeaveUnsettled(fact, p.report.Stop)
	}
}

// list runs a search on a program or, if that leaves out too much, on the whole
// one. It also returns the program that the result is of.
func (p *prover) list(program *sliced.Program, wanted extent, run searcher) (search.Result, *sliced.Program) {
	if !p.report.Optimal {
		return search.Result{}, program // The budget did not even stretch to the depth of par.
	}
	result := run(p.ctx, p.space(program, wanted), p.budget(program))
	p.report.States += result.States
	p.report.Stop = cmp.Or(result.Stop, p.report.Stop)
	if !result.Listed {
		p.report.Stop = cmp.Or(p.timeUp(), p.report.Stop)
	}
	if result.Reached(doubtful) {
		return p.listWhole(program, wanted, run)
	}
	return result, program
}

func (p *prover) listWhole(program *sliced.Program, wanted extent, run searcher) (search.Result, *sliced.Program) {
	whole := p.compile(analysis.Whole(program.Reach))
	if whole == nil {
		return search.Result{}, program
	}
	return p.list(whole, wanted, run)
}
