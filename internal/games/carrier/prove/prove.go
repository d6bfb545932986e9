// Package prove finds the smallest program that wins a level, or proves that none
// does; docs/internals/carrier-prover.md gives the argument.
package prove

import (
	"cmp"
	"context"
	"fmt"

	"playproof/internal/format/diag"
	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
	"playproof/internal/prove/proof"
)

// Prover answers questions about a level, with a finder's help unless that is nil.
type Prover struct {
	*world.Level
	NewFinder NewFinder
}

// Prove implements game.Level.
func (l Prover) Prove(ctx context.Context, request game.Request) game.Report {
	meter := proof.NewMeter(ctx, request.Budget)
	asked := l.conceptsAsked(request)
	var shortcuts map[world.Concept]answer
	found := func(solution string, cost int) {
		request.Announce(solution, cost)
		if shortcuts == nil && meter.States() > headStart {
			shortcuts = l.quickShortcuts(ctx, asked)
		}
	}
	best := l.cheapest(question{atMost: l.Limit, anyWin: request.AnyWin, found: found, known: l.known(request)}, meter)
	report := best.Report(cmp.Or(meter.Stopped(), game.OutOfStates))
	switch report.Verdict {
	case game.Winnable:
		for _, idea := range asked {
			shortcut := l.shortcut(idea, best, shortcuts[idea], meter)
			l.reportConcept(idea, shortcut, meter.Stopped(), &report)
		}
		if l.Start != nil && (request.Wants(Bugs) || !request.AnyWin && request.Budget.States == 0) {
			l.reportBugs(request, meter, &report)
		}
		if request.Wants(game.ShortestSolutions) && report.Optimal {
			l.countWins(best.Best(), meter, &report)
		} else if request.Wants(game.ShortestSolutions) {
			report.LeaveUnsettled(game.ShortestSolutions, meter.Stopped())
		}
	case game.Unwinnable:
		if !request.SolutionOnly {
			report.WhyNot, report.WhyNotAt = l.whyNot(meter)
		}
	case game.Unknown:
		report.Reached = fmt.Sprintf("a win needs at least %s", diag.Count(best.LowerBound(), "symbol"))
	}
	if l.Start != nil && l.Finish(l.Start).Status == game.Won {
		report.Problems = append(report.Problems, l.Source.Problem(diag.Warning, l.StartSpan, `the "start" program already wins, so the player has no bug to find`))
	}
	report.States = meter.States()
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
