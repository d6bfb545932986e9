package search

import (
	"math/bits"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/game"
	"playproof/internal/testkit/seeded"
)

func (m maze) wins(path Path) bool {
	state := 0
	for _, move := range path {
		if state < 0 {
			return false
		}
		state = m[state][move]
	}
	return state == won
}

// misleading rates states with no regard to where they lead.
func misleading(state []uint64, rating *Rating) {
	last := state[len(state)-1]
	rating.Goals, rating.Estimate = int(last%3), int(Mix(last)%50)
	rating.Counts = append(rating.Counts, uint32(last%7))
	rating.Patterns, rating.Lines = append(rating.Patterns, uint32(last%11)), append(rating.Lines, uint32(last%101))
	rating.Places = append(rating.Places, int(last%53))
}

func TestAnyWinAndShortenAgreeWithTextbookSearch(t *testing.T) {
	shortened := 0
	seeded.Check(t, 200, func(t *rapid.T) {
		m := randomMaze(rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 3000).Draw(t, "states"),
			rapid.IntRange(1, 5).Draw(t, "moves"), rapid.IntRange(0, 6).Draw(t, "ends"))
		space := m.space(rapid.IntRange(1, 3).Draw(t, "width"))
		if rapid.Bool().Draw(t, "in runs") {
			space = inRuns(space)
		}
		best, _, _, states := m.solve()
		orders := rapid.SliceOfN(rapid.SampledFrom([]Order{ByNovelty, ByEstimate, ByLength, ByCount, ByRarity, ByBeam, ByTidiness, ByStage}), 0, 4).Draw(t, "orders")
		first := AnyWin(t.Context(), space, misleading, ample(1), orders...)
		if best == nil {
			if first.Win != nil || !first.Listed || first.States != int64(states) {
				t.Fatalf("no win in %d states, but got %+v", states, first)
			}
			return
		}
		short := Shorten(t.Context(), space, first.Win, ample(1), func(Path) { shortened++ })
		if !m.wins(first.Win) || !m.wins(short.Win) || len(short.Win) != len(best) || short.Stop != "" {
			t.Fatalf("the best win is %v, but got %+v and then %+v", best, first, short)
		}
		if together := Shorten(t.Context(), space, first.Win, ample(4), nil); !reflect.DeepEqual(short, together) {
			t.Fatalf("one job gives %+v, four give %+v", short, together)
		}
	})
	if shortened < 20 {
		seeded.TooFew(t, "only %d wins were shortened", shortened)
	}
}

// counters has four numbers below 64, which a move raises or lowers one at a
// time. The win is to have them all at 40: too deep for a breadth-first search.
func counters() Space {
	return Space{Start: []uint64{0}, NewExpander: func() Expander {
		packed := []uint64{0}
		return func(state []uint64, next *Successors) {
			for move := range 8 {
				shift := move / 2 * 8
				value := (state[0]>>shift + uint64(1+move%2*62)) % 64
				packed[0] = state[0]&^(0xff<<shift) | value<<shift
				if packed[0] == 0x28282828 {
					next.Win(move)
				} else {
					next.Add(move, packed)
				}
			}
		}
	}}
}

func unmetCounters(state []uint64, rating *Rating) {
	for shift := 0; shift < 32; shift += 8 {
		if state[0]>>shift&0xff != 40 {
			rating.Goals++
		}
		rating.Atoms = append(rating.Atoms, uint32(shift<<8)|uint32(state[0]>>shift&0xff))
	}
}

func TestSubGoalsAndNoveltyFindADeepWin(t *testing.T) {
	budget := game.Budget{Memory: 1 << 30, States: 50_000}
	if got := AnyWin(t.Context(), counters(), unmetCounters, budget); got.Win == nil {
		t.Errorf("got %+v", got)
	}
	if got := Shortest(t.Context(), counters(), budget); got.Win != nil {
		t.Error("the test is too easy")
	}
}

func TestANewPatternIsFollowedUpWhereNothingElseTellsStatesApart(t *testing.T) {
	// Only the patterns show how many of the first digits of a code are right.
	const code, length = 0o3164205, 7
	lock := Space{Start: []uint64{1}, NewExpander: func() Expander {
		return func(state []uint64, next *Successors) {
			for digit := range 8 {
				if tried := state[0]<<3 | uint64(digit); tried == 1<<(3*length)|code {
					next.Win(digit)
				} else if tried < 1<<(3*length) {
					next.Add(digit, []uint64{tried})
				}
			}
		}
	}}
	for _, hasPatterns := range []bool{false, true} {
		got := AnyWin(t.Context(), lock, func(state []uint64, rating *Rating) {
			rating.Atoms = append(rating.Atoms, 0)
			if digits := bits.Len64(state[0]) / 3; hasPatterns && state[0] == (1<<(3*length)|code)>>(3*(length-digits)) {
				rating.Patterns = append(rating.Patterns, uint32(digits+1))
			}
		}, ample(1).AtMost(1000), ByRarity)
		if (got.Win != nil) != hasPatterns {
			t.Errorf("with patterns %v, got %+v", hasPatterns, got)
		}
	}
}

// rooms has a row of twelve, each with four switches that stay as they were left. A door opens once the first two of its
// room are on. But the sixth stays shut unless the last switch of the room before was on too, which is more than is needed there.
func rooms() Space {
	const count, roomShift = 12, 56
	return Space{Start: []uint64{0}, NewExpander: func() Expander {
		return func(state []uint64, next *Successors) {
			room := state[0] >> roomShift
			for i := range 4 {
				next.Add(i, []uint64{state[0] ^ 1<<(4*room+uint64(i))})
			}
			switch {
			case state[0]>>(4*room)&3 != 3, room == 5 && state[0]>>(4*room-1)&1 == 0:
			case room+1 == count:
				next.Win(4)
			default:
				next.Add(4, []uint64{state[0] + 1<<roomShift})
			}
		}
	}}
}

func TestEachNewPlaceIsSearchedOnFromAndLeftIfItLeadsNowhere(t *testing.T) {
	for _, hasPlaces := range []bool{false, true} {
		got := AnyWin(t.Context(), rooms(), func(state []uint64, rating *Rating) {
			if rating.Atoms = append(rating.Atoms, 0); hasPlaces {
				rating.Places = append(rating.Places, int(state[0]>>56))
			}
		}, ample(1).AtMost(5000), ByStage)
		if (got.Win != nil) != hasPlaces {
			t.Errorf("with places %v, got %+v", hasPlaces, got)
		}
	}
}

func TestASearchStallsOnceItSeesNothingNew(t *testing.T) {
	for lines, stalls := range map[uint64]bool{100: true, 1 << 20: false} {
		got := AnyWin(t.Context(), counters(), func(state []uint64, rating *Rating) {
			rating.Lines = append(rating.Lines, uint32(Mix(state[0])%lines))
		}, ample(1).AtMost(10_000), ByRarity)
		if got.Stalled != stalls {
			t.Errorf("with %d different lines, got %+v", lines, got)
		}
	}
}

func TestAnyWinKeepsToItsBudgetAndAllocatesOnlyPages(t *testing.T) {
	flat := func([]uint64, *Rating) {}
	for want, budget := range map[game.Stop]game.Budget{game.OutOfStates: {Memory: 1 << 30, States: 50_000}, game.OutOfMemory: {Memory: 4 << 20}} {
		allocations := testing.AllocsPerRun(1, func() {
			if got := AnyWin(t.Context(), counters(), flat, budget); got.Stop != want || got.Listed || got.States < 10_000 {
				t.Errorf("want a stop for %s, got %+v", want, got)
			}
		})
		if allocations > 500 {
			t.Errorf("%v allocations", allocations)
		}
	}
}

func TestPathsToManyEventsCostOneMoreExpansionOfEachState(t *testing.T) {
	const rooms = 3000
	expansions := 0
	corridor := Space{Start: []uint64{0}, Events: rooms, NewExpander: func() Expander {
		return func(state []uint64, next *Successors) {
			expansions++
			if state[0] < rooms {
				next.Note(7, int(state[0]))
				next.Add(7, []uint64{state[0] + 1})
			}
		}
	}}
	got := Explore(t.Context(), corridor, ample(1))
	if len(got.PathTo(rooms-1)) != rooms || !got.Reached(0) || expansions > 2*rooms+1 {
		t.Errorf("the last path has %d moves, after %d expansions", len(got.PathTo(rooms-1)), expansions)
	}
}

func inRuns(space Space) Space {
	return Space{Start: space.Start, Events: space.Events, NewRunExpander: func() RunExpander {
		expand := space.NewExpander()
		return func(states [][]uint64, next *Successors) {
			for i, state := range states {
				next.From(i)
				expand(state, next)
			}
		}
	}}
}

func TestSearchTakenUpAgainEndsAsIfNeverStopped(t *testing.T) {
	plain := randomMaze(5, 50_000, 3, 4).space(2)
	for _, space := range []Space{plain, inRuns(plain)} {
		for _, prepare := range []func() *Search{
			func() *Search { return BreadthFirst(t.Context(), space) },
			func() *Search { return BestFirst(t.Context(), space, misleading) },
		} {
			want, s, got, stops := prepare().Continue(ample(1)), prepare(), Result{Stop: game.OutOfStates}, 0
			for ; got.Stop == game.OutOfStates; stops++ {
				got = s.Continue(ample(2).AtMost(got.States + 100))
			}
			if want.Win == nil || stops < 5 || !reflect.DeepEqual(got, want) {
				t.Errorf("after %d stops got %+v, want %+v", stops, got, want)
			}
		}
	}
}

func TestRatingsThatComeWithSuccessorsSteerTheSearch(t *testing.T) {
	space := inRuns(Space{Start: []uint64{1}, NewExpander: func() Expander {
		return func(state []uint64, next *Successors) {
			if state[0] == 1<<40-1 {
				next.Win(0)
			}
			for move := range 2 {
				to := state[0]*2 + uint64(move)
				next.Add(move, []uint64{to})
				next.Rate(bits.Len64(to)-bits.OnesCount64(to), 100-bits.OnesCount64(to))
			}
		}
	}})
	if got := AnyWin(t.Context(), space, nil, ample(1).AtMost(20_000)); len(got.Win) != 40 {
		t.Errorf("got %+v", got)
	}
}
