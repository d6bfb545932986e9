package search

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/game"
	"playproof/internal/prove/proof"
	"playproof/internal/testkit/seeded"
)

// toWin is the fewest moves that win from each state.
func (m maze) toWin() []int {
	moves := make([]int, len(m))
	for from := range moves {
		moves[from] = NoWin
	}
	for changed := true; changed; {
		changed = false
		for from, steps := range m {
			for _, to := range steps {
				if to == won && moves[from] > 1 {
					moves[from], changed = 1, true
				} else if to >= 0 && moves[to]+1 < moves[from] {
					moves[from], changed = moves[to]+1, true
				}
			}
		}
	}
	return moves
}

func TestAnyTrueBoundGivesParAndNoFalseLowerBound(t *testing.T) {
	seeded.Check(t, 300, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		random := rand.New(rand.NewPCG(seed, 1))
		m := randomMaze(seed, 2+random.IntN(300), 2+random.IntN(2), random.IntN(5))
		bounds := m.toWin()
		par := bounds[0]
		for state := range bounds {
			if random.IntN(3) == 0 { // The bounds need not agree from one state to the next.
				bounds[state] = random.IntN(min(bounds[state], 20) + 1)
			}
		}
		space := m.space(1)
		space.NewBound = func() Bound { return func(state []uint64) int { return bounds[state[0]] } }
		if found := AnyWin(t.Context(), space, nil, ample(1)); (found.Win == nil) != (par == NoWin) {
			t.Fatalf("par is %d, but the search for any win gave %+v", par, found)
		}
		search, known := BreadthFirst(t.Context(), space), proof.New(func(Path) string { return "" }, nil)
		for states, result := int64(1), (Result{Stop: game.OutOfStates}); result.Stop != ""; states += 5 {
			if par != NoWin && random.IntN(3) == 0 {
				known.Offer(nil, par+random.IntN(3))
				search.Beat(known.Cost())
			}
			result = search.Continue(ample(2).AtMost(states))
			result.Tell(known)
		}
		if par == NoWin && !known.Unwinnable() || par != NoWin && (!known.Optimal() || known.Cost() != par) {
			t.Fatalf("par is %d, but the report is %+v", par, known.Report(""))
		}
	})
}

func TestABoundSparesMostStates(t *testing.T) {
	m := randomMaze(1, 5000, 3, 0)
	m[len(m)-1] = append(m[len(m)-1], won)
	bounds, space := m.toWin(), m.space(1)
	blind := Shortest(t.Context(), space, ample(1))
	space.NewBound = func() Bound { return func(state []uint64) int { return bounds[state[0]] } }
	search := BreadthFirst(t.Context(), space)
	search.Beat(len(blind.Win) + 1)
	if bounded := search.Continue(ample(1)); len(bounded.Win) != len(blind.Win) || bounded.States*10 > blind.States {
		t.Errorf("with no bound: %+v; with one: %+v", blind, bounded)
	}
}
