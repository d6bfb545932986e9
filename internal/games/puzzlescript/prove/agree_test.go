package prove_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/testkit/seeded"
)

func always(int64) bool { return true }

// pair is one position in both forms.
type pair struct {
	packed []uint64
	plain  *world.Position
}

// disagreement plays a level in both forms, from as many positions as it has lanes at a time, and words the first difference.
func disagreement(level *world.Level, keep func(*analysis.Reach) *analysis.Relevance, random *rand.Rand, rounds, lanes int) string {
	start := level.Start(nil)
	if start.Status != world.Playing || start.Unshown {
		return ""
	}
	program := sliced.Compile(keep(analysis.NewReach(level, start, always)), always)
	fan, width := program.NewFan(func() bool { return false }), program.StateWords
	pairs := []pair{{make([]uint64, width), start}}
	for round := 0; round < rounds && len(pairs) > 0; round++ {
		var states [][]uint64
		var later []pair
		for _, p := range pairs {
			states = append(states, p.packed)
		}
		fan.PlayAll(states, nil)
		for i, input := range level.Inputs() {
			outcome, next := fan.Moves[i].Outcome, fan.Moves[i].Next
			for lane, p := range pairs {
				after := pair{p.packed, p.plain.Clone()}
				if outcome.Changed>>lane&1 != 0 {
					after.packed = slices.Clone(next[lane*width:][:width])
				}
				after.plain.ChanceLine = 0
				if after.plain.Status != world.Playing && input != world.Restart {
					if (outcome.Changed|outcome.Won)>>lane&1 != 0 {
						return "it moves after a move without an end"
					}
					continue
				}
				if fault := compareMove(level, program, input, outcome, 1<<lane, after); fault != "" {
					return fmt.Sprintf("round %d, lane %d, input %d: %s", round, lane, input, fault)
				}
				if outcome.Changed>>lane&1 != 0 {
					later = append(later, after)
				}
			}
		}
		random.Shuffle(len(later), func(i, j int) { later[i], later[j] = later[j], later[i] })
		pairs = later[:min(len(later), lanes)]
	}
	return ""
}

// compareMove makes the move in the plain position, and holds a lane's outcome to it.
func compareMove(level *world.Level, program *sliced.Program, input world.Motion, outcome sliced.Outcome, lane sliced.Lanes, after pair) string {
	if outcome.Doubtful&lane != 0 && !program.Lossy && program.Passing == nil {
		return "it doubts a program that leaves nothing out"
	} else if (outcome.Doubtful|outcome.Overrun)&lane != 0 || outcome.Endless&lane != 0 && program.Lossy {
		return "" // These claim nothing, or take the plain rules 10,000 turns.
	}
	level.Step(after.plain, input, nil)
	status, metChance := after.plain.Status, after.plain.ChanceLine != 0
	if level.RestartKey && outcome.Chance&lane == 0 && after.packed[0]&program.Endless()[0] != 0 && outcome.Won&lane == 0 {
		outcome.Endless |= lane
	}
	switch {
	case outcome.Chance&lane != 0 && !metChance:
		return "it meets chance where there is none"
	case outcome.Chance&lane != 0:
		return ""
	case outcome.Barred&lane != 0 != (status == world.Barred), outcome.Won&lane != 0 != (status == world.Won), outcome.Endless&lane != 0 != (status == world.Looping || status == world.Overrun):
		return fmt.Sprintf("the status is %d, but the outcome %+v", status, outcome)
	case status != world.Playing:
		return ""
	}
	return compareGrids(program, after)
}

func compareGrids(program *sliced.Program, p pair) string {
	type place struct {
		cell, layer int
		checkpoint  bool
	}
	changed := map[place]analysis.Content{}
	for _, change := range program.AppendChanges(nil, p.packed) {
		field := program.Fields[change.Field]
		changed[place{field.Cell, field.Layer, field.Checkpoint}] = field.Classes[change.Class]
	}
	lasting := func(class analysis.Content) analysis.Content {
		if program.Stale[class] {
			return program.Empty(program.LayerOf(class))
		}
		return class
	}
	grids := [][2]world.Grid{{program.From.Grid, p.plain.Grid}}
	if program.KeepsCheckpoint {
		grids = append(grids, [2]world.Grid{program.From.Checkpoint, p.plain.Checkpoint})
	}
	for i, grid := range grids {
		for cell := range program.Width * program.Height {
			for layer := range program.Game.Layers {
				got, isChanged := changed[place{cell, layer, i == 1}]
				if !isChanged {
					got = program.Class[program.ContentAt(grid[0], cell, layer)]
				}
				want := program.ContentAt(grid[1], cell, layer)
				if program.Watched[layer].Has(cell) && lasting(got) != lasting(program.Class[want]) || !program.Holds[want].Has(cell) {
					return fmt.Sprintf("grid %d, cell %d, layer %d has class %d for content %d", i, cell, layer, got, want)
				}
			}
		}
	}
	return ""
}

func TestTheFastFormPlaysAsThePlainRulesDo(t *testing.T) {
	for name, keep := range map[string]func(*analysis.Reach) *analysis.Relevance{"whole": analysis.Whole, "essential": analysis.Essential} {
		t.Run(name, func(t *testing.T) {
			seeded.Check(t, 300, func(t *rapid.T) {
				a := newAuthor(t)
				width, height, lanes := 3+a.IntN(3), 2+a.IntN(3), 8
				if a.IntN(20) == 0 { // more cells than a word has bits, and every lane
					width, height, lanes = 10, 7, sliced.LaneCount
				}
				text := a.game(width, height)
				_, level := load(t, text)
				if a.IntN(3) == 0 {
					barred := a.linesOfSomeRules(text)
					level.Game, text = level.Barring(barred), fmt.Sprint(text, "with these lines barred: ", barred)
				}
				if fault := disagreement(level, keep, a.Rand, 5, lanes); fault != "" {
					t.Fatalf("%s\n%s", fault, text)
				}
			})
		})
	}
}
