package prove

import (
	"cmp"
	"context"
	"slices"

	"playproof/internal/game"
	"playproof/internal/moves"
	"playproof/internal/puzzlescript/prove/analysis"
	"playproof/internal/puzzlescript/prove/sliced"
	"playproof/internal/search"
)

func (p *proof) wantsExploring() bool {
	return !p.request.SolutionOnly && slices.ContainsFunc([]string{game.HasDeadEnds, moves.Positions, moves.ShortestSolutions}, p.request.Wants)
}

// explore lists every position of a winnable level, for its dead ends and its counts.
func (p *proof) explore(program *sliced.Program) {
	var result search.Result
	if p.report.Optimal { // If not, the budget did not even stretch to the depth of par.
		result = p.list(program, search.Explore)
	}
	if result.Reached(doubtful) {
		program, result = p.compile(analysis.Whole(program.Reach)), search.Result{}
		if program != nil {
			result = p.list(program, search.Explore)
		}
	}
	p.warnOfDoubt(program, result)
	p.warnOfEndless(result)
	if !result.Listed {
		p.report.DeadEnds = &game.DeadEnds{Verdict: game.DeadEndsUnknown}
		p.report.LeaveUnsettled(moves.Positions, p.report.Stop)
		p.report.LeaveUnsettled(moves.ShortestSolutions, p.report.Stop)
		return
	}
	p.report.DeadEnds = result.DeadEnds(func(path search.Path) string { return p.plain.Spell(path) })
	p.report.Settle(moves.ShortestSolutions, wholeNumber(result.ShortestWins))
	p.countPositions(program, result)
}

func (p *proof) list(program *sliced.Program, run func(context.Context, search.Space, game.Budget) search.Result) search.Result {
	result := run(p.ctx, p.space(program, everything), p.budget(program))
	p.report.States += result.States
	p.report.Stop = cmp.Or(result.Stop, p.timeUp())
	return result
}

// countPositions counts whole grids, which takes another search if a program leaves some changes out.
func (p *proof) countPositions(program *sliced.Program, result search.Result) {
	if program.Lossy {
		whole := p.compile(analysis.Whole(program.Reach))
		result = search.Result{}
		if whole != nil {
			result = p.list(whole, search.List)
		}
	}
	switch {
	case result.Reached(chance): // The decoration is left to chance, so there is no count to give.
	case !result.Listed:
		p.report.LeaveUnsettled(moves.Positions, p.report.Stop)
	case result.Reached(endless):
		p.report.Settle(moves.Positions, int(result.States)-1)
	default:
		p.report.Settle(moves.Positions, int(result.States))
	}
}

// wholeNumber is a count as a fact gives it: an int, for as long as that is exact.
func wholeNumber(count float64) any {
	if count < 1<<53 {
		return int(count)
	}
	return count
}
