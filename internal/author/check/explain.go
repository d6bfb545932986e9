package check

import (
	"context"
	"maps"
	"slices"
	"time"

	"playproof/internal/author/insight"
	"playproof/internal/content/lookup"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

// Explanation is a result with all that can be said of why it is so.
type Explanation struct {
	Result
	// Mechanics is set for a winnable level of a game that names some.
	Mechanics []insight.Mechanic
	// Steps is set for a winnable level of a turn-based game.
	Steps []insight.Step
}

// Explain checks a level, and then asks each further question in turn. Each has a
// share of the time that is left, so that a hard one silences no other.
func Explain(ctx context.Context, ref lookup.Ref, options Options) Explanation {
	_, finish := Survey(ctx, ref, options)
	return finish()
}

// Survey does the first part of Explain: the check and the mechanics. The rest is done by
// finish, in the time that the level had left, however much later that is called.
func Survey(ctx context.Context, ref lookup.Ref, options Options) (found Explanation, finish func() Explanation) {
	started := time.Now()
	limited, cancel := options.Limit(ctx)
	defer cancel()
	var subject Subject
	insight.InShare(limited, 3, func(ctx context.Context) { subject, found.Result = Open(ctx, ref, options) })
	insight.InShare(limited, 3, func(ctx context.Context) { found.Mechanics = subject.Mechanics(ctx, found.Result, options.Budget) })
	if options.Timeout > 0 {
		options.Timeout = max(options.Timeout-time.Since(started), 1)
	}
	return found, func() Explanation {
		ctx, cancel := options.Limit(ctx)
		defer cancel()
		return subject.explainFurther(ctx, found, options.Budget)
	}
}

// Explain asks the further questions of a level that has been checked, with no time
// limit of its own. The result that it is given stays as it is.
func (s Subject) Explain(ctx context.Context, result Result, budget game.Budget) Explanation {
	found := Explanation{Result: result}
	insight.InShare(ctx, 3, func(ctx context.Context) { found.Mechanics = s.Mechanics(ctx, result, budget) })
	return s.explainFurther(ctx, found, budget)
}

func (s Subject) explainFurther(ctx context.Context, found Explanation, budget game.Budget) Explanation {
	if found.Verdict != game.Winnable || s.Level == nil {
		return found
	}
	found.Facts, found.Notes, found.Unsettled = maps.Clone(found.Facts), slices.Clone(found.Notes), slices.Clone(found.Unsettled)
	budget.Progress = nil
	if found.Parts == nil {
		insight.InShare(ctx, 2, func(ctx context.Context) { found.Parts = insight.Parts(ctx, s.Level, &found.Report, budget) })
	}
	if s.Ref.Game.About().Pace == game.TurnBased {
		insight.InShare(ctx, 3, func(ctx context.Context) { found.Steps = insight.Steps(ctx, s.Level, found.Report, budget) })
	}
	if found.Optimal {
		insight.InShare(ctx, 3, func(ctx context.Context) { found.count(ctx, s, budget, game.ShortestSolutions) })
		found.count(ctx, s, budget, game.Positions, game.LostPositions)
	}
	return found
}

// count settles facts that the game has, if it can. They are only left out if not,
// since no verdict hangs on them.
func (e *Explanation) count(ctx context.Context, subject Subject, budget game.Budget, facts ...string) {
	if _, settled := e.Facts[facts[len(facts)-1]]; settled || !slices.Contains(factsOf(subject.Ref.Game), facts[0]) {
		return
	}
	// Past mostStates, a count is no longer worth the wait.
	const mostStates = 200_000_000
	report := referee.Prove(ctx, subject.Level, game.Request{Budget: budget.AtMost(mostStates), Facts: facts, Known: &e.Solution})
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
