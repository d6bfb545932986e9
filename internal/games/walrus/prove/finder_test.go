package prove

import (
	"context"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/game"
	"playproof/internal/games/walrus/world"
	"playproof/internal/prove/proof"
	"playproof/internal/prove/search"
)

// winsExactly reports whether a path is legal, and wins on its last turn.
func winsExactly(from *world.Position, path search.Path) bool {
	p := from.Clone()
	for _, m := range path {
		if p.Won || p.Turn(world.Move(m)) != nil {
			return false
		}
	}
	return p.Won
}

// WithFinder is set by the external tests, which alone may import the finder.
var WithFinder Prover

func TestFinderGivesOnlyTrueWinsAndMissesFew(t *testing.T) {
	found, missed := 0, 0
	eachListing(t, 150, func(t *rapid.T, from *world.Position, all *listing) {
		y := newReachability(from)
		if len(y.loose) == 0 {
			return
		}
		wins, meter := proof.New(spell, nil), proof.NewMeter(t.Context(), ample.AtMost(5000))
		schedule := proof.Schedule{Finder: WithFinder.NewFinder(newModel(from, y, goOn), wins, meter), Meter: meter, Price: func() int64 { return 1 }}
		schedule.Wanted = func() bool {
			if wins.Won() && !winsExactly(from, wins.Best()) {
				t.Fatalf("%q does not win", spell(wins.Best()))
			}
			return !wins.Settled()
		}
		schedule.Finish()
		if wins.Won() {
			found++
		} else if all.win != "" {
			missed++
		}
	})
	if found < 20*missed || found < 15 {
		t.Errorf("found %d wins and missed %d", found, missed)
	}
}

// hall has far too many positions for a breadth-first search.
const hall = `
	.. .. .. .. .. .. .. .. .. .. ..
	.. .. .. (7 .. .. .. .. .. .. ..
	.. .. .. .. .. .. .. .. .. (9 ..
	.. (8 .. .. .. .. .. .. .. .. ..
	.. .. .. .. GG .. .. (6 .. .. ..
	.. .. .. .. .. .. .. .. .. .. ..
	EE .. .. .. .. .. .. .. .. .. W<
	.. .. .. .. .. .. .. .. .. .. ..`

func TestRoomyLevelIsWonFirstThenBetteredThenProved(t *testing.T) {
	l := levelOf(hall, 4, 9, 6, 7, 8)
	var first []int
	untilFirstWin := func(jobs int) game.Report {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		return WithFinder.Position(ctx, l.Start(), game.Request{Budget: game.Budget{Memory: ample.Memory, Jobs: jobs}, Found: func(_ string, cost int) {
			first = append(first, cost)
			stop()
		}})
	}
	early := untilFirstWin(1)
	if early.Verdict != game.Winnable || early.Optimal || early.Stop != game.Interrupted || first[0] != early.Cost || early.States > 50_000 {
		t.Fatalf("got %+v after %v", early, first)
	}
	if together := untilFirstWin(3); !reflect.DeepEqual(early, together) {
		t.Errorf("one job gives %+v, three give %+v", early, together)
	}
	whole := WithFinder.Position(t.Context(), l.Start(), game.Request{Budget: ample.AtMost(2_000_000)})
	if !whole.Optimal || whole.Cost >= early.Cost || early.LowerBound > whole.Cost || early.LowerBound == 0 {
		t.Errorf("got %+v, and with more states %+v", early, whole)
	}
	hint := WithFinder.Position(t.Context(), l.Start(), game.Request{Budget: ample, AnyWin: true})
	if hint.Verdict != game.Winnable || hint.States > 2*anyWinStates {
		t.Errorf("asked for any win, got %+v", hint)
	}
	known := WithFinder.Position(t.Context(), l.Start(), game.Request{Budget: ample.AtMost(10), Known: new(whole.Solution + "RR")})
	if known.Solution != whole.Solution {
		t.Errorf("given a win, got %+v", known)
	}
}
