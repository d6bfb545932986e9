package search_test

import (
	"context"
	"slices"
	"testing"

	"playproof/internal/games/game"
	"playproof/internal/prove/search"
)

// lattice is a square in which moves 0 and 1 go on along an axis, 2 repeats 1, and
// 3 goes back to the start. Reaching the far corner wins. A move out of the state
// (halting, 0) notes event 0.
func lattice(side, halting uint64) search.Space {
	expand := func(state []uint64, next *search.Successors) {
		x, y := state[0], state[1]
		for move, to := range [][]uint64{{x + 1, y}, {x, y + 1}, {x, y + 1}, {0, 0}} {
			if to[0] == side && to[1] == side {
				next.Win(move)
			} else if to[0] <= side && to[1] <= side {
				next.Add(move, to)
			}
		}
		if x == halting && y == 0 {
			next.Note(0, 0)
		}
	}
	return search.Space{Start: []uint64{0, 0}, NewExpander: func() search.Expander { return expand }, Events: 1, Halting: 1}
}

func TestExploreCountsShortestWins(t *testing.T) {
	result := search.Explore(t.Context(), lattice(10, 99), game.Budget{Memory: 1 << 30, Jobs: 2})
	if want := float64(184756 << 10); result.ShortestWins != want { // 20 choose 10, with two ways for each step down
		t.Errorf("counted %v shortest wins, not %v", result.ShortestWins, want)
	}
}

func TestCountShortestStopsAtPar(t *testing.T) {
	space := lattice(2, 99)
	expand := space.NewExpander()
	space.NewExpander = func() search.Expander {
		return func(state []uint64, next *search.Successors) {
			expand(state, next)
			next.Add(4, []uint64{state[0] + 100, state[1]}) // so there is no end of states
		}
	}
	result := search.CountShortest(t.Context(), space, game.Budget{Memory: 1 << 30})
	if result.ShortestWins != 6<<2 || len(result.Win) != 4 || result.Stop != "" {
		t.Errorf("got %+v", result)
	}
}

func TestAHaltingEventEndsTheSearchAfterItsDepth(t *testing.T) {
	result := search.Shortest(t.Context(), lattice(10, 3), game.Budget{Memory: 1 << 30})
	if result.Listed || result.Win != nil || result.Stop != "" || result.Depth != 4 || len(result.PathTo(0)) != 4 {
		t.Errorf("got %+v", result)
	}
}

func TestAWinIsRetracedAfterTheTimeIsUp(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	expand := func(state []uint64, next *search.Successors) {
		switch {
		case ctx.Err() != nil && !next.Retracing():
		case state[0] < 3:
			next.Add(0, []uint64{state[0] + 1})
		default:
			next.Win(1)
			cancel()
		}
	}
	space := search.Space{Start: []uint64{0}, NewExpander: func() search.Expander { return expand }}
	if result := search.AnyWin(ctx, space, nil, game.Budget{Memory: 1 << 30}); !slices.Equal(result.Win, search.Path{0, 0, 0, 1}) {
		t.Errorf("got %+v", result)
	}
}
