package puzzlescript

import (
	"context"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/game"
	"playproof/internal/puzzlescript/prove"
	"playproof/internal/puzzlescript/world"
)

func (l *level) prove(ctx context.Context, from *world.Position, request game.Request) game.Report {
	if strings.TrimSpace(request.After) != "" {
		from.ChanceLine = 0 // What chance has done already is settled.
	}
	subject := prove.Subject{Level: l.world(), Notation: l.Level, Source: l.source, Line: l.program.File.Levels[l.index].Rows[0].Line}
	report := prove.Level(ctx, subject, from, request)
	if report.Verdict == game.Winnable && l.program.Game.RealTime {
		at := diag.Span{Line: l.program.File.Prelude["realtime_interval"].Line}
		report.Problems = append(report.Problems, l.source.Problem(diag.Warning, at, "this game is in real time, and the win assumes perfect timing"))
	}
	return report
}
