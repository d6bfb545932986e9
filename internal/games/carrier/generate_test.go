package carrier

import (
	"bytes"
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"playproof/internal/author/generate"
	"playproof/internal/games/carrier/prove"
	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

func generated(t *testing.T, order game.Order) []string {
	levels, err := Game{}.Generate(t.Context(), order)
	if err != nil || len(levels) != order.Count {
		t.Fatalf("%+v gives %d levels: %v", order, len(levels), err)
	}
	return levels
}

func TestGeneratedLevelsAreAsOrdered(t *testing.T) {
	for _, test := range []struct {
		difficulty float64
		teaches    string
		par        int
	}{{0, "", 2}, {0.5, "", 5}, {1, "", 8}, {0, "arrow", 2}, {0.2, "loop", 3}, {0.5, "plus", 5}, {0.3, "Minus", 4}, {0, "split", 2}, {0, "arrow plus minus split loop", 4}} {
		order := game.Order{Seed: 1, Count: 2, Difficulty: test.difficulty, Teaches: strings.Fields(test.teaches)}
		for _, text := range generated(t, order) {
			level := loadText(t, text)
			report := referee.Prove(t.Context(), level, game.Request{})
			if report.Cost != test.par || len(report.Problems) > 0 || len(level.Teaches) != len(order.Teaches) || level.Brief == "" {
				t.Errorf("%+v gives a level of par %d, with the problems %v:\n%s", order, report.Cost, report.Problems, text)
			}
			for _, claim := range level.Teaches {
				if report.Facts[claim.Concept.Fact()] != true {
					t.Errorf("this can be won without %q:\n%s", claim.Concept.Name, text)
				}
			}
		}
	}
}

func TestGeneratingGoesByTheSeedAlone(t *testing.T) {
	order := game.Order{Seed: 7, Count: 30, Difficulty: 0.5, Jobs: 1}
	want := generated(t, order)
	order.Jobs = 5
	if !slices.Equal(generated(t, order), want) {
		t.Error("five jobs give other levels than one")
	}
	order.Seed++
	if slices.Equal(generated(t, order), want) {
		t.Error("another seed gives the same levels")
	}
	// Every platform must agree on this. It changes with the generator or with the
	// prover's choice among best solutions.
	if got := game.Hash(strings.Join(want, "")); got != "cdce7683c418158165a1cf3b" {
		t.Errorf("the levels hash to %s", got)
	}
}

func TestLayoutSeesThroughMirrorsAndColours(t *testing.T) {
	layout := func(rows, colour string) string {
		legend := []string{"L: launcher down", "S: spawner " + colour + " square", "G: goal " + colour + " circle"}
		return (&candidate{rows: bytes.Fields([]byte(rows)), legend: legend, allow: world.Placeable}).layout()
	}
	original := layout("LS. #.G", "blue")
	for rows, alike := range map[string]bool{".SL G.#": true, "#.G LS.": true, "L# S. .G": true, "LSv #.G": true, "L.S #.G": false, "LS. .#G": false} {
		if (layout(rows, "green") == original) != alike {
			t.Errorf("%q: want alike to be %v", rows, alike)
		}
	}
}

func TestGeneratorRefuses(t *testing.T) {
	for want, order := range map[string]game.Order{
		`a carrier level cannot teach "lop": choose from arrow, plus, minus, split, loop`: {Count: 1, Teaches: []string{"lop"}},
		"the difficulty must be from 0 to 1":                                              {Count: 1, Difficulty: math.NaN()},
	} {
		if _, err := (Game{}).Generate(t.Context(), order); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := (Game{}).Generate(ctx, game.Order{Count: 1000}); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupted order ends with %v", err)
	}
}

func TestOnlyTheSymbolsOrderedAppear(t *testing.T) {
	for _, symbols := range [][]string{{"arrow"}, {"Plus"}, {"arrow", "minus", "recolour"}} {
		for _, text := range generated(t, game.Order{Seed: 1, Count: 6, Difficulty: 0.5, Teaches: []string{"loop"}, Symbols: symbols}) {
			level := loadText(t, text)
			kinds := slices.Clone(level.Allow)
			for _, cell := range level.Cells {
				kinds = append(kinds, cell.Kind)
			}
			for _, kind := range []world.Kind{world.Plus, world.Minus, world.Split, world.Recolour} {
				if slices.Contains(kinds, kind) && !strings.Contains(strings.ToLower(strings.Join(symbols, " ")), kind.String()) {
					t.Errorf("%v gives a %v:\n%s", symbols, kind, text)
				}
			}
		}
	}
}

func TestARisingSetRises(t *testing.T) {
	texts, err := generate.Fill(t.Context(), Game{}, game.Order{Seed: 1, Count: 8, Difficulty: 0.5, Rising: true})
	var pars []int
	for _, text := range texts {
		pars = append(pars, referee.Prove(t.Context(), loadText(t, text), game.Request{}).Cost)
	}
	if err != nil || len(pars) != 8 || !slices.IsSorted(pars) || pars[0] != 2 || pars[7] != 5 {
		t.Errorf("the pars are %v (%v)", pars, err)
	}
}

func TestLevelsToDebugNeedJustThatManyChanges(t *testing.T) {
	for bugs := 1; bugs <= prove.MostBugs; bugs++ {
		text := generated(t, game.Order{Seed: 1, Count: 1, Difficulty: 0.3, Bugs: bugs, Symbols: []string{"arrow", "plus"}})[0]
		if report := referee.Prove(t.Context(), loadText(t, text), game.Request{Facts: []string{prove.Bugs}}); report.Facts[prove.Bugs] != bugs {
			t.Errorf("ordered with %d bugs, this has %v:\n%s", bugs, report.Facts[prove.Bugs], text)
		}
	}
}
