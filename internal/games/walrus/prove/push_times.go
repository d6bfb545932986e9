package prove

import (
	"bytes"
	"math"

	"playproof/internal/games/walrus/world"
)

// pushTimes gives the fewest turns in which the girl could bring a block to a
// cell, if no other loose block were in the way. It has an entry for each place
// of girl, block and target on the floor.
type pushTimes struct {
	reachability *reachability
	// index is each cell's place in the floor.
	index   []int32
	entries []byte
}

// Entries stop counting at late, which stays a lower bound.
const (
	impossible = math.MaxUint8
	late       = impossible - 1
)

func pushTimesSize(y *reachability) int64 {
	floor := int64(len(y.floor))
	return floor * floor * floor
}

// newPushTimes fills the table, unless told to stop: then it is nil.
func newPushTimes(y *reachability, stop func() bool) *pushTimes {
	t := &pushTimes{reachability: y, index: make([]int32, len(y.Fixed)), entries: bytes.Repeat([]byte{impossible}, int(pushTimesSize(y)))}
	for i, cell := range y.floor {
		t.index[cell] = int32(i)
	}
	var queue []placing
	for _, target := range y.floor {
		if stop() {
			return nil
		}
		queue = t.fill(int32(target), queue[:0])
	}
	return t
}

// placing is the cells of the girl and of a block.
type placing struct{ girl, block int32 }

// row has a placing's entries, by the index of the target. Its own cell has the
// fewest turns in which the block could be gone from there.
func (t *pushTimes) row(p placing) []byte {
	floor := len(t.reachability.floor)
	return t.entries[(int(t.index[p.girl])*floor+int(t.index[p.block]))*floor:][:floor]
}

// fill searches backward from the block's arrival on a target.
func (t *pushTimes) fill(target int32, queue []placing) []placing {
	column := t.index[target]
	visit := func(p placing, turns byte) {
		if row := t.row(p); p.block != target && p.girl != p.block && row[column] == impossible {
			row[column], row[t.index[p.block]] = turns, min(row[t.index[p.block]], turns)
			queue = append(queue, p)
		}
	}
	// undo visits the placings that are one move before another.
	undo := func(p placing, turns byte) {
		around := &t.reachability.Beside[p.girl]
		for d, from := range around {
			if from != world.Nowhere {
				visit(placing{from, p.block}, turns)
				if around[world.Direction(d).Opposite()%world.Directions] == p.block {
					visit(placing{from, p.girl}, turns)
				}
			}
		}
	}
	for _, girl := range t.reachability.Beside[target] {
		if girl != world.Nowhere {
			undo(placing{girl, target}, 1)
		}
	}
	for i := 0; i < len(queue); i++ {
		undo(queue[i], min(t.row(queue[i])[column]+1, late))
	}
	return queue
}
