package prove_test

import (
	"context"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/prove"
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/referee"
	"playproof/internal/testkit/seeded"
)

const wander = "[ Ball ] -> [ randomdir Ball ]\n"

// chanceGame writes a game with a rule or two of chance.
func (a author) chanceGame() string {
	text := a.game(3+a.IntN(2), 2+a.IntN(2))
	if a.IntN(2) == 0 {
		text = a.movingGame()
	}
	if strings.Contains(text, "again") || strings.Contains(text, "startloop") {
		return a.chanceGame() // With chance these can take the plain rules minutes.
	}
	for range 1 + a.IntN(2) {
		rule := a.pick(wander, "[ Crate ] -> [ randomdir Crate ]\n", "[ stationary Thing ] -> [ randomdir Thing ]\n", "[ Mark ] -> [ random Floor ]\n", "[ Ball ] -> [ random Thing ]\n",
			"random [ no Floor ] -> [ Target ]\n", "[ Crate no Light ] -> [ Crate random Light ]\n", "[ Target ] -> [ Target random Prize ]\n", "[ > Player Mark ] -> [ randomdir Player Mark ]\n",
			"random [ Ball | no Thing no Player no Wall ] -> [ | Ball ] again\n[ Ball Floor ] -> [ Floor ]\n[ Ball ] -> [ Crate ]\n")
		text = strings.Replace(text, "RULES\n", "RULES\n"+rule, 1)
	}
	return text
}

func TestEveryWayHasTheEndOfAnyDraws(t *testing.T) {
	told := 0
	seeded.Check(t, 200, func(t *rapid.T) {
		a := newAuthor(t)
		text := a.chanceGame()
		_, level := load(t, text)
		position := level.Start(nil)
		if position.Status != world.Playing || position.Unshown || position.Drift != nil {
			return
		}
		keep := []func(*analysis.Reach) *analysis.Relevance{analysis.Whole, analysis.Essential}[a.IntN(2)]
		program := sliced.Compile(keep(analysis.NewReach(level, position.Clone(), always)), always)
		machine, state := program.NewMachine(func() bool { return false }), make([]uint64, program.StateWords)
		for range 6 {
			input := level.Inputs()[a.IntN(len(level.Inputs()))]
			position.Dice = a.Uint64()
			level.Step(position, input, nil)
			var found []uint64
			ended, untold, ways := false, false, 0
			for end := range machine.EveryWay(input, false, [][]uint64{state}) {
				ways++
				untold = untold || end.Chance|end.Overrun|end.Doubtful != 0
				ended = ended || end.Won != 0 && position.Status == world.Won
				if end.Changed == 0 {
					end.State = state
				}
				if end.Won == 0 && compareGrids(program, pair{end.State, position}) == "" {
					found = slices.Clone(end.State)
				}
			}
			if untold || ended || position.Status > world.Won {
				return
			} else if found == nil || position.Status == world.Won {
				t.Fatalf("none of %d ways of input %d ends as the plain rules do\n%s", ways, input, text)
			}
			state, told = found, told+min(ways-1, 1)
		}
	})
	if told < 50 {
		seeded.TooFew(t, "only %d moves went in several ways", told)
	}
}

// winsWithin gives the length of the shortest play that wins by the plain rules, or 0 if that is above a limit.
func winsWithin(level *world.Level, limit int) int {
	layer := []*world.Position{level.Start(nil)}
	for depth := 1; depth <= limit; depth++ {
		var later []*world.Position
		for _, from := range layer {
			for _, input := range level.Inputs() {
				if next := from.Clone(); from.Status == world.Playing {
					if level.Step(next, input, nil); next.Status == world.Won {
						return depth
					}
					later = append(later, next)
				}
			}
		}
		layer = later
	}
	return 0
}

func TestNoDrawsRefuteAVerdict(t *testing.T) {
	said := map[any]int{}
	seeded.Check(t, 100, func(t *rapid.T) {
		a := newAuthor(t)
		text := a.chanceGame()
		level, plain := load(t, text)
		report := referee.Prove(context.Background(), level, game.Request{Budget: game.Budget{States: 3000}})
		least := report.LowerBound
		if report.Optimal {
			least = report.Cost
		} else if report.Verdict == game.Unwinnable {
			least = 100
		}
		if report.Bug {
			t.Fatalf("%+v\n%s", report, text)
		}
		said[report.Facts[prove.DependsOnChance]]++
		for range 3 {
			plain.Seed = a.Uint64()
			if moves := winsWithin(plain, min(least-1, 3)); moves != 0 {
				t.Fatalf("some draws win in %d: %+v\n%s", moves, report, text)
			}
			position := plain.Start(nil)
			for _, letter := range report.Solution {
				if position.Status != world.Won {
					plain.Step(position, map[rune]world.Motion{'u': world.Up, 'd': world.Down, 'l': world.Left, 'r': world.Right, 'x': world.Action, 'c': world.Restart}[letter], nil)
				}
			}
			if report.Facts[prove.DependsOnChance] == false && position.Status != world.Won {
				t.Fatalf("some draws defeat the solution: %+v\n%s", report, text)
			}
		}
	})
	if said[true] == 0 || said[false] == 0 {
		seeded.TooFew(t, "the games are too much alike: %v", said)
	}
}

func TestProofsGoOnPastChance(t *testing.T) {
	for _, c := range []struct {
		name, prelude, rules, grid string
		verdict                    game.Verdict
		par                        int
		depends                    any
	}{
		{"many balls in a sealed pen", "", wander, "P....o\n######\nb.b.b.\n.b.b.b\nb.b.b.", game.Winnable, 5, false},
		{"a ball that cannot get in the way in time", "", wander, "P.o.....b", game.Winnable, 2, false},
		{"a ball that can", "", wander, "P....o\n......\n...b..\n......\n......", game.Winnable, 5, true},
		{"a ball that can never make room", "", wander, "P.b.o", game.Unwinnable, 0, nil},
		{"a start that is drawn, and changes nothing", "run_rules_on_level_start", "[ Mark ] -> [ random Thing ]\n", "P..o\nm...", game.Winnable, 3, false},
		{"a start of which every draw is lost", "run_rules_on_level_start", "[ Mark ] -> [ random Thing ]\n" + push, "P.m.o", game.Unwinnable, 0, nil},
	} {
		level, _ := load(t, gameText(c.prelude, c.rules, "some Player on Target", c.grid))
		report := referee.Prove(t.Context(), level, game.Request{})
		if report.Verdict != c.verdict || max(report.LowerBound, report.Cost*count(report.Optimal)) != c.par || report.Facts[prove.DependsOnChance] != c.depends {
			t.Errorf("%s: got %+v", c.name, report)
		}
	}
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

func TestChanceInASealedPenCostsNothing(t *testing.T) {
	level, _ := load(t, gameText("", wander, "some Player on Target", "P....o\n######\nb.b.b."))
	if report := referee.Prove(t.Context(), level, deadEnds); report.States > 30 || report.DeadEnds.Verdict != game.NoDeadEnds {
		t.Errorf("got %+v", report)
	}
}

func TestALevelThatOnlyLuckWinsIsUnknown(t *testing.T) {
	// Each of eight marks becomes a ball, which wins, or a crate, which never does.
	level, _ := load(t, gameText("", "[ Mark ] -> [ random Thing ]\n", "no Crate\nno Mark", "Pmmmmmmmm"))
	report := referee.Prove(t.Context(), level, game.Request{})
	if report.Verdict != game.Unknown || len(report.Problems) != 1 || !strings.Contains(report.Problems[0].Message, "luck could win it in 1 move") {
		t.Errorf("got %+v", report)
	}
}

func TestAWinAfterAnOpeningOfChanceOutlivesTheTime(t *testing.T) {
	level, _ := load(t, gameText("run_rules_on_level_start\n", push+"[ Mark ] -> [ random Thing ]\n", "some Player on Target\nno Crate on Glow", "m.g\nP.o"))
	ctx, endTime := context.WithCancel(t.Context())
	defer endTime()
	report := referee.Prove(ctx, level, game.Request{Found: func(string, int) { endTime() }})
	if report.Verdict != game.Winnable {
		t.Errorf("got %+v", report)
	}
}

func TestTheWaysOfLuckKeepToTheMemory(t *testing.T) {
	// The first move goes in 1,024 ways, and so does each from those.
	rows := slices.Repeat([]string{strings.Repeat(".", 60)}, 40)
	rows[0], rows[20] = "P"+rows[0][2:]+"o", strings.Repeat(".....b......", 5)
	level, _ := load(t, gameText("", wander+"late [ Player Target ] -> win", "", strings.Join(rows, "\n")))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	report := referee.Prove(t.Context(), level, game.Request{SolutionOnly: true, Budget: game.Budget{Memory: 32 << 20, Jobs: 1}})
	runtime.ReadMemStats(&after)
	if taken := after.TotalAlloc - before.TotalAlloc; report.Verdict != game.Winnable || taken > 300<<20 {
		t.Errorf("it took %d MiB, and got %+v", taken>>20, report)
	}
}
