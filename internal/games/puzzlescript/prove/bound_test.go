package prove_test

import (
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
	"playproof/internal/prove/search"
	"playproof/internal/testkit/seeded"
)

// movingGame writes a game whose rules mostly just move things, since only those have bounds.
func (a author) movingGame() string {
	var rules, grid strings.Builder
	for range 1 + a.IntN(3) {
		rules.WriteString(a.pick(push, push, push,
			"[ > Player | Thing ] -> [ > Player | > Thing ]\n", "[ < Player | Crate ] -> [ < Player | < Crate ]\n", "[ > Crate | Thing ] -> [ > Crate | > Thing ]\n",
			"[ > Player | ... | Crate ] -> [ > Player | ... | > Crate ]\n", "[ > Player | | Crate ] -> [ > Player | | > Crate ]\n", "[ > Player | Crate ] -> [ > Player | ^ Crate ]\n",
			"[ ^ Player | Crate ] -> [ ^ Player | ^ Crate ]\n", "[ > Player ] [ Ball ] -> [ > Player ] [ > Ball ]\n", "[ action Player | Crate ] -> [ Player | > Crate ]\n",
			"down [ stationary Crate ] -> [ down Crate ] "+a.sometimes(2, "again")+"\n", "[ > Crate | Crate ] -> [ > Crate | > Ball ]\n", "[ > Player | Ball ] -> [ > Player | Crate ]\n",
			"[ > Player Mark ] -> [ < Player Mark ]\n", a.rule()+"\n"))
	}
	width, height := 3+a.IntN(2), 2+a.IntN(2)
	cells := []byte("Po*" + a.pick("o*", "o*", "*", "b", "ob", "Q*o", "m"))
	for len(cells) < width*height {
		cells = append(cells, a.pick(".", ".", ".", ".", ".", "#", "o")...)
	}
	a.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	for row := range slices.Chunk(cells, width) {
		grid.WriteString(string(row) + "\n")
	}
	condition := a.pick("all Target on Crate", "all Crate on Target", "all Crate on Target", "all Thing on Floor", "some Crate on Target", "some Target on Thing", "all Player on Target")
	text := gameText("", rules.String(), condition, grid.String())
	if program := compiled(text); program == nil || isSlow(program) || strings.Contains(text, "random") {
		return a.movingGame()
	}
	return text
}

// movesToWin lists a level's positions by the plain rules, with the fewest moves that win from each. It gives nil if they are many.
func movesToWin(level *world.Level) (positions []*world.Position, moves []int) {
	positions = []*world.Position{level.Start(nil)}
	numbers, steps := map[string]int{positions[0].Key(): 0}, [][2]int{}
	for i := 0; i < len(positions); i++ {
		if len(positions) > 400 || positions[i].Status != world.Playing || positions[i].Unshown {
			return nil, nil
		}
		moves = append(moves, search.NoWin)
		for _, input := range level.Inputs() {
			next := positions[i].Clone()
			if level.Step(next, input, nil); next.Status == world.Won {
				moves[i] = 1
				continue
			} else if _, known := numbers[next.Key()]; !known {
				numbers[next.Key()], positions = len(positions), append(positions, next)
			}
			steps = append(steps, [2]int{i, numbers[next.Key()]})
		}
	}
	for changed := true; changed; {
		changed = false
		for _, step := range steps {
			if moves[step[1]]+1 < moves[step[0]] {
				moves[step[0]], changed = moves[step[1]]+1, true
			}
		}
	}
	return positions, moves
}

func TestNoBoundPassesTheMovesThatWin(t *testing.T) {
	lost, bounded := 0, 0
	seeded.Check(t, 300, func(t *rapid.T) {
		a := newAuthor(t)
		text := a.movingGame()
		_, level := load(t, text)
		positions, moves := movesToWin(level)
		for range min(len(positions), 3) {
			if i := a.IntN(len(positions)); moves[i] != search.NoWin && analysis.NewReach(level, positions[i], always).NeverWon() {
				t.Fatalf("position %d is called lost, but wins in %d\n%s", i, moves[i], text)
			}
		}
		if positions == nil {
			return
		}
		program := sliced.Compile(analysis.Essential(analysis.NewReach(level, positions[0], always)), always)
		newBound := prove.WithBounds(search.Space{}, program).NewBound
		if newBound == nil {
			return
		}
		bound := newBound()
		for i, position := range positions {
			switch got := bound(pack(program, position)); {
			case got > moves[i]:
				t.Fatalf("position %d has a bound of %d, but wins in %d\n%s", i, got, moves[i], text)
			case got == search.NoWin:
				lost++
			case got > 1:
				bounded++
			}
		}
	})
	if lost < 100 || bounded < 100 {
		seeded.TooFew(t, "only %d positions were seen to be lost, and %d had a bound", lost, bounded)
	}
}

func TestLostLevelsNeedNoFullSearch(t *testing.T) {
	const rest = "\n..*..*..*...\n............\n..*..P..*...\n..ooooo.....\n............"
	for name, grid := range map[string]string{
		"a crate in a corner":                "*...........\n.o.........." + rest,
		"two crates that freeze each other":  "..**..oo....\n............" + rest,
		"two crates by a wall with a target": "..*..*..o...\n.o.........." + rest,
		"a target that is walled in":         "o#..........\n#.....*....." + rest,
	} {
		for _, condition := range []string{"all Target on Crate", "all Crate on Target"} {
			level, _ := load(t, gameText("", push, condition, grid))
			if report := referee.Prove(t.Context(), level, game.Request{Budget: game.Budget{States: 20_000}, SolutionOnly: true}); report.Verdict != game.Unwinnable {
				t.Errorf("%s, under %s: got %+v", name, condition, report)
			}
		}
	}
}

func TestBoundsProveParWhereBlindSearchCannot(t *testing.T) {
	level, _ := load(t, gameText("", push, "all Target on Crate", "..............\n..............\n.P*.......o...\n.........*....\n..............\n....o...*.....\n..............\n.........o....\n.............."))
	if report := referee.Prove(t.Context(), level, game.Request{Budget: game.Budget{States: 100_000}}); !report.Optimal {
		t.Errorf("got %+v", report)
	}
}

// pack gives the packed form of a position that can come of the one that was analysed.
func pack(program *sliced.Program, position *world.Position) []uint64 {
	state := make([]uint64, program.StateWords)
	for _, field := range program.Fields {
		grid := position.Grid
		if field.Checkpoint {
			grid = position.Checkpoint
		}
		field.Put(state, program.Class[program.ContentAt(grid, field.Cell, field.Layer)])
	}
	return state
}
