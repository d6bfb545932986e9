package prove

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
	"playproof/internal/prove/proof"
	"playproof/internal/prove/referee"
	"playproof/internal/testkit/seeded"
)

// TestedFinder is set by the external tests, which alone may import the finder.
var TestedFinder NewFinder

func proverOf(level *world.Level) Prover { return Prover{level, TestedFinder} }

// scatterPairs puts spawners, each with a goal of its own, clear of a square board's edge.
func scatterPairs(t rapid.TB, random *rand.Rand, side, pairs int, more string) *world.Level {
	things, inner := "AaBbCcDdEeFf"[:2*pairs]+[]string{"", "", "X", ">", "^#"}[random.IntN(5)], side-2
	cells := []byte("L" + strings.Repeat(".", side*side-1))
	for i, at := range random.Perm(inner * inner)[:len(things)] {
		cells[(1+at/inner)*side+1+at%inner] = things[i]
	}
	text := "map: |\n"
	for y := range side {
		text += fmt.Sprintf("  %s\n", cells[y*side:][:side])
	}
	text += "legend:\n  L: launcher right\n  X: split orange triangle\n"
	for i := range pairs {
		gem := world.GemOf(i%3, i/3)
		text += fmt.Sprintf("  %c: spawner %v\n  %c: goal %v\n", 'A'+i, gem, 'a'+i, gem+world.Gem(random.IntN(8)/7))
	}
	t.Log(text + more)
	return load(t, text+more)
}

// cheapestByCases is the exact search as a long one goes: by cases from the start.
func cheapestByCases(level *world.Level) int {
	q, meter := question{atMost: level.Limit}, unlimited()
	whole := newProblem(level, q, meter)
	if whole == nil {
		return -1
	}
	pool := &workerPool{meter: meter, pauses: Prover{Level: level}.newPauses(whole, q, proof.New(world.Program.String, nil), meter)}
	cases := casesOf(level, q, whole, meter)
	for size := range level.Limit + 1 {
		var program world.Program
		program, cases = pool.searchEach(cases, size)
		if program != nil {
			return len(program)
		}
	}
	return -1
}

func TestCasesCoversAndBeamsAgreeWithOracle(t *testing.T) {
	for name, draw := range map[string]func(*rapid.T) *world.Level{
		"random":  func(t *rapid.T) *world.Level { return drawFeasibleLevel(t, 5, 4, 5) },
		"planted": drawPlantedLevel,
		"pairs": func(t *rapid.T) *world.Level {
			return scatterPairs(t, drawRandom(t), 5, 3, "allow: [arrow, split, plus]\nlimit: 5")
		},
	} {
		t.Run(name, func(t *testing.T) {
			winnable := 0
			seeded.Check(t, 80, func(t *rapid.T) {
				level := draw(t)
				want := cheapestByOracle(level, world.Concept{})
				if got := cheapestByCases(level); got != want {
					t.Fatalf("the oracle needs %d symbols, and the cases %d", want, got)
				}
				if want <= 0 {
					return
				}
				winnable++
				// Beams grow until they have room for every program, and are then a whole search.
				wins, meter := proof.New(world.Program.String, nil), unlimited()
				accepts := func(program world.Program) bool { return level.Finish(program).Status == game.Won }
				step := TestedFinder(Task{newProblem(level, question{}, meter), want, accepts}, wins, meter)
				for beam := 0; beam < 30 && !wins.Won(); beam++ {
					step()
				}
				if routed := wins.Best(); len(routed) != want || !accepts(routed) {
					t.Fatalf("the oracle needs %d symbols, and the router gives\n%v", want, routed)
				}
			})
			if winnable < 5 {
				seeded.TooFew(t, "only %d levels could be won", winnable)
			}
		})
	}
}

func TestRoomyLevelsAreWonAtOnceAndAlikeOnAnyCores(t *testing.T) {
	for seed := range uint64(2) {
		level := proverOf(scatterPairs(t, rand.New(rand.NewPCG(seed, 0)), 14, 6, "teaches: [minus]"))
		var announced []int
		request := game.Request{AnyWin: true, Found: func(_ string, cost int) { announced = append(announced, cost) }}
		alone := referee.Prove(t.Context(), level, request)
		if alone.Verdict != game.Winnable || alone.Optimal || alone.LowerBound < 5 || alone.LowerBound >= alone.Cost || alone.States > 30e6 {
			t.Fatalf("got %+v", alone)
		}
		if announced[len(announced)-1] != alone.Cost || alone.Facts["Needs Minus"] != false {
			t.Fatalf("it announced %v, and reports %+v", announced, alone)
		}
		request.Budget.Jobs = 3
		if together := referee.Prove(t.Context(), level, request); !reflect.DeepEqual(together, alone) {
			t.Fatalf("three jobs give %+v, and one gives %+v", together, alone)
		}
	}
}

func TestAFixedSymbolIsSaidNotToCount(t *testing.T) {
	level := load(t, "map: LS+G\nlegend: {L: launcher right, S: spawner blue triangle, G: goal blue square}\nteaches: [plus]")
	report := referee.Prove(t.Context(), proverOf(level), game.Request{})
	if len(report.Problems) != 1 || report.Problems[0].Hint != "a fixed plus on the map does not count: the player must place one" {
		t.Errorf("got %+v", report.Problems)
	}
}
