package prove

import (
	"context"
	"maps"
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

func unlimited() *proof.Meter {
	return proof.NewMeter(context.Background(), game.Budget{Memory: game.DefaultMemory, Jobs: 1})
}

func proveAll(level *world.Level, budget game.Budget) game.Report {
	request := game.Request{Budget: budget}
	for _, idea := range world.Concepts {
		request.Facts = append(request.Facts, idea.Fact())
	}
	return referee.Prove(context.Background(), proverOf(level), request)
}

// eachProgram visits every program within the level's limits, but for splits of
// blue gems, which no drawn level has.
func eachProgram(level *world.Level, program world.Program, from int, visit func(world.Program)) {
	visit(program)
	for i := from; i < len(level.Cells) && len(program) < level.Limit; i++ {
		for _, symbol := range level.Symbols() {
			if (symbol.Kind != world.Split || symbol.Gems[0] < 2*world.SizeCount) && level.Place(program, level.Point(i), symbol) == nil {
				eachProgram(level, program, i+1, visit)
				delete(program, level.Point(i))
			}
		}
	}
}

func TestProverAgreesWithBruteForce(t *testing.T) {
	seeded.Check(t, 15, func(t *rapid.T) {
		level, want := drawFeasibleLevel(t, 4, 3, 3), map[string]any{}
		eachProgram(level, world.Program{}, 0, func(program world.Program) {
			finished := level.Finish(program)
			if finished.Status != game.Won {
				return
			}
			if par, known := want[game.Par].(int); !known || len(program) < par {
				want[game.Par] = len(program)
			}
			for _, idea := range world.Concepts {
				want[idea.Fact()] = want[idea.Fact()] != false && idea.UsedBy(finished)
			}
		})
		report := proveAll(level, game.Budget{})
		if (report.Verdict == game.Unwinnable) != (len(want) == 0) || !maps.Equal(report.Facts, want) {
			t.Fatalf("the prover says %s %v, brute force %v", report.Verdict, report.Facts, want)
		}
	})
}

func TestProverAgreesWithOracle(t *testing.T) {
	for name, draw := range map[string]func(*rapid.T) *world.Level{
		"random":  func(t *rapid.T) *world.Level { return drawFeasibleLevel(t, 5, 4, 6) },
		"planted": drawPlantedLevel,
	} {
		t.Run(name, func(t *testing.T) {
			needed := map[string]int{}
			seeded.Check(t, 300, func(t *rapid.T) { compareWithOracle(t, draw(t), needed) })
			t.Logf("levels that need each concept: %v", needed)
			if len(needed) < len(world.Concepts) {
				seeded.TooFew(t, "the levels drawn do not cover every concept")
			}
		})
	}
}

func TestShapesThatDrawnLevelsSeldomHave(t *testing.T) {
	for name, text := range map[string]string{
		"a slot ends where track joins": "map: |\n  LS.>.v\n  ###^#G\n  ###^<<\nlegend:\n  L: launcher right\n" +
			"  S: spawner blue triangle\n  G: goal blue pentagon\nallow: [plus]\nlimit: 1\n",
		"a split closes the only circuit": "map: |\n  #>.##\n  L.S..\n  #^..<\n  #XG.#\n  ##^##\nlegend:\n  L: launcher right\n" +
			"  S: spawner blue hexagon, blue pentagon, blue pentagon\n  G: goal blue hexagon\n  X: split blue pentagon\nlimit: 5\n",
	} {
		t.Run(name, func(t *testing.T) { compareWithOracle(t, load(t, text), map[string]int{}) })
	}
}

// compareWithOracle also counts the concepts that winnable levels need.
func compareWithOracle(t rapid.TB, level *world.Level, needed map[string]int) {
	for _, without := range append([]world.Concept{{}}, world.Concepts...) {
		want, got := cheapestByOracle(level, without), proverOf(level).cheapest(question{without: without, atMost: level.Limit}, unlimited())
		if want >= 0 && (len(got.Best()) != want || !winsWithout(level, got.Best(), without)) || want < 0 && got.Verdict() != game.Unwinnable {
			t.Fatalf("without %q the oracle needs %d symbols, and the prover says %s:\n%v", without.Name, want, got.Verdict(), got.Best())
		}
		if want < 0 && without == (world.Concept{}) {
			return
		} else if want < 0 {
			needed[without.Name]++
		}
	}
}

// With a whole program locked and nothing left to place, the prover is only a
// fast form of the rules.
func TestFastFormRunsAsThePlainRules(t *testing.T) {
	seeded.Check(t, 400, func(t *rapid.T) {
		level := drawFeasibleLevel(t, 6, 5, 6)
		program := proverOf(level).cheapest(question{atMost: level.Limit}, unlimited()).Best()
		if program == nil {
			return
		}
		for range 3 {
			finished := level.Finish(program)
			for without, want := range map[world.Concept]bool{{}: finished.Status == game.Won, world.Loop: finished.Status == game.Won && !finished.Looped} {
				if got := proverOf(level).cheapest(question{locked: program, without: without}, unlimited()); (got.Verdict() == game.Winnable) != want {
					t.Fatalf("without %q the fast form says %s of\n%v", without.Name, got.Verdict(), program)
				}
			}
			placeAtRandom(t, level, program)
		}
	})
}

func TestNoLimitIsTheLargestLimit(t *testing.T) {
	seeded.Check(t, 300, func(t *rapid.T) {
		level := drawFeasibleLevel(t, 4, 3, 9)
		want := cheapestByOracle(level, world.Concept{})
		got := proverOf(level).cheapest(question{atMost: world.NoLimit}, unlimited())
		if (got.Verdict() == game.Unwinnable) != (want < 0) || len(got.Best()) != max(want, 0) {
			t.Fatalf("the oracle needs %d symbols, and the prover says %s:\n%v", want, got.Verdict(), got.Best())
		}
	})
}

const longProof = `
map: |
  .......
  L.S....
  ...#...
  ....G..
  .......
legend:
  L: launcher right
  S: spawner blue triangle, blue circle, blue square
  G: goal blue pentagon
limit: 8
`

func TestJobsChangeNothing(t *testing.T) {
	level := load(t, longProof)
	for _, states := range []int64{0, 300_000} {
		want := proveAll(level, game.Budget{Jobs: 1, States: states})
		if want.States < 10*worthSharing {
			t.Fatalf("a proof of %d states is too short to be shared", want.States)
		}
		for _, jobs := range []int{2, 7} {
			if got := proveAll(level, game.Budget{Jobs: jobs, States: states}); !reflect.DeepEqual(got, want) {
				t.Errorf("%d jobs give %+v, and one gives %+v", jobs, got, want)
			}
		}
	}
}

// openBoard is the largest board, empty but for a launcher and the things given.
func openBoard(things map[world.Point]byte, legend string) string {
	text := "map: |\n"
	for y := range world.MaxSide {
		row := []byte(strings.Repeat(".", world.MaxSide))
		for at, char := range things {
			if at.Y == y {
				row[at.X] = char
			}
		}
		text += "  " + string(row) + "\n"
	}
	return text + "legend:\n  L: launcher right\n" + legend
}

func TestLargestBoard(t *testing.T) {
	const fiveGems = "  S: spawner blue square, blue square, blue square, blue square, blue square\n"
	scattered := map[world.Point]byte{{X: 0, Y: 0}: 'L', {X: 60, Y: 5}: 'G'}
	for i := range world.MaxSpawners {
		scattered[world.Point{X: 3*i + 2, Y: 7*i%61 + 1}] = 'S'
	}
	pair := map[world.Point]byte{{X: 0, Y: 0}: 'L', {X: 20, Y: 30}: 'S', {X: 40, Y: 50}: 'G'}
	for _, test := range []struct {
		name, level string
		verdict     game.Verdict
		par         int
	}{
		{"a circuit", openBoard(pair, fiveGems+"  G: goal blue pentagon\n"), game.Winnable, 5},
		{"a colour that nothing paints", openBoard(pair, fiveGems+"  G: goal green square\n"), game.Unwinnable, 0},
		{"a size that nothing makes", openBoard(pair, fiveGems+"  G: goal blue circle\nallow: [arrow, minus]\n"), game.Unwinnable, 0},
		{"a goal with no way on", openBoard(map[world.Point]byte{{X: 0, Y: 0}: 'L', {X: 9, Y: 9}: 'S', {X: 63, Y: 63}: 'G'}, fiveGems+"  G: goal blue square\n"), game.Unwinnable, 0},
		{"sixteen spawners", openBoard(scattered, fiveGems+"  G: goal blue square\n"), game.Unknown, 0},
	} {
		report := referee.Prove(t.Context(), proverOf(load(t, test.level)), game.Request{Budget: game.Budget{States: 6_000_000}})
		if report.Verdict != test.verdict || report.Cost != test.par {
			t.Errorf("%s: %s in %d, want %s in %d", test.name, report.Verdict, report.Cost, test.verdict, test.par)
		}
	}
}

func TestInterruptedProofIsUnknown(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	report := referee.Prove(ctx, proverOf(load(t, longProof)), game.Request{Budget: game.Budget{Jobs: 2, Progress: func(states int64) {
		if states > 5*worthSharing {
			cancel()
		}
	}}})
	if report.Verdict != game.Unknown || report.Stop != game.Interrupted {
		t.Errorf("got %s, stopped by %q", report.Verdict, report.Stop)
	}
}

func winsWithout(level *world.Level, program world.Program, idea world.Concept) bool {
	finished := level.Finish(program)
	return finished.Status == game.Won && !idea.UsedBy(finished)
}
