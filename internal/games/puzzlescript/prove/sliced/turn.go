package sliced

import (
	"math/bits"

	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/world"
)

// runRules takes some lanes through the early rules, movement and the late rules.
// It returns those in which the player had to move and did not.
func (m *Machine) runRules(input world.Motion, lanes Lanes) (refused Lanes) {
	const turnWork = 64
	m.work += turnWork + len(m.early) + len(m.late)
	m.findPlayers(input, lanes)
	m.commands, m.banned, m.advanced = commands{}, [len(m.banned)]Lanes{}, 0
	for rest := lanes; rest != 0; {
		m.push(input, rest)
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
