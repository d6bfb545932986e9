package prove_test

import (
	"testing"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/find"
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/proof"
	"playproof/internal/prove/referee"
)

const (
	warehouse = "oooo..#.......\noooo....*.b.*.\noooo..#..b.*..\n#######.*.b.*.\n#######..*.b..\n#######.b.P.*.\n#######......."
	// dressed pushes two kinds of thing, with a player who has two faces and casts a shadow.
	dressed = "[ up Player ] -> [ up Twin ]\n[ down Player ] -> [ down Hero ]\n" + push + "[ > Player | Ball ] -> [ > Player | > Ball ]\n" +
		"late [ Glow ] -> [ ]\nlate down [ Player | ] -> [ Player | Glow ]\n"
)

func TestALargeLevelOfPushingGetsAWinAndHints(t *testing.T) {
	level, _ := load(t, gameText("", dressed, "all Target on Thing", warehouse))
	budget := game.Budget{States: 400_000}
	if report := referee.Prove(t.Context(), level, game.Request{Budget: budget, AnyWin: true}); report.Verdict != game.Winnable {
		t.Errorf("got %+v", report)
	}
	if hint := level.Hint(t.Context(), game.HintRequest{Budget: budget, Solution: "d"}); hint.Kind != game.HintMove {
		t.Errorf("the hint is %+v", hint)
	}
	// The last push puts a crate against a wall that has no target.
	if hint := level.Hint(t.Context(), game.HintRequest{Budget: budget, Solution: "rr"}); hint.Kind != game.HintRewind {
		t.Errorf("in a lost position the hint is %+v", hint)
	}
}

// findAlone gives a level's finder a number of states, and returns whether it is sure of its model, and whether its win is one.
func findAlone(t *testing.T, rules, conditions, grid string) (sure, wins bool) {
	_, level := load(t, gameText("", rules, conditions, grid))
	position := level.Start(nil)
	finder, sure := find.Finders{}.NewFinder(sliced.Compile(analysis.Essential(analysis.NewReach(level, position.Clone(), always)), always))
	win, _ := finder(proof.NewMeter(t.Context(), game.Budget{Memory: 1 << 28}), 300_000, 0)
	for _, move := range win {
		level.Step(position, level.Inputs()[move], nil)
	}
	return sure, position.Status == world.Won
}

func TestFindersLearnHowALevelPlays(t *testing.T) {
	for _, c := range []struct {
		name, rules, conditions, grid string
		sure                          bool
	}{
		{"pushing", dressed, "all Thing on Target", warehouse, true},
		{"pulling", "[ < Player | Crate ] -> [ < Player | < Crate ]", "all Target on Crate", roomy, false},
		{"a key that is used from beside a door", "[ action Player | Wall ] [ Glow ] -> [ Player | ] [ ]\nlate [ Player Mark ] -> [ Player Glow ]", "some Player on Target", "m....#..\n...P.#.o", false},
		{"a step that depends on something far away", push + "[ > Player | Mark ] [ Crate Target ] -> [ Player | Mark ] [ Crate Target ]", "all Target on Crate\nsome Player on Glow", "g.m.P*o\n.###.##\n.....##", false},
	} {
		if sure, wins := findAlone(t, c.rules, c.conditions, c.grid); sure != c.sure || !wins {
			t.Errorf("%s: sure is %v, and wins %v", c.name, sure, wins)
		}
	}
}

func TestThingsThatARuleWantsInARowAreBroughtTogether(t *testing.T) {
	const yard = "P.................\n..*...............\n..................\n..............*...\n..................\n..................\n..................\n....*.............\n..................\n...............*..\n.................."
	for conditions, rules := range map[string]string{
		"no Crate":  "late [ Crate | Crate | Crate | Crate ] -> [ | | | ]",
		"some Glow": "late [ Crate | Crate ] -> [ Ball | ]\n[ > Player | Ball ] -> [ > Player | > Ball ]\nlate [ Ball | Ball ] -> [ Glow | ]",
	} {
		level, _ := load(t, gameText("", push+rules, conditions, yard))
		if report := referee.Prove(t.Context(), level, game.Request{AnyWin: true, Budget: game.Budget{States: 100_000}}); report.Verdict != game.Winnable {
			t.Errorf("%s: got %+v", conditions, report)
		}
	}
}

func TestAWrongModelOfPushingLosesNoWin(t *testing.T) {
	// Random steps never meet the last rule, and the model's win lacks the action that it asks for.
	level, _ := load(t, gameText("", push+"[ action Player ] [ Mark ] -> [ Player ] [ ]\n", "all Target on Crate\nno Mark", "P...........m\n.*..*..*...o.\n.....*.....oo\n..*.......o..\n...*..*....o.\n.o....*...oo.\n............."))
	if report := referee.Prove(t.Context(), level, game.Request{AnyWin: true, Budget: game.Budget{States: 3_000_000}}); report.Verdict != game.Winnable || report.States < 1<<15 {
		t.Errorf("got %+v", report)
	}
}
