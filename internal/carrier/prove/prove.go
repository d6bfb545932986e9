// Package prove finds the smallest program that wins a level, or proves that none
// does; docs/internals/carrier-prover.md gives the argument.
package prove

import (
	"context"
	"fmt"
	"slices"

	"playproof/internal/carrier/world"
	"playproof/internal/diag"
	"playproof/internal/game"
)

// Prover answers questions about a level.
type Prover struct{ *world.Level }

// Prove implements game.Level.
func (l Prover) Prove(ctx context.Context, request game.Request) game.Report {
	meter := &meter{ctx: ctx, budget: request.Budget}
	announce := func(win world.Program) { request.Announce(win.String(), len(win)) }
	best := l.cheapest(question{atMost: l.Limit, anyWin: request.AnyWin, found: announce}, meter)
	report := game.Report{Verdict: best.verdict}
	switch best.verdict {
	case game.Winnable:
		report.Solution, report.Cost, report.Optimal = best.program.String(), len(best.program), best.isSmallest()
		if !report.Optimal {
			report.LowerBound, report.Stop = best.atLeast, meter.stop
		}
		if !request.SolutionOnly {
			l.proveConcepts(meter, best, request, &report)
		}
	case game.Unknown:
		report.Stop = meter.stop
		report.Reached = fmt.Sprintf("a win needs at least %s", diag.Count(best.atLeast, "symbol"))
	}
	if l.Start != nil && l.Finish(l.Start).Status == game.Won {
		report.Problems = append(report.Problems, l.Source.Problem(diag.Warning, l.StartSpan, `the "start" program already wins, so the player has no bug to find`))
	}
	report.States = meter.states
	return report
}

// proveConcepts settles the concepts that the level claims or a rule asks for.
func (l Prover) proveConcepts(meter *meter, best answer, request game.Request, report *game.Report) {
	bestRun := l.Finish(best.program)
	for _, idea := range world.Concepts {
		claimed := slices.IndexFunc(l.Teaches, func(c world.Claim) bool { return c.Concept == idea })
		if claimed < 0 && !request.Wants(idea.Fact()) {
			continue
		}
		shortcut := best
		if idea.UsedBy(bestRun) {
			shortcut = l.cheapest(question{without: idea, atLeast: best.atLeast, atMost: l.Limit}, meter)
		}
		switch shortcut.verdict {
		case game.Unwinnable:
			report.Settle(idea.Fact(), true)
			report.Notes = append(report.Notes, fmt.Sprintf("proved: no win does without %q", idea.Name))
		case game.Winnable:
			report.SettleBy(idea.Fact(), false, shortcut.program.String())
			if claimed >= 0 {
				broken := l.Source.Problem(diag.Error, l.Teaches[claimed].Span, "the level teaches %q, but this program of %s wins without it",
					idea.Name, diag.Count(len(shortcut.program), "symbol"))
				report.Problems = append(report.Problems, broken.ShownBy(shortcut.program.String()))
			}
		default:
			report.LeaveUnsettled(idea.Fact(), meter.stop)
		}
	}
}
