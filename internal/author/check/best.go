package check

import (
	"context"

	"playproof/internal/content/lookup"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

// BestWin finds the cost to beat of a loaded level, and nothing else. It starts
// from the author's own solution, if there is one. See game.Request.AnyWin.
func BestWin(ctx context.Context, ref lookup.Ref, level game.Level, options Options, anyWin bool) game.Report {
	request := game.Request{Budget: options.Budget, SolutionOnly: true, AnyWin: anyWin, Known: KnownWin(ref, level)}
	ctx, cancel := options.Limit(ctx)
	defer cancel()
	return referee.Prove(ctx, level, request)
}
