package find_test

import (
	"testing"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/compile"
	"playproof/internal/games/puzzlescript/find"
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/search"
)

// estimatesAround rates the positions after a step left and a step right, in a corridor with a lever to the right.
func estimatesAround(t *testing.T, rules, condition string) (left, right int) {
	t.Helper()
	game, problems := compile.Source(diag.NewSource("game.txt", "OBJECTS\nBackground .\nred\nPlayer P\nred\nLever L\nred\nKey\nred\nPrize\nred\nLEGEND\nSOUNDS\n"+
		"COLLISIONLAYERS\nBackground\nLever, Key, Prize\nPlayer\nRULES\n"+rules+"\nWINCONDITIONS\n"+condition+"\nLEVELS\n..P....L\n"))
	if game == nil {
		t.Fatal(problems)
	}
	level, _ := game.Level(game.Rows(0))
	always := func(int64) bool { return true }
	program := sliced.Compile(analysis.Essential(analysis.NewReach(level, level.Start(nil), always)), always)
	machine, rater := program.NewMachine(func() bool { return false }), find.New(program)
	estimateAfter := func(input world.Motion) int {
		rating := search.Rating{Parent: make([]uint64, program.StateWords)}
		next := make([]uint64, program.StateWords)
		machine.Play(sliced.Pressing(input), machine.Load([][]uint64{make([]uint64, program.StateWords)}), next)
		rater.Rate(next, &rating)
		return rating.Estimate
	}
	return estimateAfter(world.Left), estimateAfter(world.Right)
}

func TestAStepTowardWhatAWinNeedsRatesBetter(t *testing.T) {
	for name, test := range map[string][2]string{
		"a place to stand":            {"", "some Player on Lever"},
		"a thing to be rid of":        {"late [ Player Lever ] -> [ Player ]", "no Lever"},
		"a rule that says win":        {"late [ Player Lever ] -> win", ""},
		"a thing that two rules make": {"late [ Player Key ] -> [ Player Prize ]\nlate [ Player Lever ] -> [ Player Key ]", "some Prize"},
	} {
		if left, right := estimatesAround(t, test[0], test[1]); right >= left {
			t.Errorf("%s: a step toward it rates %d, and a step away %d", name, right, left)
		}
	}
}
