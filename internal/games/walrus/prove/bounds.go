package prove

import "playproof/internal/games/walrus/world"

// Bounds is the hauls and the lookahead, or those that a model has, with one
// goroutine's scratch space.
type Bounds struct {
	hauls     *haulCounter
	lookahead lookahead
}

// Prospect is what the bounds say of a state.
type Prospect int

// The prospects.
const (
	InTime Prospect = iota
	tooLate
	lostForGood
)

// NewBounds uses the tables that have been made so far.
func (m *Model) NewBounds() *Bounds {
	return &Bounds{m.Hauls.newCounter(), lookahead{reachability: m.Reachability, distances: m.Distances, pushTimes: m.PushTimes}}
}

// LeastByHauls is the quicker of the two bounds.
func (b *Bounds) LeastByHauls(girl int, blocks []world.Block, node int) int {
	least := int(b.lookahead.distances.Turns[node])
	if b.hauls == nil || least == Never {
		return least
	}
	return max(least, b.hauls.least(girl, blocks, node))
}

// Judge says whether a state might be won within the given turns.
func (b *Bounds) Judge(girl int, blocks []world.Block, node, turns int) Prospect {
	least, cells := b.LeastByHauls(girl, blocks, node), b.lookahead.distances.Cells
	switch {
	case least == Never:
		return lostForGood
	case least > turns:
		return tooLate
	case b.lookahead.pushTimes == nil || b.lookahead.mayWin(girl, blocks, node/cells, node%cells, turns):
		return InTime
	case b.lookahead.cutOff:
		return tooLate
	}
	return lostForGood
}
