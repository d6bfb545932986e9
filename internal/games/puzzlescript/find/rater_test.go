package find_test

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/compile"
	"playproof/internal/games/puzzlescript/find"
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/search"
	"playproof/internal/testkit/seeded"
)

// programOf compiles a level whose lever, key and prize share a layer, which is not the player's.
func programOf(t *testing.T, rules, conditions, grid string) *sliced.Program {
	t.Helper()
	game, problems := compile.Source(diag.NewSource("game.txt", "OBJECTS\nBackground .\nred\nPlayer P\nred\nLever L\nred\nKey K\nred\nPrize\nred\nCrate C\nred\n"+
		"LEGEND\nThing = Key or Crate\nSOUNDS\nCOLLISIONLAYERS\nBackground\nLever, Key, Prize\nPlayer, Crate\nRULES\n"+rules+"\nWINCONDITIONS\n"+conditions+"\nLEVELS\n"+grid+"\n"))
	if game == nil {
		t.Fatal(problems)
	}
	level, _ := game.Level(game.Rows(0))
	always := func(int64) bool { return true }
	return sliced.Compile(analysis.Essential(analysis.NewReach(level, level.Start(nil), always)), always)
}

// play gives the position after a move from another, or from the first if that is nil.
func play(program *sliced.Program, from []uint64, input world.Motion) (parent, next []uint64) {
	parent = make([]uint64, program.StateWords)
	copy(parent, from)
	machine, next := program.NewMachine(func() bool { return false }), slices.Clone(parent)
	machine.Play(sliced.Pressing(input), machine.Load([][]uint64{parent}), next)
	return parent, next
}

func rate(rater *find.Rater, parent, state []uint64) search.Rating {
	rating := search.Rating{Parent: parent}
	rater.Rate(state, &rating)
	slices.Sort(rating.Counts)
	rating.Work = 0
	return rating
}

// estimatesAround rates the positions after a step left and a step right, in a corridor with a lever to the right.
func estimatesAround(t *testing.T, rules, condition string) (left, right int) {
	t.Helper()
	program := programOf(t, rules, condition, "..P....L")
	estimateAfter := func(input world.Motion) int {
		parent, next := play(program, nil, input)
		return rate(find.New(program), parent, next).Estimate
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

const pushing = "[ > Player | Crate ] -> [ > Player | > Crate ]\n"

func TestARatingDoesNotDependOnThoseBeforeIt(t *testing.T) {
	const rules = pushing + "late [ Player Key ] -> [ Player Prize ]\nlate [ Crate | Crate | Crate | Prize ] -> win\n"
	for _, conditions := range []string{"all Lever on Crate\nno Key", "all Thing on Lever", "some Player on Prize\nno Thing on Lever"} {
		program := programOf(t, rules, conditions, "K....L\n.C.C..\n..PK.L\n.C..C.\nL..K..")
		seeded.Check(t, 20, func(t *rapid.T) {
			rater, positions := find.New(program), [][]uint64{nil}
			for range 80 {
				from := positions[len(positions)-1-rapid.IntRange(0, len(positions)-1).Draw(t, "back")]
				parent, next := play(program, from, rapid.SampledFrom(analysis.Directions[:]).Draw(t, "move"))
				if got, want := rate(rater, parent, next), rate(find.New(program), parent, next); !reflect.DeepEqual(got, want) {
					t.Fatalf("got %+v, want %+v", got, want)
				}
				positions = append(positions, next)
			}
		})
	}
}

func TestAPatternIsTheSameAnywhereButALineIsNot(t *testing.T) {
	program := programOf(t, pushing, "all Lever on Crate", "..........\n.PC......L\n..........")
	rater := find.New(program)
	var state []uint64
	pushRight := func() search.Rating {
		parent, next := play(program, state, world.Right)
		state = next
		return rate(rater, parent, next)
	}
	first, second := pushRight(), pushRight()
	if len(first.Patterns) != 3 || !slices.Equal(first.Patterns, second.Patterns) {
		t.Errorf("the patterns are %v, and then %v", first.Patterns, second.Patterns)
	}
	if first.Lines[0] == second.Lines[0] {
		t.Errorf("the row is %v both times", first.Lines[0])
	}
}
