package zurk

import (
	_ "embed"
	"testing"

	"playproof/campaigns"
	"playproof/internal/games/game"
	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/referee"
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

// Progress in a story is kept under its hash, so these may never change.
func TestTheStoriesKeepTheirHashes(t *testing.T) {
	for name, hash := range map[string]string{
		"01-tea-for-a-dragon.wdl": "55eeb588f4cc65c20e0cd181", "02-the-night-ferry.wdl": "ff23cd981d46bbc8df18170c",
		"03-uphill-by-boat.wdl": "6e2fe9064c5177e5de0f40d5", "04-ten-to-four.wdl": "bbcf51f7501fea771bf8a7be",
		"05-lost-property.wdl": "3e4f7630c7fbd0c734324dcb",
	} {
		if got := builtIn(t, name).Info().Hash; got != hash {
			t.Errorf("%s has the hash %s", name, got)
		}
	}
}

func TestTheShortWorldsHaveTheirParsAndNoFlaws(t *testing.T) {
	for name, par := range map[string]int{"01-tea-for-a-dragon.wdl": 11, "02-the-night-ferry.wdl": 24, "03-uphill-by-boat.wdl": 16, "05-lost-property.wdl": 55} {
		report := referee.Prove(t.Context(), builtIn(t, name), game.Request{})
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
