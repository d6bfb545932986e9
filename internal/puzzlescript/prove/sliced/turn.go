package sliced

import (
	"math/bits"

	"playproof/internal/puzzlescript/prove/analysis"
	"playproof/internal/puzzlescript/world"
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

// runRules takes some lanes through the early rules, movement and the late rules.
// It returns those in which the player had to move and did not.
func (m *Machine) runRules(input world.Motion, lanes Lanes) (refused Lanes) {
	m.findPlayers(input, lanes)
	m.commands, m.banned = commands{}, [len(m.banned)]Lanes{}
	for rest := lanes; rest != 0; {
		m.push(input, rest)
		m.run(m.early, rest)
		rest = m.moveAll()
		m.rest()
		if rest != 0 {
			m.takeBack(rest)
			c := &m.commands
			*c = commands{c.again &^ rest, c.cancel &^ rest, c.checkpoint &^ rest, c.restart &^ rest, c.win &^ rest}
		}
	}
	if len(m.late) > 0 {
		m.run(m.late, lanes)
		m.rest()
	}
	if !m.Game.RequirePlayerMovement {
		return 0
	}
	var left Lanes
	for _, player := range m.players {
		refused |= player.lanes
		left |= player.lanes &^ m.anyAt(m.player.planes, player.cell)
	}
	return refused &^ left
}

func (m *Machine) findPlayers(input world.Motion, lanes Lanes) {
	m.players = m.players[:0]
	if input == world.Still {
		return
	}
	for word := range m.Words {
		for cells := m.cellsUsing(m.player.planes, word); cells != 0; cells &= cells - 1 {
			cell := word<<6 + bits.TrailingZeros64(cells)
			if found := m.selects(&m.player, cell) & lanes; found != 0 {
				m.players = append(m.players, mover{cell: cell, lanes: found})
			}
		}
	}
}

func (m *Machine) push(input world.Motion, lanes Lanes) {
	if input == world.Still {
		return
	}
	for i, first := range m.player.planes {
		motion := m.pushed[i].motions[analysis.IndexOf(input)]
		if motion == noPlane {
			continue
		}
		for _, player := range m.players {
			if pushed := player.lanes & lanes & m.now[first+player.cell]; pushed != 0 {
				m.flip(motion+player.cell, pushed)
			}
		}
	}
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
