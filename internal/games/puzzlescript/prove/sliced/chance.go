package sliced

import (
	"math/bits"
	"slices"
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
func (m *Machine) roll(lane int, options int32, line int) int32 {
	if m.halted { // Rules have been skipped, so the choices of its way no longer fit.
		return 0
	}
	pick := m.dice.roll(lane, options, line)
	if m.dice.others[m.dice.given[lane].origin] >= mostWays {
		m.meetChance(1<<lane, line)
	}
	return pick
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

// applyOne applies a random group: in each lane, one match of one rule.
func (m *Machine) applyOne(g *group, lanes Lanes) (changed Lanes) {
	m.candidates = m.candidates[:0]
	for i := range g.rules {
		m.candidates = append(m.candidates, match{})
		if m.couldMatch(&g.rules[i]) {
			m.candidates[i].lanes = m.matchRule(&g.rules[i], lanes&^m.givenUp())
		}
	}
	torn := m.choose(m.candidates, lanes, g.line)
	for i, candidate := range m.candidates {
		if candidate.lanes == 0 {
			continue
		}
		r := &g.rules[i]
		m.matchRule(r, candidate.lanes)
		for j := range r.brackets {
			torn |= m.choose(m.matches[j], candidate.lanes, r.line)
		}
		changed |= m.applyMatches(g, r, candidate.lanes)
	}
	if g.asksAgain && !m.draws { // Chance that can keep "again" going always counts.
		m.meetChance(torn, g.line)
	} else if g.inLoop && m.Lossy { // What is left out may give it one more choice.
		m.meetChance(torn&^changed, g.line)
	}
	return changed
}

// choose leaves each of some lanes in just one of the options that it is in. It
// returns those that were in several.
func (m *Machine) choose(options []match, lanes Lanes, line int) (torn Lanes) {
	var once Lanes
	for _, option := range options {
		once, torn = once|option.lanes, torn|once&option.lanes&lanes
	}
	if torn == 0 {
		return 0
	}
	// ahead first counts each lane's options, and then those that come before its pick.
	var ahead [LaneCount]int32
	for _, option := range options {
		for rest := option.lanes & torn; rest != 0; rest &= rest - 1 {
			ahead[bits.TrailingZeros64(rest)&63]++
		}
	}
	for rest := torn; rest != 0; rest &= rest - 1 {
		lane := bits.TrailingZeros64(rest)
		ahead[lane] = m.roll(lane, ahead[lane], line)
	}
	undecided := torn
	for i := range options {
		rest := options[i].lanes & undecided
		options[i].lanes &^= torn
		for ; rest != 0; rest &= rest - 1 {
			lane := bits.TrailingZeros64(rest) & 63
			if ahead[lane] == 0 {
				options[i].lanes, undecided = options[i].lanes|1<<lane, undecided&^(1<<lane)
			}
			ahead[lane]--
		}
	}
	return torn
}
