package prove_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/testkit/seeded"
)

func TestTheFastFormDrawsAsThePlainRulesDo(t *testing.T) {
	const lanes = 5
	drew := 0
	seeded.Check(t, 400, func(t *rapid.T) {
		a := newAuthor(t)
		text := a.chanceGame()
		if a.IntN(3) == 0 {
			text = a.game(4, 3)
		}
		_, level := load(t, text)
		start := level.Start(nil)
		if start.Status != world.Playing || start.Unshown || start.Drift != nil {
			return
		}
		program := sliced.Compile(analysis.Drawn(analysis.NewReach(level, start, always)), always)
		fan, width := program.NewFan(func() bool { return false }), program.StateWords
		var pairs []pair
		for range lanes {
			pairs = append(pairs, pair{make([]uint64, width), start.Clone()})
			pairs[len(pairs)-1].plain.Dice = a.Uint64()
		}
		for round := 0; round < 6 && len(pairs) > 0; round++ {
			chosen := a.IntN(len(level.Inputs()))
			var states [][]uint64
			var generators sliced.Generators
			for lane, p := range pairs {
				states, generators[lane] = append(states, p.packed), p.plain.Dice
			}
			fan.PlayAll(states, generators[:len(states)])
			input, outcome, next, before := level.Inputs()[chosen], fan.Moves[chosen].Outcome, slices.Clone(fan.Moves[chosen].Next), pairs
			copy(generators[:], fan.Moves[chosen].Dice)
			pairs = nil
			for lane, p := range before {
				end, dice := outcome.InLane(lane), p.plain.Dice
				if end.Chance|end.Doubtful|end.Overrun|end.Endless != 0 {
					continue
				} else if end.Changed != 0 {
					p.packed = next[lane*width:][:width]
				}
				if p.packed[0]&program.Endless()[0] != 0 {
					continue
				}
				level.Step(p.plain, input, nil)
				if end.Won != 0 != (p.plain.Status == world.Won) {
					t.Fatalf("the status is %d, but the outcome %+v\n%s", p.plain.Status, end, text)
				} else if p.plain.Status != world.Playing {
					continue
				}
				if fault := compareGrids(program, p); fault != "" || generators[lane] != p.plain.Dice {
					t.Fatalf("round %d, input %d: the dice are %d and %d: %s\n%s", round, input, generators[lane], p.plain.Dice, fault, text)
				}
				pairs, drew = append(pairs, p), drew+count(dice != p.plain.Dice)
			}
		}
	})
	if drew < 1000 {
		seeded.TooFew(t, "only %d moves drew", drew)
	}
}
