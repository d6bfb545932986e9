// Package prove finds the smallest program that wins a level, or proves that none
// does; docs/internals/carrier-prover.md gives the argument.
package prove

import (
	"context"
	"fmt"

	"playproof/internal/carrier/world"
	"playproof/internal/diag"
	"playproof/internal/game"
)

// Prover answers questions about a level.
type Prover struct{ *world.Level }

// Prove implements game.Level.
func (l Prover) Prove(ctx context.Context, request game.Request) game.Report {
	meter := &meter{ctx: ctx, budget: request.Budget}
	asked := l.conceptsAsked(request)
	var shortcuts map[world.Concept]answer
	found := func(win world.Program) {
		request.Announce(win.String(), len(win))
		if shortcuts == nil {
			shortcuts = l.quickShortcuts(ctx, asked)
		}
	}
	best := l.cheapest(question{atMost: l.Limit, anyWin: request.AnyWin, found: found, known: l.known(request)}, meter)
	report := game.Report{Verdict: best.verdict}
	switch best.verdict {
	case game.Winnable:
		report.Solution, report.Cost, report.Optimal = best.program.String(), len(best.program), best.isSmallest()
		if !report.Optimal {
			report.LowerBound, report.Stop = best.atLeast, meter.stop
		}
		for _, idea := range asked {
			shortcut := l.shortcut(idea, best, shortcuts[idea], meter)
			l.reportConcept(idea, shortcut, meter.stop, &report)
		}
		if request.Wants(game.ShortestSolutions) && report.Optimal {
			l.countWins(best.program, meter, &report)
		} else if request.Wants(game.ShortestSolutions) {
			report.LeaveUnsettled(game.ShortestSolutions, meter.stop)
		}
	case game.Unwinnable:
		if !request.SolutionOnly {
			report.WhyNot = l.whyNot(meter)
		}
	case game.Unknown:
		report.Stop, report.LowerBound = meter.stop, best.atLeast
		report.Reached = fmt.Sprintf("a win needs at least %s", diag.Count(best.atLeast, "symbol"))
	}
	if l.Start != nil && l.Finish(l.Start).Status == game.Won {
		report.Problems = append(report.Problems, l.Source.Problem(diag.Warning, l.StartSpan, `the "start" program already wins, so the player has no bug to find`))
	}
	report.States = meter.states
	return report
}

// known is the author's own win, or nil.
func (l Prover) known(request game.Request) world.Program {
	if request.Known == nil {
		return nil
	}
	program, _ := l.ParseProgram(*request.Known)
	return program
}
