package push

// past tells what led up to a position. A move that was made to clear the way is best followed by one that it has made possible.
type past struct {
	// moved has the cells of the boxes that were moved last, the latest first.
	moved []cell
	// possible has the present stamp at the hash of each move of the parent, and of each box that had any.
	possible [1 << 13]uint16
	stamp    uint16
}

func (p *past) entryOf(from, to cell) *uint16 {
	return &p.possible[(uint(from)*181+uint(to))%uint(len(p.possible))]
}

func (p *past) recall(n *node) {
	const mostMoved = 8
	p.moved, p.stamp = p.moved[:0], p.stamp+1
	if n.parent == nil {
		return
	}
	for _, m := range n.parent.moves {
		*p.entryOf(m.from(), m.to()), *p.entryOf(m.from(), 0) = p.stamp, p.stamp
	}
	for n = n.parent; n.parent != nil && len(p.moved) < mostMoved; n = n.parent {
		p.moved = append(p.moved, n.via.to())
	}
}

// restOf counts the moves since a box last moved, or is 0 if that was long ago.
func (p *past) restOf(box cell) int {
	for i, moved := range p.moved {
		if moved == box {
			return i + 1
		}
	}
	return 0
}

func (p *past) freshnessOf(from, to cell) uint8 {
	return uint8(count(*p.entryOf(from, to) != p.stamp) + count(*p.entryOf(from, 0) != p.stamp))
}
