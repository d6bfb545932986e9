package prove

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/walrus/world"
)

func TestBoundsNeverRuleOutAWin(t *testing.T) {
	periodic, raised := 0, 0
	eachListing(t, 250, func(t *rapid.T, from *world.Position, all *listing) {
		y := newReachability(from)
		if len(y.loose) == 0 {
			return
		}
		// Coarser distance tables are what large levels get.
		for _, size := range []int{mostTransitions / 16, 64, 8} {
			m := newModel(from, y, goOn)
			m.Packing = NewPacking(y, m.Domain, from.Level.StackSize)
			m.Distances = newDistances(y, newAbstraction(m.Domain, size), m.Slots, goOn)
			m.makeTables(math.MaxInt64, ample.Memory, goOn)
			bounds := m.NewBounds()
			for id, p := range all.positions {
				if turns := all.toWin[id]; turns > 0 {
					raised += checkBounds(t, m, bounds, p, turns)
					if whole := len(all.paths[id]) + turns; m.Timetable.atLeast(whole) != whole || m.Timetable.AtMost(whole) != whole {
						t.Fatalf("a win takes %d turns, which is off the timetable %+v", whole, m.Timetable)
					}
				}
			}
			if m.Timetable != nil && m.Timetable.period > 1 {
				periodic++
			}
		}
	})
	if periodic < 30 || raised < 1000 {
		t.Errorf("too little was tested: %d tables had a period, and the deliveries raised %d bounds", periodic, raised)
	}
}

// checkBounds is 1 if the hauls say more than the distance table.
func checkBounds(t *rapid.T, m *Model, b *Bounds, p *world.Position, turns int) int {
	state, blocks := m.Pack(p), make([]world.Block, len(m.Slots))
	m.UnpackBlocks(state, blocks)
	node := m.nodeOf(state, nil)
	least := b.LeastByHauls(p.Girl, blocks, node)
	if least > turns {
		t.Fatalf("at %q a win takes %d turns, but the deliveries or the distance table say %d", p.Key(), turns, least)
	}
	if b.Judge(p.Girl, blocks, node, turns) != InTime {
		t.Fatalf("at %q a win takes %d turns, but the lookahead finds none", p.Key(), turns)
	}
	if b.Judge(p.Girl, blocks, node, turns/2) == lostForGood {
		t.Fatalf("at %q there is a win, but the bounds call it lost for good", p.Key())
	}
	return min(least-int(m.Distances.Turns[node]), 1)
}

func TestAxisCountsTheWayBackBetweenPushes(t *testing.T) {
	// From row 8, blocks on rows 3 and 5 go up to row 1, and leave her on row 2.
	a := newAxis(9)
	a.reset(8)
	a.add(3, 3, 1, 1)
	a.add(5, 5, 1, 1)
	if got, want := a.steps(), []int{12, 11, 10, 11, 12, 13, 14, 15, 16}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
