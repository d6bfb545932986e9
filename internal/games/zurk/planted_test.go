package zurk

import (
	"strings"
	"testing"

	"playproof/campaigns"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

func TestADeadEndPlantedInTheLargeAdventureIsFound(t *testing.T) {
	text, err := campaigns.Files.ReadFile("zurk/04-ten-to-four.wdl")
	if err != nil {
		t.Fatal(err)
	}
	// The mayor takes the toffee, and only then gives up the key.
	const plant = `Action(toast, 1) { cond { ($1 = toffee & near(toffee) & near(oven)) { toffee.location = Nowhere; } } }`
	level := loadText(t, string(text)+plant)
	report := referee.Prove(t.Context(), level, game.Request{})
	if report.Verdict != game.Winnable || report.DeadEnds.Verdict != game.DeadEndFound || !strings.HasSuffix(report.DeadEnds.Path, "\ntoast toffee\n") {
		t.Fatalf("the report is %+v, with %+v", report, report.DeadEnds)
	}
	hint := level.Hint(t.Context(), game.HintRequest{Solution: report.DeadEnds.Path})
	if hint.Kind != game.HintRewind || hint.Rewind != strings.TrimSuffix(report.DeadEnds.Path, "toast toffee\n") {
		t.Errorf("after the dead end the hint is %+v", hint)
	}
}
