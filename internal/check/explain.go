package check

import (
	"context"
	"slices"

	"playproof/internal/game"
	"playproof/internal/insight"
)

// Explanation is a result with all that can be said of why it is so.
type Explanation struct {
	Result
	// Steps is set for a winnable level of a turn-based game.
	Steps []insight.Step
}

// Explain checks a level, and then asks each further question in turn. Each has a
// share of the time that is left, so that a hard one silences no other.
func Explain(ctx context.Context, ref game.Ref, options Options) Explanation {
	ctx, cancel := options.Limit(ctx)
	defer cancel()
	subject := Load(ref, options)
	var found Explanation
	insight.InShare(ctx, 3, func(ctx context.Context) { found.Result = subject.Check(ctx, options) })
	if found.Verdict != game.Winnable {
		return found
	}
	budget := options.Budget
	budget.Progress = nil
	if found.Parts == nil {
		insight.InShare(ctx, 2, func(ctx context.Context) {
			found.Parts = insight.Parts(ctx, subject.Level, found.Report, budget)
			insight.CountUnneeded(found.Parts, &found.Report, game.OutOfTime)
		})
	}
	if ref.Game.About().Pace == game.TurnBased {
		insight.InShare(ctx, 3, func(ctx context.Context) { found.Steps = insight.Steps(ctx, subject.Level, found.Report, budget) })
	}
	if found.Optimal {
		insight.InShare(ctx, 3, func(ctx context.Context) { found.count(ctx, subject, budget, game.ShortestSolutions) })
		found.count(ctx, subject, budget, game.Positions, game.LostPositions)
	}
	return found
}

// count settles facts that the game has, if it can. They are only left out if not,
// since no verdict hangs on them.
func (e *Explanation) count(ctx context.Context, subject Subject, budget game.Budget, facts ...string) {
	if _, settled := e.Facts[facts[len(facts)-1]]; settled || !slices.Contains(factsOf(subject.Ref.Game), facts[0]) {
		return
	}
	// Past so many, a count is no longer worth the wait.
	const mostStates = 200_000_000
	report := game.Prove(ctx, subject.Level, game.Request{Budget: budget.AtMost(mostStates), Facts: facts})
	for _, fact := range []string{game.ShortestSolutions, game.Positions, game.LostPositions} {
		if value, settled := report.Facts[fact]; settled {
			e.Settle(fact, value)
		}
	}
	for _, note := range report.Notes {
		if !slices.Contains(e.Notes, note) {
			e.Notes = append(e.Notes, note)
		}
	}
}
