package prove

import "playproof/internal/walrus/world"

// bounds is the errands and the lookahead, or those that a model has, with one
// goroutine's scratch space.
type bounds struct {
	errands   *errandCounter
	lookahead lookahead
}

// prospect is what the bounds say of a state.
type prospect int

const (
	inTime prospect = iota
	tooLate
	lostForGood
)

func (m *model) newBounds() *bounds {
	return &bounds{m.errands.newCounter(), lookahead{reachability: m.reachability, distances: m.distances, pushTimes: m.pushTimes}}
}

// leastByErrands is the quicker of the two bounds.
func (b *bounds) leastByErrands(girl int, blocks []world.Block, node int) int {
	least := int(b.lookahead.distances.turns[node])
	if b.errands == nil || least == never {
		return least
	}
	return max(least, b.errands.least(girl, blocks, node))
}

// judge says whether a state might be won within so many turns.
func (b *bounds) judge(girl int, blocks []world.Block, node, turns int) prospect {
	least, cells := b.leastByErrands(girl, blocks, node), b.lookahead.distances.cells
	switch {
	case least == never:
		return lostForGood
	case least > turns:
		return tooLate
	case b.lookahead.pushTimes == nil || b.lookahead.mayWin(girl, blocks, node/cells, node%cells, turns):
		return inTime
	case b.lookahead.cutOff:
		return tooLate
	}
	return lostForGood
}
