package search

import (
	"context"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/game"
	"playproof/internal/testkit/seeded"
)

// A later move of a maze is a longer one.
func lengthOf(move int) int { return 1 + move*move }

// lengthsToWin gives the length of the shortest win from each state.
func (m maze) lengthsToWin() []int {
	lengths := slices.Repeat([]int{NoWin}, len(m))
	for changed := true; changed; {
		changed = false
		for from := range m {
			for move, to := range m[from] {
				length := lengthOf(move)
				if to >= 0 {
					length += lengths[to]
				}
				if to != crashed && length < lengths[from] {
					lengths[from], changed = length, true
				}
			}
		}
	}
	return lengths
}

func TestMovesWithLengthsGiveAShortestWin(t *testing.T) {
	seeded.Check(t, 300, func(t *rapid.T) {
		m := randomMaze(rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 2000).Draw(t, "states"), rapid.IntRange(1, 5).Draw(t, "moves"), rapid.IntRange(0, 8).Draw(t, "ends"))
		space, lengths := m.space(1), m.lengthsToWin()
		space.Length = lengthOf
		if slack := rapid.IntRange(-1, 6).Draw(t, "slack"); slack >= 0 {
			space.NewBound = func() Bound {
				return func(state []uint64) int { return lengths[state[0]] - int(state[0])%(slack+1) }
			}
		}
		ceiling := lengths[0] + rapid.IntRange(0, 9).Draw(t, "ceiling")
		run := func(jobs int) (result Result) {
			s, budget := BreadthFirst(context.Background(), space), ample(jobs)
			s.Beat(ceiling)
			for work := int64(1); work == 1 || result.Stop == game.OutOfStates; work *= 2 {
				if result = s.ContinueFor(budget, work); result.Win == nil && result.LowerBound > lengths[0] {
					t.Fatalf("the bound is %d, but par is %d", result.LowerBound, lengths[0])
				}
			}
			return result
		}
		result, length, state := run(1), 0, 0
		for _, move := range result.Win {
			length, state = length+lengthOf(move), m[state][move]
		}
		switch {
		case lengths[0] == NoWin && (result.Win != nil || !result.Listed && space.NewBound == nil),
			lengths[0] == ceiling && ceiling < NoWin && (result.LowerBound != ceiling || result.Listed),
			lengths[0] < min(ceiling, NoWin) && (length != lengths[0] || state != won):
			t.Fatalf("got %+v, but par is %d and the ceiling %d", result, lengths[0], ceiling)
		}
		if shared := run(4); !reflect.DeepEqual(result, shared) {
			t.Fatalf("four jobs give %+v, but one gives %+v", shared, result)
		}
	})
}
