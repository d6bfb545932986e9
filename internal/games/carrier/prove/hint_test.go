package prove

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/format/diag"
	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
	"playproof/internal/testkit/seeded"
)

// followHints returns the hints that lead from a program to a win.
func followHints(t *rapid.T, level *world.Level, solution, plan string) (hints []game.Hint) {
	program, _ := level.ParseProgram(solution)
	for len(hints) <= 2*level.Limit {
		hint := proverOf(level).Hint(t.Context(), game.HintRequest{Solution: program.String(), Plan: plan})
		if hint.Kind == game.HintDone {
			return hints
		} else if hint.Kind != game.HintMove {
			t.Fatalf("no help after %q: %+v", program.String(), hint)
		}
		words := world.NewPhrase(diag.NewLog(diag.NewSource("", "")), diag.Word{Text: strings.TrimPrefix(hint.Move, "remove ")})
		at := words.Point()
		delete(program, at)
		if symbol, adds := words.Cell("symbol", world.Placeable); adds && level.Place(program, at, symbol) != nil {
			t.Fatalf("the hint %+v is refused", hint)
		}
		hints, plan = append(hints, hint), hint.Plan
	}
	t.Fatalf("the hints go on too long: %+v", hints)
	return nil
}

func TestHintsKeepAllThatCanBeKeptAndFollowOnePlan(t *testing.T) {
	seeded.Check(t, 60, func(t *rapid.T) {
		level := drawFeasibleLevel(t, 4, 3, 3)
		level.Allow = slices.DeleteFunc(slices.Clone(level.Allow), func(kind world.Kind) bool { return kind == world.Split })
		best := proverOf(level).cheapest(question{atMost: level.Limit}, unlimited())
		if best.Verdict() != game.Winnable {
			if hint := proverOf(level).Hint(t.Context(), game.HintRequest{}); hint != game.NoWinHint() {
				t.Fatalf("an unwinnable level gets the hint %+v", hint)
			}
			return
		}
		program := world.Program{}
		for range 5 {
			placeAtRandom(t, level, program)
		}
		fewestDrops := len(program)
		eachProgram(level, world.Program{}, 0, func(other world.Program) {
			if level.Finish(other).Status == game.Won {
				fewestDrops = min(fewestDrops, len(program.Outside(other)))
			}
		})
		hints := followHints(t, level, program.String(), rapid.SampledFrom([]string{"", best.Best().String()}).Draw(t, "plan"))
		for _, hint := range hints {
			if plan, _ := level.ParseProgram(hint.Plan); hint.Plan != hints[0].Plan || len(program.Outside(plan)) != fewestDrops {
				t.Fatalf("dropping %d of\n%vis enough, but the hints are %+v", fewestDrops, program, hints)
			}
		}
	})
}

func TestHintsFollowTheCarrier(t *testing.T) {
	level := load(t, "map: |\n  .G.\n  .##\n  .SL\nlegend:\n  L: launcher left\n  S: spawner blue square\n  G: goal blue square\n")
	if hint := proverOf(level).Hint(t.Context(), game.HintRequest{}); hint.Move != "0,2 arrow up" || hint.Text != "Put an arrow at column 1, row 3, pointing up." {
		t.Errorf("the first hint is %+v", hint)
	}
}
