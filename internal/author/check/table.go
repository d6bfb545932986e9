package check

import (
	"context"

	"playproof/internal/author/insight"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// Mechanics says what a level that has been checked makes of each of its game's mechanics.
// It is nil unless the level can be won.
func (s Subject) Mechanics(ctx context.Context, result Result, budget game.Budget) []insight.Mechanic {
	if result.Verdict != game.Winnable || s.Level == nil {
		return nil
	}
	return insight.Mechanics(ctx, s.Level, result.Report, budget)
}

// IdleRules warns of each rule of a file that none of its levels can ever use.
func IdleRules(ctx context.Context, file lookup.Ref) []diag.Problem {
	ruled, hasRules := file.Game.(game.Ruled)
	if !hasRules {
		return nil
	}
	levels, _ := file.LoadFile()
	if len(levels) == 0 {
		return nil
	}
	return ruled.IdleRules(ctx, levels)
}
