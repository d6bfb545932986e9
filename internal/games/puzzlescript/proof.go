package puzzlescript

import (
	"context"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/find"
	"playproof/internal/games/puzzlescript/prove"
	"playproof/internal/games/puzzlescript/world"
)

// Prove implements game.Level. The turns before the proof's first move keep to its time too.
func (l *level) Prove(ctx context.Context, request game.Request) game.Report {
	whole, hash := l.built()
	return l.withGrid(func() (*world.Level, string) { return during(ctx, whole), hash }).Level.Prove(ctx, request)
}

// during is a level whose moves are given up once a context has ended.
func during(ctx context.Context, level *world.Level) *world.Level {
	timed := *level
	timed.Interrupted = func() bool { return ctx.Err() != nil }
	return &timed
}

func (l *level) prove(ctx context.Context, from *world.Position, request game.Request) game.Report {
	if l.claimed().Ending {
		return game.Report{Verdict: game.Ending}
	}
	if strings.TrimSpace(request.After) != "" {
		from.ChanceLine = 0 // What chance has done already is settled.
	}
	if request.Budget.Memory > 0 {
		request.Budget.Memory = max(request.Budget.Memory-l.program.RuleBytes, 1)
	}
	subject := prove.Subject{Level: l.world(), Notation: l.Level, Source: l.source, Line: l.program.File.Levels[l.index].Rows[0].Line}
	subject.Finders = find.Finders{}
	report := prove.Level(ctx, subject, from, request)
	if report.Verdict == game.Winnable && l.program.Game.RealTime {
		at := diag.Span{Line: l.program.File.Prelude["realtime_interval"].Line}
		report.Problems = append(report.Problems, l.source.Problem(diag.Warning, at, "this game is in real time, and the win assumes perfect timing"))
	}
	return report
}
