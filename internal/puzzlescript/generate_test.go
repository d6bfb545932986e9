package puzzlescript_test

import (
	"strings"
	"testing"

	"playproof/internal/game"
	"playproof/internal/puzzlescript"
)

func TestNewLevelsKeepTheOutlineAndRiseInPar(t *testing.T) {
	// The ball does nothing that a wall would not, and there is floor outside the walls.
	text := kitGame{
		rules: "[ > Player | Apple ] -> [ > Player | > Apple ]", wins: "all Coin on Apple",
		grid: "######../#.....##/#.a....#/#..#.c.#/#p....b#/########",
	}.String()
	last := 0
	for _, difficulty := range []float64{0, 1} {
		made, err := puzzlescript.Game{}.Extend(t.Context(), load(t, text), game.Order{Seed: 1, Count: 3, Difficulty: difficulty})
		if err != nil {
			t.Fatal(err)
		}
		_, grids, _ := strings.Cut(made, "LEVELS\n\n")
		for grid := range strings.SplitSeq(strings.TrimSpace(grids), "\n\n") {
			if !strings.HasPrefix(grid, "######..\n") || !strings.HasSuffix(grid, "\n########") || strings.Contains(grid, "b") {
				t.Errorf("difficulty %v gives\n%s", difficulty, grid)
			}
		}
		total := 0
		for _, level := range load(t, made) {
			total += game.Prove(t.Context(), level, game.Request{}).Cost
		}
		if total <= last {
			t.Errorf("the pars at difficulty %v come to %d, after %d", difficulty, total, last)
		}
		last = total
	}
}
