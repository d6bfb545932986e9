package search

import (
	"context"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"playproof/internal/games/game"
	"playproof/internal/testkit/seeded"
)

// maze is a game given by a table: maze[state][move] is a state, won or crashed.
type maze [][]int

const (
	won     = -1
	crashed = -2
)

func randomMaze(seed uint64, states, moves, ends int) maze {
	random := rand.New(rand.NewPCG(seed, 0))
	m := make(maze, states)
	for from := range m {
		for range moves - random.IntN(2) {
			m[from] = append(m[from], random.IntN(states))
		}
	}
	for range ends {
		from := random.IntN(states)
		m[from] = append(m[from], won-random.IntN(2))
	}
	return m
}

// space keeps the state in the last of width words.
func (m maze) space(width int) Space {
	return Space{Start: make([]uint64, width), Events: 1, NewExpander: func() Expander {
		packed := make([]uint64, width)
		return func(state []uint64, next *Successors) {
			for move, to := range m[state[width-1]] {
				switch to {
				case won:
					next.Win(move)
				case crashed:
					next.Note(move, 0)
				default:
					packed[width-1] = uint64(to)
					next.Add(move, packed)
				}
			}
		}
	}}
}

// solve is the textbook search that the real one must agree with.
func (m maze) solve() (win, crash, deadEnd Path, states int) {
	paths, sources, order := map[int]Path{0: {}}, map[int][]int{}, []int{0}
	for i := 0; i < len(order); i++ {
		for move, to := range m[order[i]] {
			sources[to] = append(sources[to], order[i])
			if paths[to] == nil {
				paths[to] = append(slices.Clone(paths[order[i]]), move)
				if to >= 0 {
					order = append(order, to)
				}
			}
		}
	}
	alive := map[int]bool{}
	for queue := slices.Clone(sources[won]); len(queue) > 0; queue = queue[1:] {
		if !alive[queue[0]] {
			alive[queue[0]], queue = true, append(queue, sources[queue[0]]...)
		}
	}
	if dead := slices.IndexFunc(order, func(state int) bool { return !alive[state] }); dead > 0 {
		deadEnd = paths[order[dead]]
	}
	return paths[won], paths[crashed], deadEnd, len(order)
}

func ample(jobs int) game.Budget { return game.Budget{Memory: 1 << 30, Jobs: jobs} }

func agree(t rapid.TB, m maze, width, jobs int) {
	win, crash, deadEnd, states := m.solve()
	all := Explore(context.Background(), m.space(width), ample(jobs))
	got, want := []any{all.Win, all.PathTo(0), all.DeadEnd, all.States, all.Listed}, []any{win, crash, deadEnd, int64(states), true}
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("Explore gives %v, want %v", got, want)
	}
	first := Shortest(context.Background(), m.space(width), ample(jobs))
	if !slices.Equal(first.Win, win) || first.Listed != (win == nil) {
		t.Fatalf("Shortest gives %+v, want %v", first, win)
	}
	if alone := Shortest(context.Background(), m.space(width), ample(1)); !reflect.DeepEqual(first, alone) {
		t.Fatalf("%d jobs give %+v, but one gives %+v", jobs, first, alone)
	}
}

func TestAgreesWithTextbookSearch(t *testing.T) {
	seeded.Check(t, 300, func(t *rapid.T) {
		m := randomMaze(rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 3000).Draw(t, "states"),
			rapid.IntRange(1, 5).Draw(t, "moves"), rapid.IntRange(0, 20).Draw(t, "ends"))
		agree(t, m, rapid.SampledFrom([]int{1, 2, 3, 100}).Draw(t, "width"), rapid.IntRange(1, 8).Draw(t, "jobs"))
	})
}

func TestLargeSearchDoesNotDependOnJobs(t *testing.T) {
	agree(t, randomMaze(1, 200_000, 2, 4), 1, 7)
	agree(t, randomMaze(2, 100_000, 6, 4), 3, 2)
}

// endless is a binary tree, with a win at the given state.
func endless(goal uint64) Space {
	return Space{Start: []uint64{1}, NewExpander: func() Expander {
		return func(state []uint64, next *Successors) {
			if state[0] == goal {
				next.Win(0)
			}
			next.Add(0, []uint64{state[0] * 2})
			next.Add(1, []uint64{state[0]*2 + 1})
		}
	}}
}

func TestSpentBudgetProvesNothing(t *testing.T) {
	late, cancelLate := context.WithDeadline(context.Background(), time.Unix(0, 0))
	defer cancelLate()
	interrupted, interrupt := context.WithCancel(context.Background())
	defer interrupt()
	for want, test := range map[game.Stop]struct {
		ctx    context.Context
		budget game.Budget
	}{
		game.OutOfTime:   {late, ample(2)},
		game.OutOfMemory: {context.Background(), game.Budget{Memory: 8 << 20, Jobs: 2}},
		game.OutOfStates: {context.Background(), game.Budget{Memory: 1 << 30, States: 5000}},
		game.Interrupted: {interrupted, game.Budget{Memory: 1 << 30, Progress: func(int64) { interrupt() }}},
	} {
		if got := Shortest(test.ctx, endless(0), test.budget); got.Stop != want || got.Listed || got.Win != nil {
			t.Errorf("want a stop for %s, got %+v", want, got)
		}
	}
}

func TestExploreKeepsItsWinWhenTheBudgetRunsOut(t *testing.T) {
	got := Explore(context.Background(), endless(5), game.Budget{Memory: 1 << 30, States: 1000})
	if !slices.Equal(got.Win, Path{0, 1, 0}) || got.DeadEnds(nil).Verdict != game.DeadEndsUnknown {
		t.Errorf("got %+v", got)
	}
}
