package prove_test

import (
	"context"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/referee"
	"playproof/internal/testkit/seeded"
)

var deadEnds = game.Request{Facts: []string{game.HasDeadEnds, game.LostPositions}}

// truth is what a plain search finds. A number of steps is 0 if there is no such path.
type truth struct{ par, deadEnd, positions, lost, shortestWins int }

// searchPlainly finds the wins with the restart key, and the rest without it.
func searchPlainly(level *world.Level) (truth, bool) {
	keyless, rules := *level, *level.Game
	keyless.Game, rules.RestartKey = &rules, false
	found, ok := listPlainly(&keyless)
	if ok && level.RestartKey {
		var withKey truth
		withKey, ok = listPlainly(level)
		found.par, found.shortestWins = withKey.par, withKey.shortestWins
	}
	return found, ok
}

// listPlainly lists a level's positions by the plain rules. It gives up on one
// with many, or with a move that meets chance or has no end.
func listPlainly(level *world.Level) (found truth, ok bool) {
	type node struct {
		position    *world.Position
		depth, ways int
		sources     []*node
		alive       bool
	}
	nodes := []*node{{position: level.Start(nil), ways: 1}}
	known, alive := map[string]*node{nodes[0].position.Key(): nodes[0]}, []*node{}
	for i := 0; i < len(nodes); i++ {
		from := nodes[i]
		if len(nodes) > 300 || from.position.Status != world.Playing || from.position.Unshown {
			return found, false
		}
		for _, input := range level.Inputs() {
			position := from.position.Clone()
			level.Step(position, input, nil)
			if position.ChanceLine != 0 || position.Status > world.Won {
				return found, false
			} else if position.Status == world.Won {
				alive = append(alive, from)
				if found.par == 0 || found.par == from.depth+1 {
					found.par, found.shortestWins = from.depth+1, found.shortestWins+from.ways
				}
				continue
			}
			to := known[position.Key()]
			if to == nil {
				to = &node{position: position, depth: from.depth + 1}
				known[position.Key()], nodes = to, append(nodes, to)
			}
			if to.depth > from.depth {
				to.ways += from.ways
			}
			to.sources = append(to.sources, from)
		}
	}
	for i := 0; i < len(alive); i++ {
		if !alive[i].alive {
			alive[i].alive, alive = true, append(alive, alive[i].sources...)
		}
	}
	for i := len(nodes) - 1; i > 0 && found.par > 0; i-- {
		if !nodes[i].alive {
			found.deadEnd, found.lost = nodes[i].depth, found.lost+1
		}
	}
	found.positions = min(found.par, 1) * len(nodes)
	return found, true
}

func TestVerdictsAreThoseOfAPlainSearch(t *testing.T) {
	verdicts := map[game.Verdict]int{}
	seeded.Check(t, 200, func(t *rapid.T) {
		a := newAuthor(t)
		text := a.game(3+a.IntN(2), 3)
		level, plain := load(t, text)
		want, ok := searchPlainly(plain)
		if !ok {
			return
		}
		// The prover finds these small wins before it looks at this.
		if want.par > 0 && analysis.NewReach(plain, plain.Start(nil), always).NeverWon() {
			t.Fatalf("the analysis rules out a win of %d moves\n%s", want.par, text)
		}
		report := referee.Prove(context.Background(), level, deadEnds)
		verdicts[report.Verdict]++
		got := truth{par: report.Cost}
		if report.Verdict == game.Winnable {
			if report.DeadEnds != nil {
				got.deadEnd = report.DeadEnds.Steps
			}
			got.positions, _ = report.Facts[game.Positions].(int)
			got.lost, _ = report.Facts[game.LostPositions].(int)
			got.shortestWins, _ = report.Facts[game.ShortestSolutions].(int)
		}
		for _, fact := range []string{game.ShortestSolutions, game.Positions} {
			if alone := referee.Prove(context.Background(), level, game.Request{Facts: []string{fact}}); alone.Facts[fact] != report.Facts[fact] {
				t.Fatalf("%s alone is %v, not %v\n%s", fact, alone.Facts[fact], report.Facts[fact], text)
			}
		}
		if got != want || report.Verdict == game.Unknown || report.Optimal != (want.par > 0) {
			t.Fatalf("got %+v, want %+v: %+v\n%s", got, want, report, text)
		}
	})
	if verdicts[game.Winnable] < 20 || verdicts[game.Unwinnable] < 20 {
		seeded.TooFew(t, "the games are too much alike: %v", verdicts)
	}
}

const push = "[ > Player | Crate ] -> [ > Player | > Crate ]\n"

func TestChanceAndAgain(t *testing.T) {
	const flicker, anyOne = "[ Wall ] -> [ Wall random Light ]\n", "random [ ] -> [ Glow ]\n"
	for _, c := range []struct {
		name, prelude, rules string
		verdict              game.Verdict
		warning              string
	}{
		{"chance in decoration", "", push + flicker, game.Winnable, ""},
		{"chance in decoration before the first move", "run_rules_on_level_start", push + flicker, game.Winnable, ""},
		{"decoration that drifts", "", push + "[ Wall ] -> [ Wall randomdir Glow ]", game.Winnable, ""},
		{"chance among things that play alike", "", push + "late [ Player ] -> [ random Player ]", game.Winnable, ""},
		{"a random rule with one match", "", "random " + push, game.Winnable, ""},
		{"chance that no play meets", "", push + "[ Ball ] -> [ randomdir Ball ]", game.Winnable, ""},
		{"any one cell, of which no trace is left", "", anyOne + "[ Glow ] [ > Player | Crate ] -> [ ] [ > Player | > Crate ]\n[ Glow ] -> [ ]", game.Winnable, ""},
		{"any one cell, before the first move", "run_rules_on_level_start", push + anyOne + "[ Glow ] [ Player ] -> [ ] [ Player Mark ]", game.Winnable, ""},
		{"a marker that the next turn sweeps away", "", "[ Glow ] -> [ ]\n" + anyOne + "[ Glow ] [ > Player | Crate ] -> [ Glow ] [ > Player | > Crate ]", game.Winnable, ""},
		{"a marker that the next turn reads", "", push + "[ Glow Wall ] -> cancel\n[ Glow ] -> [ ]\n" + anyOne, game.Unknown, "line 60 leaves the game to chance"},
		{"one way in many that differs", "", push + anyOne + "random [ ] -> [ Mark ]\n[ Glow Wall Mark ] -> win\n[ Glow ] -> [ ]\n[ Mark ] -> [ ]", game.Winnable, ""},
		{"too many ways to try", "", push + strings.Repeat(anyOne+"[ Glow ] [ Player ] -> [ ] [ Player Mark ]\n", 5) + "[ Mark Wall ] -> cancel\n[ Mark ] -> [ ]", game.Winnable, ""},
		{"a choice that asks for again", "", push + "random [ no Glow ] -> [ Glow ] again", game.Winnable, ""},
		{"chance where nothing can win", "", "[ Wall ] -> [ randomdir Wall ]", game.Unwinnable, ""},
		{"chance before the first move, where nothing can win", "run_rules_on_level_start", "[ Wall ] -> [ randomdir Wall ]", game.Unwinnable, ""},
		{"chance that a rule reads", "", push + flicker + "[ Glow ] -> cancel", game.Winnable, ""},
		{"chance that can block", "", push + "[ Wall ] -> [ random Thing ]", game.Winnable, ""},
		{"chance that keeps again going", "", push + flicker + "[ Player ] -> again", game.Winnable, ""},
		{"chance before the first move", "run_rules_on_level_start", push + "[ Wall ] -> [ random Thing ]", game.Winnable, ""},
		{"a loop of decoration that cuts off the rules after it", "", "startloop\nup [ Wall no Glow ] -> [ Wall Glow ]\nup [ Glow ] -> [ ]\nendloop\n" + push, game.Unwinnable, ""},
		{"decoration that keeps again going for ever", "", push + "[ Wall no Light ] -> [ Wall Glow ]\n" +
			"[ Glow ] -> [ Mark ]\n[ Spark ] -> [ Glow ]\n[ Mark ] -> [ Spark ]\n[ Player ] -> again", game.Unwinnable, "for ever"},
	} {
		t.Run(c.name, func(t *testing.T) {
			level, _ := load(t, gameText(c.prelude, c.rules, "all Target on Crate", "P.*.o#"))
			report := referee.Prove(t.Context(), level, game.Request{})
			var said string
			for _, problem := range report.Problems {
				said += problem.Message
			}
			if report.Verdict != c.verdict || !strings.Contains(said, c.warning) || (said == "") != (c.warning == "") {
				t.Errorf("got %s, and %q", report.Verdict, said)
			}
		})
	}
}

func TestRulesThatRandomGamesSeldomHave(t *testing.T) {
	for name, test := range map[string][2]string{
		"two ellipses": {"[ > Player | ... | Wall | ... | Crate ] -> [ > Player | ... | Wall | ... | > Crate ]", "P..#.*.o"},
		"a marker whose sweep a loop cuts off": {push + "[ action Player no Glow ] -> [ Player Glow ]\n" +
			"startloop\nup [ Glow no Mark ] -> [ Glow Mark ]\nup [ Glow Mark ] -> [ Glow ]\nendloop\n[ Glow ] -> [ ]", "P.*.o"},
	} {
		level, plain := load(t, gameText("", test[0], "all Target on Crate", test[1]))
		want, _ := searchPlainly(plain)
		if report := referee.Prove(t.Context(), level, deadEnds); want.par == 0 || report.Cost != want.par || report.Facts[game.Positions] != want.positions {
			t.Errorf("%s: got %+v, want %+v", name, report, want)
		}
	}
}

func TestDecorationLeftToChanceHasNoCountOfPositions(t *testing.T) {
	level, _ := load(t, gameText("", push+"[ Wall ] -> [ Wall random Light ]", "all Target on Crate", "P.*.o#"))
	report := referee.Prove(t.Context(), level, deadEnds)
	if report.DeadEnds == nil || report.DeadEnds.Verdict != game.NoDeadEnds || report.Facts[game.Positions] != nil || len(report.Unsettled) > 0 {
		t.Errorf("got %+v", report)
	}
}

func TestPositionsCountDecoration(t *testing.T) {
	level, _ := load(t, gameText("", "late [ Player ] -> [ Player Glow ]", "some Player on Target", "P..o"))
	// The start; 1, 2 or 3 cells lit from the first; 1 or 2 from the second; and the player on any lit cell.
	if report := referee.Prove(t.Context(), level, deadEnds); report.Facts[game.Positions] != 10 {
		t.Errorf("got %+v", report)
	}
}

// roomy has too many positions to list within these tests' budgets.
const roomy = "P.........\n.*..*...o.\n..........\n..*....o..\n...*....o.\n.o........\n.........."

func TestARoomyLevelIsWonAlikeWithAnyJobs(t *testing.T) {
	level, _ := load(t, gameText("", push, "all Target on Crate", roomy))
	var announced []int
	request := game.Request{Budget: game.Budget{States: 100_000, Jobs: 1}, Found: func(_ string, cost int) { announced = append(announced, cost) }}
	alone := referee.Prove(t.Context(), level, request)
	if alone.Verdict != game.Winnable || alone.Optimal || alone.LowerBound < 10 || alone.LowerBound > alone.Cost || alone.Stop != game.OutOfStates {
		t.Fatalf("got %+v", alone)
	}
	if len(announced) == 0 || announced[len(announced)-1] != alone.Cost {
		t.Errorf("a win of %d was announced as %v", alone.Cost, announced)
	}
	request.Budget.Jobs = 3
	if shared := referee.Prove(t.Context(), level, request); !reflect.DeepEqual(alone, shared) {
		t.Errorf("one job gave %+v, and three %+v", alone, shared)
	}
}

func TestAnyWinStopsWithNoBudget(t *testing.T) {
	level, _ := load(t, gameText("", push, "all Target on Crate", roomy))
	report := referee.Prove(t.Context(), level, game.Request{AnyWin: true, SolutionOnly: true, After: "dd"})
	if report.Verdict != game.Winnable || report.States > 200_000 {
		t.Errorf("got %+v", report)
	}
}

func TestASpentBudgetIsUnknown(t *testing.T) {
	level, _ := load(t, gameText("", push, "all Target on Crate", roomy))
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for stop, report := range map[game.Stop]game.Report{
		game.OutOfStates: referee.Prove(t.Context(), level, game.Request{Budget: game.Budget{States: 100}}),
		game.OutOfMemory: referee.Prove(t.Context(), level, game.Request{Budget: game.Budget{Memory: 200_000}}),
		game.Interrupted: referee.Prove(cancelled, level, game.Request{}),
	} {
		if report.Verdict != game.Unknown || report.Stop != stop {
			t.Errorf("for %s, got %+v", stop, report)
		}
	}
}

func TestACrateThatCanNeverArriveNeedsNoFullSearch(t *testing.T) {
	level, _ := load(t, gameText("", push, "all Crate on Target", strings.Replace(roomy, "P.........", "P........*", 1)))
	if report := referee.Prove(t.Context(), level, game.Request{Budget: game.Budget{States: 20_000}}); report.Verdict != game.Unwinnable ||
		!strings.Contains(report.WhyNot, "can never hold") {
		t.Errorf("got %+v", report)
	}
}

func TestAKnownWinIsShortened(t *testing.T) {
	level, _ := load(t, gameText("", push, "all Target on Crate", roomy))
	first := referee.Prove(t.Context(), level, game.Request{AnyWin: true})
	report := referee.Prove(t.Context(), level, game.Request{AnyWin: true, Known: new("uudududu" + first.Solution)})
	if report.Verdict != game.Winnable || report.Cost > first.Cost {
		t.Errorf("from a win of %d and some idle moves, got %+v", first.Cost, report)
	}
}
