package walrus

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"playproof/internal/author/insight"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

func TestGeneratedLevelsHaveTheParOrderedAndNeedEveryBlock(t *testing.T) {
	for difficulty, par := range map[float64]int{0: easiestPar, 0.5: 26} {
		order := game.Order{Seed: 3, Count: 2, Difficulty: difficulty, Jobs: 1}
		texts, err := Game{}.Generate(t.Context(), order)
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range texts {
			level := load(t, text)
			report := referee.Prove(t.Context(), level, game.Request{})
			insight.Parts(t.Context(), level, &report, game.Budget{})
			if report.Cost < par-4 || report.Cost > par+4 || report.Facts[game.UnneededParts] != 0 {
				t.Errorf("difficulty %v gives %+v for\n%s", difficulty, report, text)
			}
		}
		order.Jobs = 3
		if again, _ := (Game{}).Generate(t.Context(), order); !slices.Equal(again, texts) {
			t.Error("three jobs give other levels than one")
		}
	}
}

func TestEveryTaskIsLaidOutToBeWonByWaiting(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		for _, each := range tasks(random) {
			text := writeMap(layOut(random, each), random)
			if !referee.Wins(load(t, text), strings.Repeat(".", 20)) {
				t.Fatalf("waiting does not win %+v:\n%s", each, text)
			}
		}
	}
}
