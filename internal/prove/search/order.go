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
	// ByRarity tries first the state whose rarest atom has been seen least often
	// with as many goals. Unlike novelty, that never runs out.
	ByRarity
	// ByVariety takes a state of each depth and estimate before a second of any, so
	// that no one false lead can take all the time.
	ByVariety
)

var usualOrders = []Order{ByNovelty, ByEstimate, ByLength}

// lineUp is the open states in one order, with what that order remembers.
type lineUp struct {
	queue
	order   Order
	novelty *Novelty
	tally   tally
}

func (l *lineUp) init(m *meter) bool {
	switch l.order {
	case ByNovelty:
		l.novelty = NewNovelty(1<<noveltyBits, func(bytes int) { m.take(int64(bytes)) })
		return m.stopped() == ""
	case ByRarity, ByVariety:
		return l.tally.init(m)
	}
	return true
}

// key places a state that has just been rated. The least key comes first.
func (l *lineUp) key(rating *Rating, depth uint32) uint32 {
	const goalBits, estimateBits, weight = 10, 18, 2
	clamp := func(value, width int) uint32 { return uint32(min(max(value, 0), 1<<width-1)) }
	goals, estimate := clamp(rating.Goals, goalBits), clamp(rating.Estimate, estimateBits)
	progress := goals<<estimateBits | estimate
	// A count goes by its order of size, to keep the keys few.
	magnitude := func(count uint16) uint32 { return clamp(bits.Len16(count)-1, 4) }
	switch l.order {
	case ByNovelty:
		group := goals<<estimateBits | clamp(rating.Estimate-rating.Approach, estimateBits)
		return l.novelty.of(group, rating.Atoms)<<(goalBits+estimateBits) | progress
	case ByEstimate:
		return estimate<<goalBits | goals
	case ByLength:
		return depth + weight*estimate
	case ByRarity:
		return magnitude(l.tally.addEach(goals, rating.Atoms))<<(goalBits+estimateBits) | progress
	}
	return magnitude(l.tally.add(mix(uint64(depth)<<32|uint64(progress))))<<estimateBits | estimate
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
	least, seed := uint16(mostTallied), mix(uint64(group)+1)
	for _, atom := range atoms {
		least = min(least, t.add((seed^uint64(atom))*0x9e3779b97f4a7c15))
	}
	return least
}
