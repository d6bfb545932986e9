package sliced

import "math/bits"

// runRules takes some lanes through the early rules, movement and the late rules.
// It returns those in which the player had to move and did not.
func (m *Machine) runRules(keys *Keys, lanes Lanes) (refused Lanes) {
	const turnWork = 64
	m.work += turnWork + len(m.early) + len(m.late)
	m.findPlayers(keys.moving() & lanes)
	m.commands, m.banned, m.advanced = commands{}, [len(m.banned)]Lanes{}, 0
	for rest := lanes; rest != 0; {
		m.push(keys, rest)
		m.run(m.early, rest)
		rest = m.moveAll()
		m.rest()
		if rest != 0 {
			m.takeBack(rest)
			m.commands.drop(rest)
			m.commands.barred &^= rest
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

func (m *Machine) findPlayers(lanes Lanes) {
	m.players = m.players[:0]
	if lanes == 0 {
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

func (m *Machine) push(keys *Keys, lanes Lanes) {
	for i, first := range m.player.planes {
		for key, motion := range m.pushed[i].motions {
			pressed := keys[key] & lanes
			if motion == noPlane || pressed == 0 {
				continue
			}
			for _, player := range m.players {
				if pushed := player.lanes & pressed & m.now[first+player.cell]; pushed != 0 {
					m.flip(motion+player.cell, pushed)
				}
			}
		}
	}
}
