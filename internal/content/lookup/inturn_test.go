package lookup_test

import (
	"io/fs"
	"testing"

	"playproof/internal/content/lookup"
	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript"
)

// counted counts the files that are opened.
type counted struct {
	fs.FS
	opens *int
}

func (c counted) Open(name string) (fs.File, error) {
	*c.opens++
	return c.FS.Open(name)
}

func TestLevelsInTurnShareOneReadingOfTheirFile(t *testing.T) {
	opens, ref := 0, lookup.Starter(puzzlescript.Game{})
	ref.FS = counted{ref.FS, &opens}
	refs := ref.Each()
	once, titles := opens, map[string]game.Level{}
	for each := range lookup.InTurn(refs) {
		level, _ := each.Load()
		titles[level.Info().Hash] = level
	}
	if len(refs) < 2 || len(titles) != len(refs) || opens != 2*once {
		t.Errorf("%d of %d levels took %d opens, where one reading takes %d", len(titles), len(refs), opens-once, once)
	}
}
