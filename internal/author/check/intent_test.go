package check

import (
	"slices"
	"testing"
	"testing/fstest"

	"playproof/internal/content/lookup"
	"playproof/internal/games/game"
	"playproof/internal/games/walrus"
)

// As the budget grows, a level that breaks a rule goes from unknown to failed,
// and never passes on the way, though for a while it is known to be winnable.
func TestAnUnsettledFactIsNeverAPass(t *testing.T) {
	files := fstest.MapFS{"house.rules": {Data: []byte("Level:\n  (Has Dead Ends and not Has Dead Ends)\n")}}
	for name, data := range (walrus.Game{}).Starter("cave.tmx") {
		files[name] = &fstest.MapFile{Data: data}
	}
	games := lookup.Games{walrus.Game{}}
	level := games.Resolve(game.File{FS: files, Path: "cave.tmx", Name: "cave.tmx"})
	winnableButOpen := false
	for states := int64(10); ; states += states / 2 {
		result := Level(t.Context(), level, Options{Games: games, Budget: game.Budget{States: states}})
		if result.Standing() == Failed {
			break
		} else if result.Standing() != Undecided {
			t.Fatalf("with %d states the standing is %d: %+v", states, result.Standing(), result)
		}
		winnableButOpen = winnableButOpen || result.Verdict == game.Winnable && slices.Contains(result.Unsettled, game.HasDeadEnds)
	}
	if !winnableButOpen {
		t.Error("no budget settled the verdict and left the fact open")
	}
}
