package search

import "math/bits"

// Order is a way to choose the next state of a best-first search. Several take
// turns, because each makes progress where another stalls.
type Order int

// The orders.
const (
	// ByNovelty tries first what has not been seen before, which crosses plateaus.
	ByNovelty Order = iota
	// ByEstimate is greedy.
	ByEstimate
	// ByLength is weighted A*, which comes back from a misleading estimate.
	ByLength
	// ByCount tries first the state whose rarest count has been seen least often, such as the
	// first with a key. A win often needs such steps where the estimate sees no progress.
	ByCount
	// ByRarity tries first the state whose rarest atom has been seen least often with the same
	// counts. So each door that opens starts a fresh tour of the rooms.
	ByRarity
	// ByBeam goes by novelty, but takes each run of states from one depth further on, and begins again
	// from the least depth after the greatest. Where moves use things up, that reaches the end
	// of many plays while the other orders are still among the last moves of one.
	ByBeam
	// ByVariety takes a state of each depth and estimate before a second of any, so
	// that no one false lead can take all the time.
	ByVariety
	// ByTidiness is a beam too, which keeps to the states that leave the least and the tidiest to do. That
	// suits puzzles in which an area must be covered or cleared, and a stray cell is lost for good.
	ByTidiness
)

func (o Order) needsNovelty() bool { return o == ByNovelty || o == ByBeam }

var usualOrders = []Order{ByNovelty, ByEstimate, ByLength}

// lineUp is the open states in one order, with what that order remembers.
type lineUp struct {
	// layers has a queue for each depth of a beam, and just one for any other order. They share next.
	layers []queue
	next   column[uint32]
	// layer is the one that states were last taken from, for the run that batch numbers.
	layer, batch int
	order        Order
	tally        tally
}

func (l *lineUp) init(m *meter) bool {
	switch l.order {
	case ByCount, ByRarity, ByVariety:
		return l.tally.init(m)
	}
	return m.stopped() == ""
}

// add queues a state that has just been rated, and reports whether the budget allowed it.
func (l *lineUp) add(m *meter, rating *Rating, novelty, depth, id uint32) bool {
	const bytesPerLayer = 256
	layer := 0
	if l.order == ByBeam || l.order == ByTidiness {
		layer = int(depth)
	}
	for len(l.layers) <= layer {
		if !m.take(bytesPerLayer) {
			return false
		}
		l.layers = append(l.layers, newQueue(&l.next))
	}
	return l.layers[layer].push(m, l.key(rating, novelty, depth), id)
}

// take removes the best state for a run of expansions. There must be one.
func (l *lineUp) take(batch int) uint32 {
	for ; batch != l.batch || len(l.layers[l.layer].filled) == 0; l.batch = batch {
		l.layer = (l.layer + 1) % len(l.layers)
	}
	return l.layers[l.layer].pop()
}

const goalBits, estimateBits = 10, 18

func clamp(value, width int) uint32 { return uint32(min(max(value, 0), 1<<width-1)) }

// groupOf is the same for states that are equally far on.
func groupOf(rating *Rating) uint32 {
	return clamp(rating.Goals, goalBits)<<estimateBits | clamp(rating.Estimate-rating.Approach, estimateBits)
}

// key places a state. The least key comes first.
func (l *lineUp) key(rating *Rating, novelty, depth uint32) uint32 {
	const weight = 2
	goals, estimate := clamp(rating.Goals, goalBits), clamp(rating.Estimate, estimateBits)
	progress := goals<<estimateBits | estimate
	// A count goes by its order of size, to keep the keys few.
	magnitude := func(count uint16) uint32 { return clamp(bits.Len16(count)-1, 4) }
	switch l.order {
	case ByNovelty, ByBeam:
		return novelty<<(goalBits+estimateBits) | progress
	case ByTidiness:
		return clamp(rating.Goals+rating.Scatter, 14)<<estimateBits | estimate
	case ByEstimate:
		return estimate<<goalBits | goals
	case ByLength:
		return depth + weight*estimate
	case ByCount:
		return magnitude(l.tally.addEach(0, rating.Counts))<<(goalBits+estimateBits) | progress
	case ByRarity:
		var counts uint32
		for _, count := range rating.Counts {
			counts += uint32(Mix(uint64(count)))
		}
		return magnitude(l.tally.addEach(counts, rating.Atoms))<<(goalBits+estimateBits) | progress
	}
	return magnitude(l.tally.add(Mix(uint64(depth)<<32|uint64(progress))))<<estimateBits | estimate
}

// tally counts things by their hashes. A clash makes a state wait longer, and changes no verdict.
type tally []uint16

const (
	tallyBits   = 18
	mostTallied = 1<<16 - 1
)

func (t *tally) init(m *meter) bool {
	if !m.take(2 << tallyBits) {
		return false
	}
	*t = make(tally, 1<<tallyBits)
	return true
}

// add counts one more of a thing, and returns how many there are.
func (t tally) add(hash uint64) uint16 {
	count := &t[hash>>(64-tallyBits)]
	if *count < mostTallied {
		*count++
	}
	return *count
}

// addEach counts some atoms within a group, and returns the least of their counts.
func (t tally) addEach(group uint32, atoms []uint32) uint16 {
	least, seed := uint16(mostTallied), Mix(uint64(group)+1)
	for _, atom := range atoms {
		least = min(least, t.add((seed^uint64(atom))*0x9e3779b97f4a7c15))
	}
	return least
}
