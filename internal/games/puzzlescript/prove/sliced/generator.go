package sliced

import (
	"math/bits"

	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/world"
)

// Generators has the Dice of a position for each lane.
type Generators [LaneCount]uint64

// PlayWithDice is like Play, for a program that KeepsDraws. Each lane draws from its own
// generator, and leaves that, just as the plain rules would. No verdict rests on it.
func (m *Machine) PlayWithDice(keys Keys, lanes Lanes, generators *Generators, next []uint64) Outcome {
	m.draws, m.generators = true, generators
	return m.play(keys, played, lanes, next)
}

// rollsOf lists the options of the rolls that the plain rules make at a site, in their order.
func rollsOf(site *analysis.Site) (rolls []int) {
	if len(site.Spawn) > 1 {
		rolls = append(rolls, len(site.Spawn))
	}
	for _, effect := range site.Effects {
		if effect.RandomMove {
			rolls = append(rolls, len(analysis.Directions))
		}
	}
	return rolls
}

// drawFromGenerator sorts some lanes by what they draw, and then makes each edit once.
func (m *Machine) drawFromGenerator(e *edit, cell int, lanes Lanes) (changed Lanes) {
	m.drawn, m.advanced = append(m.drawn[:0], make([]Lanes, len(e.draws))...), m.advanced|lanes
	for lane := range eachLane(lanes) {
		index := 0
		for _, options := range e.rolls {
			index = index*options + world.Roll(&m.generators[lane], options)
		}
		m.drawn[index] |= 1 << lane
	}
	for index, drew := range m.drawn {
		if drew != 0 {
			changed |= m.rewrite(&e.draws[index], cell, drew)
		}
	}
	m.work += bits.OnesCount64(lanes)
	return changed
}
