package puzzlescript_test

import (
	"strings"
	"testing"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript"
	"playproof/internal/prove/referee"
)

func TestNewLevelsKeepTheOutlineAndRiseInPar(t *testing.T) {
	// The ball does nothing that a wall would not, and there is floor outside the walls.
	text := kitGame{
		rules: "[ > Player | Apple ] -> [ > Player | > Apple ]\n[ > Player | Ball ] -> [ Player | Ball ]", wins: "all Coin on Apple",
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
			total += referee.Prove(t.Context(), level, game.Request{}).Cost
		}
		if total <= last {
			t.Errorf("the pars at difficulty %v come to %d, after %d", difficulty, total, last)
		}
		last = total
	}
}

func TestDecorationStaysAndNeedNotBeMoved(t *testing.T) {
	// No rule names the balls, which outnumber the things.
	text := kitGame{
		rules: "[ > Player | Apple ] -> [ > Player | > Apple ]", wins: "all Coin on Apple",
		grid: "bbbbbbbb/########/#.a..c.#/#..#...#/#p.....#/########/bbbbbbbb",
	}.String()
	made, err := puzzlescript.Game{}.Extend(t.Context(), load(t, text), game.Order{Seed: 1, Count: 3, Difficulty: 0.5})
	if _, grids, _ := strings.Cut(made, "LEVELS\n"); err != nil || strings.Count(grids, "bbbbbbbb\n") != 6 {
		t.Errorf("got %v and\n%s", err, grids)
	}
}

func TestAGameWithNothingToRearrangeSaysWhatToTry(t *testing.T) {
	text := kitGame{rules: "[ action Player ] -> win", grid: "p"}.String()
	_, err := puzzlescript.Game{}.Extend(t.Context(), load(t, text), game.Order{Seed: 1, Count: 1})
	if err == nil || !strings.Contains(err.Error(), "add a small level") {
		t.Errorf("got %v", err)
	}
}

func TestNewLevelsNeedTheMechanicAskedFor(t *testing.T) {
	// The author's own level can be won with no push, and has no ball to kick.
	text := kitGame{
		rules: "(@mechanic push)\n[ > Player | Apple ] -> [ > Player | > Apple ]\n(@mechanic kick)\n[ > Player | Ball ] -> [ Player | ]", wins: "some Player on Coin",
		grid: "#######/#p.#..#/#.a..##/##.#.c#/#....##/#######//pb#c",
	}.String()
	for _, mechanic := range []string{"PUSH", "kick"} {
		made, err := puzzlescript.Game{}.Extend(t.Context(), load(t, text), game.Order{Seed: 1, Count: 2, Difficulty: 0.5, Teaches: []string{mechanic}})
		if err != nil {
			t.Fatal(err)
		}
		for _, level := range load(t, made) {
			claims := game.IntentOf(level).Teaches
			if len(claims) != 1 || !strings.EqualFold(claims[0].Text, mechanic) || referee.Prove(t.Context(), level, game.Request{}).Verdict != game.Winnable ||
				referee.Prove(t.Context(), level.(game.Intended).Avoiding(mechanic), game.Request{}).Verdict != game.Unwinnable {
				t.Errorf("a level does not need %s:\n%s", mechanic, made)
			}
		}
	}
	if _, err := (puzzlescript.Game{}).Extend(t.Context(), load(t, text), game.Order{Count: 1, Teaches: []string{"posh"}}); err == nil || !strings.Contains(err.Error(), `did you mean "push"`) {
		t.Errorf("got %v", err)
	}
}
