package sliced

import (
	"math/bits"
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// choice is the pick of one among some options, by the rule on a line.
type choice struct{ pick, options, line int32 }

// way is one way for the move of a lane to go: by these choices, and then by the first option of each.
type way struct {
	origin  int
	choices []choice
}

// dice makes the choices of each lane.
type dice struct {
	// given has each lane's way. The choices that it makes beyond those are in made.
	given [LaneCount]way
	made  [LaneCount][]choice
	// used counts the given choices that each lane has made, and rolled has the lanes that made any.
	used   [LaneCount]int
	rolled Lanes
	// others counts the ways that have been found for each origin, after its first.
	others [LaneCount]int
}

func (d *dice) roll(lane int, options int32, line int) int32 {
	d.rolled |= 1 << lane
	given := &d.given[lane]
	if d.used[lane] < len(given.choices) {
		d.used[lane]++
		return given.choices[d.used[lane]-1].pick
	}
	d.made[lane] = append(d.made[lane], choice{0, options, int32(line)})
	d.others[given.origin] += int(options) - 1
	return 0
}

// roll picks one of some options for a lane, and gives its move up once that has too many ways.
func (m *Machine) roll(lane, options, line int) int {
	switch {
	case m.KeepsDraws:
		m.advanced |= 1 << lane
		return world.Roll(&m.generators[lane], options)
	case m.halted: // Rules have been skipped, so the choices of its way no longer fit.
		return 0
	}
	pick := m.dice.roll(lane, int32(min(options, mostWays+1)), line)
	if m.dice.others[m.dice.given[lane].origin] >= mostWays {
		m.meetChance(1<<lane, line)
	}
	return int(pick)
}

// appendOthers adds the ways that branch off from the one that a lane has just gone.
func (d *dice) appendOthers(ways []way, lane int) []way {
	given, made := d.given[lane], d.made[lane]
	for i, branch := range made {
		for branch.pick++; branch.pick < branch.options; branch.pick++ {
			ways = append(ways, way{given.origin, slices.Concat(given.choices, made[:i], []choice{branch})})
		}
	}
	return ways
}

// forget readies the dice for another move.
func (d *dice) forget() {
	for ; d.rolled != 0; d.rolled &= d.rolled - 1 {
		lane := bits.TrailingZeros64(d.rolled)
		d.used[lane], d.made[lane] = 0, d.made[lane][:0]
	}
}
