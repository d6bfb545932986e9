package puzzlescript

import (
	"context"
	"maps"
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/world"
)

// IdleRules implements game.Ruled.
func (Game) IdleRules(ctx context.Context, levels []game.Level) (warnings []diag.Problem) {
	first, idle := levels[0].(*level), map[int]bool{}
	if first.collection != nil {
		return nil // Sokoban's rules are not the author's.
	}
	for _, group := range slices.Concat(first.program.Game.Early, first.program.Game.Late) {
		for _, rule := range group.Rules {
			idle[rule.Line] = true
		}
	}
	for _, each := range levels {
		if len(idle) > 0 && !strikeOutUsable(ctx, each.(*level).world(), idle) {
			return nil
		}
	}
	for _, rule := range first.program.File.Rules {
		if idle[rule.Line] {
			warnings = append(warnings, first.source.Problem(diag.Warning, rule.Span, "no level can ever use this rule"))
		}
	}
	return warnings
}

// strikeOutUsable takes from a set of lines those whose rules a level may use. It reports
// false if it had no time or room to tell.
func strikeOutUsable(ctx context.Context, level *world.Level, idle map[int]bool) bool {
	allowed := func(bytes int64) bool { return game.Budget{Memory: game.DefaultMemory / 8}.Spent(ctx, 0, bytes) == "" }
	reach := analysis.NewReach(level, &world.Position{Grid: level.Grid, Checkpoint: level.Grid}, allowed)
	if reach == nil {
		return false
	}
	// A rule that acts only in turns which are taken back is never used, yet it may be why they are.
	takesBack := reach.Commands.Cancel || level.RequirePlayerMovement
	suspects := map[int]bool{}
	for _, rule := range reach.Rules {
		takesBack = takesBack || rule.Rigid
		if idle[rule.Line] {
			suspects[rule.Line] = true
		}
	}
	unused := maps.Clone(suspects)
	if takesBack || !playThrough(ctx, level, unused) {
		clear(unused)
	}
	maps.DeleteFunc(idle, func(line int, _ bool) bool { return suspects[line] && !unused[line] })
	return ctx.Err() == nil
}

// playThrough makes every move in every position of a small level, and takes the rules
// that are used from a set of lines. It reports whether it got to the end.
func playThrough(ctx context.Context, level *world.Level, unused map[int]bool) bool {
	const mostPositions = 1000
	seen := map[string]bool{}
	level = during(ctx, level)
	for waiting := []*world.Position{level.Start(nil)}; len(waiting) > 0 && len(unused) > 0; waiting = waiting[1:] {
		from := waiting[0]
		for _, line := range from.Used {
			delete(unused, line)
		}
		if from.IsUncertain() || len(seen) > mostPositions || ctx.Err() != nil {
			return false
		}
		if from.Status == world.Won || seen[from.Key()] {
			continue
		}
		seen[from.Key()] = true
		if from.Status != world.Playing {
			return false
		}
		for _, input := range level.Inputs() {
			to := from.Clone()
			level.Step(to, input, nil)
			waiting = append(waiting, to)
		}
	}
	return true
}
