package prove

import (
	"context"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/game"
	"playproof/internal/games/walrus/world"
	"playproof/internal/prove/search"
	"playproof/internal/testkit/seeded"
)

var ample = game.Budget{Memory: 1 << 30, Jobs: 1}

func goOn() (stop bool) { return false }

// drawPosition is a random level, a few random turns in.
func drawPosition(t *rapid.T) *world.Position {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	l := randomLevel(random, 3+random.IntN(3), 3+random.IntN(2), 1+random.IntN(3))
	if random.IntN(3) == 0 {
		l = laneLevel(random)
	}
	return playAtRandom(l, random, random.IntN(3)*random.IntN(6))
}

// after plays a move on a copy, or is nil if the move is blocked.
func after(p *world.Position, m world.Move) *world.Position {
	next := p.Clone()
	if next.Turn(m) != nil {
		return nil
	}
	return next
}

// listing is every position by the plain rules, in breadth-first order.
type listing struct {
	positions []*world.Position
	// toWin is each one's fewest turns to a win, or 0 if it has none.
	toWin []int
	// paths lead to the positions, and win to the first win.
	paths []string
	win   string
	ids   map[string]int
}

// list is the textbook search. It is nil if there are too many positions.
func list(from *world.Position, most int) *listing {
	all, ids, sources := &listing{positions: []*world.Position{from}, paths: []string{""}}, map[string]int{from.Key(): 0}, map[int][]int{}
	for id := 0; id < len(all.positions); id++ {
		if len(all.positions) > most {
			return nil
		}
		for m := range world.Move(len(world.MoveLetters)) {
			if next := after(all.positions[id], m); next != nil && next.Won {
				sources[-1] = append(sources[-1], id)
				if all.win == "" {
					all.win = all.paths[id] + world.MoveLetters[m:m+1]
				}
			} else if next != nil {
				to, known := ids[next.Key()]
				if !known {
					to, all.positions = len(all.positions), append(all.positions, next)
					all.paths = append(all.paths, all.paths[id]+world.MoveLetters[m:m+1])
					ids[next.Key()] = to
				}
				sources[to] = append(sources[to], id)
			}
		}
	}
	all.ids, all.toWin = ids, make([]int, len(all.positions))
	for turns, front := 1, sources[-1]; len(front) > 0; turns++ {
		var next []int
		for _, id := range front {
			if all.toWin[id] == 0 {
				all.toWin[id], next = turns, append(next, sources[id]...)
			}
		}
		front = next
	}
	return all
}

// eachListing tries a property on random positions that are small enough to list.
func eachListing(t *testing.T, cases int, property func(*rapid.T, *world.Position, *listing)) {
	winnable, unwinnable := 0, 0
	seeded.Check(t, cases, func(t *rapid.T) {
		from := drawPosition(t)
		if all := list(from, 2500); all != nil && !from.Won {
			property(t, from, all)
			if all.win != "" {
				winnable++
			} else {
				unwinnable++
			}
		}
	})
	if min(winnable, unwinnable) < cases/20 {
		seeded.TooFew(t, "too few of a kind: %d winnable, %d not", winnable, unwinnable)
	}
}

func TestProverAgreesWithPlainSearch(t *testing.T) {
	eachListing(t, 300, func(t *rapid.T, from *world.Position, all *listing) {
		want := game.Report{Verdict: game.Unwinnable}
		if all.win != "" {
			want = game.Report{Verdict: game.Winnable, Solution: all.win + "\n", Cost: all.toWin[0], Optimal: true}
			want.DeadEnds = &game.DeadEnds{Verdict: game.NoDeadEnds}
			if dead := slices.Index(all.toWin, 0); dead >= 0 {
				path := all.paths[dead] + "\n"
				want.DeadEnds = &game.DeadEnds{Verdict: game.DeadEndFound, Steps: len(path) - 1, Path: path}
			}
		}
		got := WithFinder.Position(context.Background(), from, game.Request{Budget: ample, Facts: append([]string{game.HasDeadEnds}, counted...)})
		if all.win != "" {
			checkCounts(t, got.Facts, all)
		}
		got.States, got.WhyNot, got.WhyNotAt, got.Problems, got.Facts = 0, "", nil, nil, nil
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v %+v, want %+v %+v", got, got.DeadEnds, want, want.DeadEnds)
		}
	})
}

// checkCounts allows for positions that act alike being counted once.
func checkCounts(t *rapid.T, facts map[string]any, all *listing) {
	ways, wins := map[string]int{all.positions[0].Key(): 1}, 0
	for id, p := range all.positions {
		for m := range world.Move(len(world.MoveLetters)) {
			if next := after(p, m); next != nil && len(all.paths[id])+all.toWin[id] == all.toWin[0] {
				if next.Won {
					wins += ways[p.Key()]
				} else if to := all.ids[next.Key()]; len(all.paths[to]) == len(all.paths[id])+1 {
					ways[next.Key()] += ways[p.Key()]
				}
			}
		}
	}
	positions, lost := facts[game.Positions].(int), facts[game.LostPositions].(int)
	if facts[game.ShortestSolutions] != min(wins, game.MostCounted) || positions > len(all.positions) || lost >= positions || lost > 0 != slices.Contains(all.toWin, 0) {
		t.Fatalf("got %v, want %d shortest solutions among %d positions", facts, wins, len(all.positions))
	}
}

func TestPackedTurnsAreThePlainOnes(t *testing.T) {
	seeded.Check(t, 150, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		p := playAtRandom(randomLevel(random, 5+random.IntN(5), 4+random.IntN(4), 2+random.IntN(12)), random, random.IntN(10))
		y := newReachability(p)
		m := newModel(p, y, goOn)
		m.Packing = NewPacking(y, m.Domain, p.Level.StackSize)
		clear(m.Distances.Turns) // so that nothing is ruled out
		e := (&round{Model: m, limit: NoLimit}).newExpander()
		for turn := 0; turn < 100 && !p.Won; turn++ {
			var plain []*world.Position
			for choice := range world.Move(len(world.MoveLetters)) {
				plain = append(plain, after(p, choice))
			}
			comparePacked(t, e, p, plain)
			plain = slices.DeleteFunc(plain, func(next *world.Position) bool { return next == nil })
			p = plain[random.IntN(len(plain))]
		}
	})
}

// comparePacked wants the expander to lead from a position to exactly the plain
// successors. It sees them by searching one move deep.
func comparePacked(t *rapid.T, e *expander, p *world.Position, plain []*world.Position) {
	start := e.Pack(p)
	var want, got [][]uint64
	wantWin := search.Path(nil)
	for choice, next := range plain {
		if next == nil {
			continue
		}
		if state := e.Pack(next); next.Won && wantWin == nil {
			wantWin = search.Path{choice}
		} else if !next.Won && !slices.Equal(state, start) {
			want = append(want, state)
		}
	}
	result := search.Explore(context.Background(), search.Space{Start: start, NewExpander: func() search.Expander {
		return func(state []uint64, next *search.Successors) {
			if next.Depth() == 0 {
				e.expand(state, next)
			} else {
				got = append(got, slices.Clone(state))
			}
		}
	}}, ample)
	if !reflect.DeepEqual(got, want) || !slices.Equal(result.Win, wantWin) {
		t.Fatalf("at %q: packed gives %x and the win %v, plain gives %x and %v", p.Key(), got, result.Win, want, wantWin)
	}
}

// workshop takes many rounds and batches to prove.
const workshop = `
	.. .. .. .. .. .. ..
	.. (v .. (3 .. (< ..
	W> .. .. .. .. .. ..
	.. (* .. GG .. (4 ..
	.. .. .. .. .. .. ..
	.. .. EE .. .. .. ..`

func TestProofDoesNotDependOnJobs(t *testing.T) {
	l := levelOf(workshop, 3, 3)
	alone := WithFinder.Position(t.Context(), l.Start(), game.Request{Budget: ample})
	together := WithFinder.Position(t.Context(), l.Start(), game.Request{Budget: game.Budget{Memory: 1 << 30, Jobs: 5}})
	if alone.Verdict != game.Winnable || alone.States < 10_000 || !reflect.DeepEqual(alone, together) {
		t.Errorf("one job gives %+v, five give %+v", alone, together)
	}
}

func TestSpentBudgetGivesNoVerdict(t *testing.T) {
	l := levelOf(workshop, 3, 3)
	for want, budget := range map[game.Stop]game.Budget{game.OutOfStates: {States: 2000, Memory: 1 << 30}, game.OutOfMemory: {Memory: 200_000}} {
		if got := WithFinder.Position(t.Context(), l.Start(), game.Request{Budget: budget}); got.Verdict != game.Unknown || got.Stop != want {
			t.Errorf("want a stop for %s, got %+v", want, got)
		}
	}
}

func TestDeadEndIsFoundAmongTooManyStatesToList(t *testing.T) {
	l := levelOf(workshop, 3, 3)
	got := WithFinder.Position(t.Context(), l.Start(), game.Request{Budget: game.Budget{States: 2 * quickStates, Memory: 1 << 30}, Facts: []string{game.HasDeadEnds}})
	if got.DeadEnds == nil || got.DeadEnds.Verdict != game.DeadEndFound || got.States < quickStates {
		t.Fatalf("got %+v with %+v", got, got.DeadEnds)
	}
	path := strings.TrimSpace(got.DeadEnds.Path)
	for after, want := range map[string]game.Verdict{path: game.Unwinnable, path[:len(path)-1]: game.Winnable} {
		from := l.Start()
		for _, letter := range after {
			_ = from.Turn(world.Move(strings.IndexRune(world.MoveLetters, letter)))
		}
		if verdict := WithFinder.Position(t.Context(), from, game.Request{Budget: ample}).Verdict; verdict != want {
			t.Errorf("after %q the level is %s, want %s", after, verdict, want)
		}
	}
}
