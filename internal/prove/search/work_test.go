package search_test

import (
	"slices"
	"testing"

	"playproof/internal/games/game"
	"playproof/internal/prove/search"
)

const millisecond = 1000 * search.Microsecond

// tree has three moves from each state, for ever. Visit is called for each state that is expanded, and may end the run.
func tree(visit func(state uint64, next *search.Successors) (goesOn bool)) search.Space {
	return search.Space{Start: []uint64{0}, Events: 1, NewRunExpander: func() search.RunExpander {
		return func(states [][]uint64, next *search.Successors) {
			for i, state := range states {
				if next.From(i); !visit(state[0], next) {
					return
				}
				for move := range 3 {
					next.Add(move, []uint64{3*state[0] + uint64(move) + 1})
				}
			}
		}
	}}
}

func TestARunThatCostsFarMoreThanForeseenIsPutOffAndLosesNothing(t *testing.T) {
	const cost = 1000
	s := search.BreadthFirst(t.Context(), tree(func(state uint64, next *search.Successors) bool {
		switch state {
		case 1:
			next.Note(2, 0)
		case 3:
			for range cost {
				if next.Spend(millisecond); next.PutsOff() {
					return false
				}
			}
			next.Win(1)
		}
		return true
	}))
	budget := game.Budget{Memory: 1 << 24}
	result := s.ContinueFor(budget, 10*millisecond)
	if result.Stop != game.OutOfStates || result.Work > 25*millisecond || result.LowerBound != 2 {
		t.Fatalf("the first turn gave %+v", result)
	}
	for work := int64(20 * millisecond); result.Win == nil && work < 4*cost*millisecond; work += 10 * millisecond {
		result = s.ContinueFor(budget, work)
	}
	if !slices.Equal(result.Win, search.Path{2, 1}) || !slices.Equal(result.PathTo(0), search.Path{0, 2}) {
		t.Errorf("the last turn gave %+v", result)
	}
}

func TestSlowMovesAreGuidedInShortRuns(t *testing.T) {
	// The win is at the end of 30 first moves, and the rater knows it.
	const winning = (205891132094649 - 1) / 2
	workToWin := func(shortRun int) int64 {
		space := tree(func(state uint64, next *search.Successors) bool {
			if next.Spend(millisecond); state == winning {
				next.Win(0)
			}
			return true
		})
		space.ShortRun = shortRun
		return search.AnyWin(t.Context(), space, func(state []uint64, rating *search.Rating) {
			for at := state[0]; at > 0; at = (at - 1) / 3 {
				rating.Goals += int((at - 1) % 3)
			}
		}, game.Budget{Memory: 1 << 26}, search.ByEstimate).Work
	}
	if short, long := workToWin(8), workToWin(0); short > long/4 {
		t.Errorf("short runs take %d, and long ones %d", short, long)
	}
}
