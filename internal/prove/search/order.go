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
	// ByRarity goes by promise, which is one sum of the estimate and of how new the state's atoms, patterns and lines are. It adds
	// how often the rarest atom has been seen with the same counts, so each door that opens starts a fresh tour of the rooms.
	ByRarity
	// ByBeam goes by promise and scatter, but takes each run of states from one depth further on, and begins again
	// from the least depth after the greatest. Where moves use things up, that reaches the end
	// of many plays while the other orders are still among the last moves of one.
	ByBeam
	// ByTidiness is a beam too, which keeps to the states that leave the least and the tidiest to do. That
	// suits puzzles in which an area must be covered or cleared, and a stray cell is lost for good.
	ByTidiness
	// ByStage keeps mostly to what has come of the latest milestones, and goes by promise and by how often the state's rarest atom
	// has been seen in its stage. So in an open world it searches on from each new room, and not from every way of getting there.
	ByStage
)

func (o Order) needsPromise() bool { return o == ByRarity || o == ByBeam || o == ByStage }
func (o Order) needsTally() bool   { return o == ByCount || o.needsPromise() }
func (o Order) needsNovelty() bool { return o == ByNovelty || o.needsPromise() }

var usualOrders = []Order{ByNovelty, ByEstimate, ByLength}

// layerOf says which of the order's queues a state belongs in.
func (o Order) layerOf(c *candidate) int {
	switch o {
	case ByBeam, ByTidiness:
		return int(c.depth)
	case ByStage:
		return int(c.stage)
	}
	return 0
}

const goalBits, estimateBits = 10, 18

func clamp(value, width int) uint32 { return uint32(min(max(value, 0), 1<<width-1)) }

// candidate is a new state, with all that the orders go by.
type candidate struct {
	Rating
	id, depth, stage, novelty, promise uint32
	via                                step
	// parent is how the state before it was reached, if the search keeps a history.
	parent arrival
	// group is the same for states that are equally far on, and countsHash for those with the same Counts.
	group, countsHash uint32
}

// summarize fills in what follows from the Rating.
func (c *candidate) summarize() {
	c.group = clamp(c.Goals, goalBits)<<estimateBits | clamp(c.Estimate-c.Approach, estimateBits)
	for _, count := range c.Counts {
		c.countsHash += uint32(Mix(uint64(count)))
	}
}

// key places a state. The least key comes first.
func (o Order) key(c *candidate, seen tally) uint32 {
	// The costs are in the units of a promise.
	const estimateWeight, rarityCost, stageRarityCost, scatterCost = 2, 4, 12, 8
	goals, estimate := clamp(c.Goals, goalBits), clamp(c.Estimate, estimateBits)
	progress := goals<<estimateBits | estimate
	// A count goes by its order of size, to keep the keys few.
	magnitude := func(count uint16) uint32 { return clamp(bits.Len16(count)-1, 4) }
	switch o {
	case ByNovelty:
		return c.novelty<<(goalBits+estimateBits) | progress
	case ByEstimate:
		return estimate<<goalBits | goals
	case ByLength:
		return c.depth + estimateWeight*estimate
	case ByCount:
		return magnitude(seen.addEach(0, c.Counts))<<(goalBits+estimateBits) | progress
	case ByRarity:
		return c.promise + rarityCost*magnitude(seen.addEach(c.countsHash, c.Atoms))
	case ByStage:
		return c.promise + stageRarityCost*magnitude(seen.addEach(^c.stage, c.Atoms))
	case ByBeam:
		return c.promise + scatterCost*uint32(c.Scatter)
	default: // ByTidiness
		return clamp(c.Goals+c.Scatter, 14)<<estimateBits | estimate
	}
}
