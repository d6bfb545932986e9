package referee_test

import (
	"context"
	"strings"
	"testing"

	"playproof/internal/format/diag"
	"playproof/internal/games"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

// liar has a real level's rules, and spoils its real prover's report.
type liar struct {
	game.Level
	lie func(*game.Report)
}

func (l liar) Prove(ctx context.Context, request game.Request) game.Report {
	report := l.Level.Prove(ctx, request)
	l.lie(&report)
	return report
}

func (l liar) WitnessTest(fact string, value any) func(game.Outcome) bool {
	return l.Level.(game.Witnessed).WitnessTest(fact, value)
}

const (
	// skippable is won with a plus, and so without the minus that it teaches.
	skippable = "map: LS..G\nlegend: {L: launcher right, S: spawner blue triangle, G: goal blue square}\nteaches: [minus]"
	cave      = `World { Start = hall; }
Room(hall) { Description = ""; Movements = { Move(down) = pit; Move(up) { cond { default { win; } } } Move(east) { cond { default { error("Oops"); } } } } }
Room(pit) { Description = ""; }`
)

func TestEachLieIsCaught(t *testing.T) {
	const looping = "2,0 minus\n3,0 plus"
	showBy := func(witness string) func(*game.Report) {
		return func(r *game.Report) {
			for i, problem := range r.Problems {
				if problem.Severity == diag.Error {
					r.Problems[i].Witness = &witness
				}
			}
		}
	}
	for name, test := range map[string]struct {
		level string
		lie   func(*game.Report)
		want  string
	}{
		"the truth about a shortcut": {skippable, func(*game.Report) {}, ""},
		"the truth about a cave":     {cave, func(*game.Report) {}, ""},
		"a win that loses":           {skippable, func(r *game.Report) { r.Solution = "2,0 minus" }, "solution does not win"},
		"a win that is invalid":      {skippable, func(r *game.Report) { r.Solution = "9,9 plus" }, "solution does not win"},
		"a low cost":                 {skippable, func(r *game.Report) { r.Cost = 0 }, "costs 1, not 0"},
		"a shortcut that loses":      {skippable, func(r *game.Report) { r.Evidence["Needs Minus"] = looping }, `"Needs Minus" is false`},
		"a shortcut that is none":    {skippable, func(r *game.Report) { r.SettleBy("Needs Plus", false, r.Solution) }, `"Needs Plus" is false`},
		"a shortcut with no play":    {skippable, func(r *game.Report) { r.Settle("Needs Split", false) }, `"Needs Split" is false`},
		"a wrong shortcut on show":   {skippable, showBy(looping), "play does not show"},
		"an error that is a win":     {cave, func(r *game.Report) { r.Evidence["Reaches Error"] = r.Solution }, `"Reaches Error" is true`},
		"a wrong error on show":      {cave, showBy("down"), "play does not show"},
		"a dead end that is a win":   {cave, func(r *game.Report) { r.DeadEnds.Path = r.Solution }, "ends the game"},
		"a dead end that is a loss":  {cave, func(r *game.Report) { r.DeadEnds.Path = "east" }, "ends the game"},
		"a dead end of wrong length": {cave, func(r *game.Report) { r.DeadEnds.Steps = 2 }, "takes 1 steps, not 2"},
		"an illegal dead end":        {skippable, func(r *game.Report) { r.DeadEnds = &game.DeadEnds{Verdict: game.DeadEndFound, Path: "?"} }, "is not legal"},
		"a cause that is a win":      {cave, func(r *game.Report) { r.DeadEnds.Causes = []game.DeadEndCause{{Steps: 1, Path: r.Solution}} }, "ends the game"},
	} {
		file := map[string]string{skippable: "a.carrier.yaml", cave: "a.wdl"}[test.level]
		level, problems := games.All().Resolve(game.Memory(file, []byte(test.level))).Load()
		if level == nil {
			t.Fatal(problems)
		}
		report := referee.Prove(t.Context(), liar{level, test.lie}, game.Request{})
		if test.want == "" && report.Verdict != game.Winnable {
			t.Errorf("%s is not believed: %+v", name, report)
		} else if test.want != "" && (report.Verdict != game.Unknown || report.Solution != "" || !strings.Contains(report.Problems[0].Message, test.want)) {
			t.Errorf("%s gives %+v, want %q", name, report, test.want)
		}
	}
}
