package sliced

import (
	"math/bits"

	"playproof/internal/games/puzzlescript/prove/analysis"
)

// mover is a cell that sets out for another, or for noCell, in some lanes.
type mover struct {
	cell, target int
	lanes        Lanes
}

const noCell = -1

// blockage is a place that could not move, though a rigid rule had claimed it.
type blockage struct {
	cell  int
	lanes Lanes
}

// moveAll moves each layer, since none blocks another. It returns the lanes in
// which a rigid group has failed for the first time.
func (m *Machine) moveAll() (failed Lanes) {
	m.blocked = m.blocked[:0]
	for i := range m.layers {
		l := &m.layers[i]
		if !l.solid {
			continue
		}
		m.findMovers(l)
		for m.sweep(l) {
		}
		if len(l.marks) > 0 {
			failed |= m.banFailed(l)
		}
	}
	return failed
}

// findMovers lists a layer's motions in the order of their cells.
func (m *Machine) findMovers(l *layer) {
	m.waiting = m.waiting[:0]
	var planes [len(analysis.Directions)]plane
	var directions [len(analysis.Directions)]int
	count := 0
	for i := range analysis.Directions {
		if first := l.motions[i]; first != noPlane && m.population[first>>6] != 0 {
			planes[count], directions[count] = first, i
			count++
		}
	}
	for word := 0; word < m.Words && count > 0; word++ {
		for cells := m.cellsUsing(planes[:count], word); cells != 0; cells &= cells - 1 {
			cell := word<<6 + bits.TrailingZeros64(cells)
			for i, direction := range directions[:count] {
				lanes, target := m.now[planes[i]+cell], cell+m.strides[direction]
				if !m.Inner[direction].Has(cell) || !l.open.Has(target) {
					target = noCell
				}
				if lanes != 0 && (target != noCell || len(l.marks) > 0) {
					m.waiting = append(m.waiting, mover{cell, target, lanes})
				}
			}
		}
	}
}

// sweep moves whatever has room, and reports whether another sweep may move more.
func (m *Machine) sweep(l *layer) bool {
	var moved, stuck Lanes
	blocked := m.waiting[:0]
	for _, w := range m.waiting {
		if w.target != noCell {
			free := w.lanes &^ m.anyAt(l.blockers, w.target)
			for _, first := range l.travellers {
				if going := m.now[first+w.cell] & free; going != 0 {
					m.flip(first+w.cell, going)
					m.flip(first+w.target, going)
				}
			}
			w.lanes &^= free
			moved |= free
		}
		if w.lanes != 0 {
			blocked = append(blocked, w)
			stuck |= w.lanes
		}
	}
	m.waiting = blocked
	return moved&stuck != 0
}

// banFailed bans the rigid group of each blocked, marked place that is the first
// such in its cell, and returns the lanes in which that is news.
func (m *Machine) banFailed(l *layer) (failed Lanes) {
	earlier := m.blocked
	for _, w := range m.waiting {
		lanes := w.lanes & m.anyAt(l.marks, w.cell)
		for i := 0; i < len(earlier) && lanes != 0; i++ {
			if earlier[i].cell == w.cell {
				lanes &^= earlier[i].lanes
			}
		}
		if lanes != 0 {
			m.blocked = append(m.blocked, blockage{w.cell, lanes})
		}
		for lanes != 0 {
			// All lanes with the same mark as the first are dealt with together.
			lane, same, mark := bits.TrailingZeros64(lanes), lanes, Lanes(0)
			for i, first := range l.marks {
				digit := m.now[first+w.cell] >> lane & 1
				same, mark = same&(m.now[first+w.cell]^(digit-1)), mark|digit<<i
			}
			failed |= same &^ m.banned[mark]
			m.banned[mark] |= same
			lanes &^= same
		}
	}
	return failed
}
