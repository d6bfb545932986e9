package prove_test

import (
	"math"
	"strings"
	"testing"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/find"
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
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
func findAlone(t *testing.T, text string) (sure, wins bool) {
	_, level := load(t, text)
	position := level.Start(nil)
	finder, sure := find.Finders{}.NewFinder(t.Context(), sliced.Compile(analysis.Essential(analysis.NewReach(level, position.Clone(), always)), always))
	win := finder(game.Budget{Memory: 1 << 28, States: 300_000}, math.MaxInt64, 0).Win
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
		{"pushing between walls that are rules", push + "[ > Player | Mark ] -> cancel\n[ > Crate | Mark ] -> cancel", "all Crate on Target", strings.NewReplacer("#", "m", "b", "*").Replace(warehouse), true},
		{"pushing crates that change on a target", push + "[ > Player | Ball ] -> [ > Player | > Ball ]\nlate [ Crate Target ] -> [ Ball Target ]\nlate [ Ball no Target ] -> [ Crate ]", "all Target on Ball", strings.ReplaceAll(warehouse, "b", "*"), true},
		{"pushing by two cells", "[ > Player | | Crate | | no Crate ] -> [ | | Player | | Crate ]\n[ > Player | | no Crate ] -> [ | | Player ]\n[ moving Player ] -> cancel", "all Target on Crate", "P........\n.........\n..*.*.o..\n.........\n....o....\n.........\n.........", true},
		{"pushing with a crate to spare", dressed, "all Target on Thing", strings.Replace(warehouse, "oooo", "ooo.", 1), false},
		{"pushing with a target to spare", dressed, "all Thing on Target", strings.Replace(warehouse, "*", ".", 1), false},
		{"pulling", "[ < Player | Crate ] -> [ < Player | < Crate ]", "all Target on Crate", roomy, false},
		{"a key that is used from beside a door", "[ action Player | Wall ] [ Glow ] -> [ Player | ] [ ]\nlate [ Player Mark ] -> [ Player Glow ]", "some Player on Target", "m....#..\n...P.#.o", false},
		{"a step that depends on something far away", push + "[ > Player | Mark ] [ Crate Target ] -> [ Player | Mark ] [ Crate Target ]", "all Target on Crate\nsome Player on Glow", "g.m.P*o\n.###.##\n.....##", false},
	} {
		if sure, wins := findAlone(t, gameText("", c.rules, c.conditions, c.grid)); sure != c.sure || !wins {
			t.Errorf("%s: sure is %v, and wins %v", c.name, sure, wins)
		}
	}
}

func TestFindersWaitForWhatAKeyHasBegun(t *testing.T) {
	// Keys do nothing until the spark of the last step has faded, which takes two ticks.
	const fading = "[ moving Player ] [ Light ] -> cancel\n[ stationary Player Spark ] -> [ Player ]\n[ stationary Player Glow ] -> [ Player Spark ]\n"
	const step = "[ > Player | ] -> [ > Player | Glow ]\nlate [ Light no Player ] -> [ ]\n"
	for name, c := range map[string]struct {
		rules, grid string
		sure        bool
	}{
		"pushing": {push, strings.ReplaceAll(warehouse, "b", "*"), true},
		"pulling": {"[ < Player | Crate ] -> [ < Player | < Crate ]", roomy, false},
	} {
		if sure, wins := findAlone(t, gameText("realtime_interval 0.1", fading+step+c.rules, "all Target on Crate", c.grid)); sure != c.sure || !wins {
			t.Errorf("%s: sure is %v, and wins %v", name, sure, wins)
		}
	}
}

func TestWhatIsBuiltIsJudgedByItsRun(t *testing.T) {
	// The player lays marks, and then gives way to a ball. That rolls to the right, but drops a row at each mark.
	const rules = "[ action Player no Floor ] -> [ Player Mark ]\n[ > Player | Crate ] [ Glow ] -> [ | Crate ] [ Ball ] again\n" +
		"[ Ball no Mark ] -> [ right Ball ] again\n[ Ball Mark ] -> [ down Ball Mark ] again\n"
	const field = "g...........#....\n....#............\n........#......#.\n.#.........#.....\n.....#........#..\n..#......#.......\n" +
		"......#.....#....\n...#......#......\n.......#......#..\n....#.......#...o\n.................\n*.P.............."
	level, _ := load(t, gameText("", rules, "some Ball on Target", field))
	if report := referee.Prove(t.Context(), level, game.Request{AnyWin: true, Budget: game.Budget{States: 300_000}}); report.Verdict != game.Winnable {
		t.Errorf("got %+v", report)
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
	const rules, conditions = push + "[ action Player ] [ Mark ] -> [ Player ] [ ]\n", "all Target on Crate\nno Mark"
	const grid = "P...........m\n.*..*..*...o.\n.....*.....oo\n..*.......o..\n...*..*....o.\n.o....*...oo.\n.##.###.##.#.\n..*..*...*...\no.....o.....o"
	if sure, wins := findAlone(t, gameText("", rules, conditions, grid)); !sure || wins {
		t.Fatalf("sure is %v, and wins %v", sure, wins)
	}
	level, _ := load(t, gameText("", rules, conditions, grid))
	// With fewer states, the level might have been won before its finder began.
	if report := referee.Prove(t.Context(), level, game.Request{AnyWin: true, Budget: game.Budget{States: 3_000_000}}); report.Verdict != game.Winnable || report.States < 1<<14 {
		t.Errorf("got %+v", report)
	}
}

func TestWanderersDoNotHideAWin(t *testing.T) {
	// A ball that meets the player ends them. The crate must fill the pit before they can cross it.
	const rules = push + "[ stationary Ball ] -> [ randomdir Ball ]\n[ > Ball | Player ] -> [ Ball | ]\n[ > Player | Mark ] -> cancel\nlate [ Crate Mark ] -> [ ]\n"
	const grid = "P....#.b....#..b.m..\n..*..#...b..#....m..\n.b...#..##..#.b..m..\n.....#..#.....b..m..\n...b....#.b.#....m.o\n.....#......#..b.m.."
	level, _ := load(t, gameText("", rules, "some Player on Target", grid))
	if report := referee.Prove(t.Context(), level, game.Request{AnyWin: true, Budget: game.Budget{States: 300_000}}); report.Verdict != game.Winnable {
		t.Errorf("got %+v", report)
	}
}

func TestALawnIsMownTidily(t *testing.T) {
	// The player may step only on what has not been mown.
	const rules = "[ > Player | no Mark ] -> cancel\nlate [ Player Mark ] -> [ Player ]\n"
	const lawn = "Pmmmmmmmmmmm\nmmmmmmmm##mm\nmm##mmmmmmmm\nmm##mmmmmmmm\nmmmmmm##mmmm\nmmmmmmmmmmmm\nmmmm##mmmm##\nmmmmmmmmmmmm\nmmmmmmmmmmmm"
	level, _ := load(t, gameText("", rules, "no Mark", lawn))
	if report := referee.Prove(t.Context(), level, game.Request{AnyWin: true, Budget: game.Budget{States: 300_000}}); report.Verdict != game.Winnable {
		t.Errorf("got %+v", report)
	}
}

func TestGuessingNoMoreThanDoublesAProof(t *testing.T) {
	// Three crates can never make a row of four, but only a search shows that.
	const positions = 430_000
	yard := "P......\n.......\n.***...\n.......\n.......\n......."
	level, _ := load(t, gameText("", push+"late [ Crate | Crate | Crate | Crate ] -> win", "", yard))
	alone := referee.Prove(t.Context(), level, game.Request{Budget: game.Budget{Jobs: 1}})
	if alone.Verdict != game.Unwinnable || alone.States > 2*positions {
		t.Errorf("got %+v", alone)
	}
	if shared := referee.Prove(t.Context(), level, game.Request{Budget: game.Budget{Jobs: 3}}); shared.States != alone.States {
		t.Errorf("three jobs take %d states, and one takes %d", shared.States, alone.States)
	}
}

func TestAWinByChanceIsShortenedAlikeByAnyJobs(t *testing.T) {
	const rules = push + "[ stationary Ball ] -> [ randomdir Ball ]\n[ > Ball | Player ] -> [ Ball | ]\n"
	level, _ := load(t, gameText("", rules, "all Target on Crate", "P.......b\n..*...*..\n.........\n.o.....o.\nb........"))
	prove := func(jobs int) game.Report {
		return referee.Prove(t.Context(), level, game.Request{SolutionOnly: true, Budget: game.Budget{States: 20_000, Jobs: jobs}})
	}
	if alone, shared := prove(1), prove(4); alone.Verdict != game.Winnable || alone.Solution != shared.Solution || alone.States != shared.States {
		t.Errorf("one job gives %+v, and four give %+v", alone, shared)
	}
}
