package prove

import (
	"context"
	"fmt"
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
	"playproof/internal/prove/proof"
)

func (l Prover) claimOf(idea world.Concept) int {
	return slices.IndexFunc(l.Teaches, func(c world.Claim) bool { return c.Concept == idea })
}

// conceptsAsked lists the concepts that the level claims or a rule asks about.
func (l Prover) conceptsAsked(request game.Request) []world.Concept {
	return slices.DeleteFunc(slices.Clone(world.Concepts), func(idea world.Concept) bool {
		return request.SolutionOnly || l.claimOf(idea) < 0 && !request.Wants(idea.Fact())
	})
}

// quickShortcuts takes a short look for a win without each concept. It is for
// levels whose par may take the whole budget, and leave none for these.
func (l Prover) quickShortcuts(ctx context.Context, concepts []world.Concept) map[world.Concept]answer {
	budget := game.Budget{Memory: game.DefaultMemory, States: 4 * polishStates}
	shortcuts := map[world.Concept]answer{}
	for _, idea := range concepts {
		shortcuts[idea] = l.cheapest(question{without: idea, atMost: l.Limit, anyWin: true}, proof.NewMeter(ctx, budget))
	}
	return shortcuts
}

// shortcut looks for a win without a concept, unless the best win or an earlier look settles that.
func (l Prover) shortcut(idea world.Concept, best, earlier answer, meter *proof.Meter) answer {
	switch {
	case !idea.UsedBy(l.Finish(best.Best())):
		return best
	case earlier != nil && earlier.Verdict() != game.Unknown:
		return earlier
	}
	atLeast := best.LowerBound()
	if earlier != nil {
		atLeast = max(atLeast, earlier.LowerBound())
	}
	return l.cheapest(question{without: idea, atLeast: atLeast, atMost: l.Limit, anyWin: true}, meter)
}

func (l Prover) reportConcept(idea world.Concept, shortcut answer, stop game.Stop, report *game.Report) {
	switch shortcut.Verdict() {
	case game.Unwinnable:
		report.Settle(idea.Fact(), true)
		report.Notes = append(report.Notes, fmt.Sprintf("proved: no win does without %q", idea.Name))
	case game.Winnable:
		report.SettleBy(idea.Fact(), false, shortcut.Best().String())
		if claimed := l.claimOf(idea); claimed >= 0 {
			report.Problems = append(report.Problems, l.brokenClaim(l.Teaches[claimed], shortcut.Best()))
		}
	default:
		report.LeaveUnsettled(idea.Fact(), stop)
	}
}

func (l Prover) brokenClaim(claim world.Claim, shortcut world.Program) diag.Problem {
	idea := claim.Concept
	broken := l.Source.Problem(diag.Error, claim.Span, "the level teaches %q, but this program of %s wins without it", idea.Name, diag.Count(len(shortcut), "symbol"))
	if idea != world.Loop && slices.ContainsFunc(l.Cells, func(cell world.Cell) bool { return cell.Kind == idea.Symbol }) {
		broken.Hint = fmt.Sprintf("a fixed %s on the map does not count: the player must place one", idea.Name)
	}
	return broken.ShownBy(shortcut.String())
}
