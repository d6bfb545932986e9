package sliced

import (
	"math/bits"

	"playproof/internal/games/puzzlescript/world"
)

// anyAt has the lanes in which any of some planes is set at a cell.
func (m *Machine) anyAt(planes []plane, cell int) (lanes Lanes) {
	for _, first := range planes {
		lanes |= m.now[first+cell]
	}
	return lanes
}

// cellsUsing is one word of the set of cells in which any of some planes is in use.
func (m *Machine) cellsUsing(planes []plane, word int) (cells uint64) {
	for _, first := range planes {
		cells |= m.inUse[first>>6+word]
	}
	return cells
}

func (m *Machine) selects(s *selector, cell int) Lanes {
	if !s.all {
		return m.anyAt(s.planes, cell)
	}
	if s.impossible {
		return 0
	}
	lanes := ^Lanes(0)
	for _, first := range s.planes {
		lanes &= m.now[first+cell]
	}
	return lanes
}

// conditionsHold narrows some lanes to those in which the level is won.
func (m *Machine) conditionsHold(lanes Lanes) Lanes {
	if len(m.conditions) == 0 {
		return 0
	}
	for i := 0; i < len(m.conditions) && lanes != 0; i++ {
		c := &m.conditions[i]
		if c.quantifier == world.Some {
			lanes &^= m.lacking(c, lanes)
		} else {
			lanes = m.lacking(c, lanes)
		}
	}
	return lanes
}

// lacking narrows some lanes to those in which no subject is on what a condition
// names or, for "all", off it.
func (m *Machine) lacking(c *condition, lanes Lanes) Lanes {
	var inverse Lanes
	if c.quantifier == world.All {
		inverse = ^inverse
	}
	for word := range m.Words {
		for cells := m.cellsUsing(c.subject.planes, word); cells != 0 && lanes != 0; cells &= cells - 1 {
			cell, on := word<<6+bits.TrailingZeros64(cells), ^Lanes(0)
			if !c.onAnything {
				on = m.selects(&c.on, cell)
			}
			lanes &^= m.selects(&c.subject, cell) & (on ^ inverse)
		}
	}
	return lanes
}
