package zurk

import (
	_ "embed"
	"testing"

	"playproof/campaigns"
	"playproof/internal/game"
	"playproof/internal/zurk/world"
)

//go:embed testdata/ten-to-four.txt
var tenToFourWalkthrough string

func builtIn(t *testing.T, name string) *Level {
	t.Helper()
	text, err := campaigns.Files.ReadFile("zurk/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return loadText(t, string(text))
}

func TestTheShortWorldsHaveTheirParsAndNoFlaws(t *testing.T) {
	for name, par := range map[string]int{"01-tea-for-a-dragon.wdl": 11, "02-the-night-ferry.wdl": 24, "03-uphill-by-boat.wdl": 16, "05-lost-property.wdl": 55} {
		report := game.Prove(t.Context(), builtIn(t, name), game.Request{})
		if !report.Optimal || report.Cost != par || report.DeadEnds.Verdict != game.NoDeadEnds || len(report.Problems) > 0 {
			t.Errorf("%s: got %+v, want par %d", name, report, par)
		}
	}
}

func TestTheAdventureIsFullSizeAndItsWalkthroughSeesAllOfIt(t *testing.T) {
	level := builtIn(t, "04-ten-to-four.wdl")
	portable := 0
	for _, object := range level.Adventure.Objects {
		if object.Motility == world.Mobile {
			portable++
		}
	}
	session, _ := level.Open(tenToFourWalkthrough)
	view := session.View().(View)
	if view.Status != game.Won || view.Steps != 102 || len(view.Visited) != 29 || len(level.Adventure.Rooms) != 29 || portable != 21 {
		t.Errorf("%s after %d commands, with %d rooms seen and %d portable things", view.Status, view.Steps, len(view.Visited), portable)
	}
}
