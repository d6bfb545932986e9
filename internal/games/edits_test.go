package games_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"playproof/internal/games/game"
)

func TestAnEditOfTheTextIsTheEditThatWasProved(t *testing.T) {
	for _, ref := range starters() {
		level, _ := ref.Load()
		mendable, isMendable := level.(game.Mendable)
		if !isMendable {
			continue
		}
		source, _ := ref.Source(1 << 20)
		random, text := rand.New(rand.NewPCG(1, 2)), source.Text
		for range 40 {
			edits := slices.Collect(mendable.Edits(game.Report{}))
			// Lists start with the kinds of edit that there are few of.
			edit := edits[random.IntN(1+random.IntN(1+random.IntN(len(edits))))]
			edited := edit.Apply()
			if edited == nil {
				continue
			}
			var err error
			if text, err = ref.Game.(game.Editor).Edit(text, edit.Change); err != nil {
				t.Fatalf("%s: cannot %s: %v", ref.Name, edit.Text, err)
			}
			ref.File = game.Memory(ref.Path, []byte(text))
			if loaded, problems := ref.Load(); loaded == nil || loaded.Info().Hash != edited.Info().Hash {
				t.Fatalf("%s: to %s gives another level than this: %v\n%s", ref.Name, edit.Text, problems, text)
			}
			mendable = edited
		}
	}
}
