package sliced

import (
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// In many real-time games the ticks only finish what a key began, such as a smooth step or a fall. A finder
// gets much further in those if it waits for that, as a player would, and takes the key and its ticks for one move.

// mostTicks is the longest wait.
const mostTicks = 64

// NewPatientMachine prepares a machine that follows each move with ticks, until one changes nothing.
// If the level does not come to rest even at its start, it takes no ticks at all.
func (p *Program) NewPatientMachine(interrupted func() bool) *Machine {
	m := p.NewMachine(interrupted)
	if p.Game.RealTime {
		m.patience = mostTicks
		if m.Guess(Keys{}, m.Load([][]uint64{p.analysed}), make([]uint64, p.StateWords)); m.waited == mostTicks {
			m.patience = 0
		}
	}
	return m
}

// wait takes ticks in some lanes, for as long as they change anything.
func (m *Machine) wait(lanes Lanes) {
	o := &m.outcome
	for m.waited = 0; m.waited < m.patience && !m.halted; m.waited++ {
		if lanes &^= m.givenUp() | o.Won | o.Endless; lanes == 0 {
			return
		}
		asked := m.take(Keys{}, played, lanes)
		lanes &= m.changed | o.Won
		if m.follow(asked, repeated); lanes == 0 {
			return
		}
	}
}

// Step guesses one move in a position, which it changes. It adds the numbers of the input and of any ticks to a path.
func (m *Machine) Step(state []uint64, input world.Motion, path []int) ([]int, Outcome) {
	inputs := m.Game.Inputs()
	outcome := m.Guess(Pressing(input), m.Load([][]uint64{slices.Clone(state)}), state)
	path = append(path, slices.Index(inputs, input))
	for range m.waited {
		path = append(path, slices.Index(inputs, world.Still))
	}
	return path, outcome
}
