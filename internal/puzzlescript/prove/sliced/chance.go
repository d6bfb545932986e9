package sliced

import (
	"math/bits"
	"slices"

	"playproof/internal/puzzlescript/world"
)

// Authors often write "random" to mean "any one", as in a flood from any one cell.
// So a move in which random groups choose is played in every way that it can go,
// and is left to chance only if two of those end differently, or they are too many.
const mostWays = 1 << 12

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
	if g.asksAgain { // Chance that can keep "again" going always counts.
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
		ahead[lane] = m.dice.roll(lane, ahead[lane], line)
		if m.dice.others[m.dice.given[lane].origin] >= mostWays {
			m.meetChance(1<<lane, line)
		}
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

// playEveryWay is play, with the lanes whose end is left to chance set apart.
func (m *Machine) playEveryWay(input world.Motion, why cause, lanes Lanes, next []uint64) Outcome {
	first := m.play(input, why, lanes, next)
	if m.dice.rolled == 0 {
		return first
	}
	var ways []way
	for rest := m.dice.rolled &^ (first.Chance | first.Doubtful); rest != 0; rest &= rest - 1 {
		lane := bits.TrailingZeros64(rest)
		if (first.Endless|first.Overrun)>>lane&1 != 0 {
			first.leaveToChance(lane, m.dice.made[lane])
		} else {
			ways = m.dice.appendOthers(ways, lane)
		}
	}
	if m.understudy == nil {
		m.understudy, m.otherNext = m.NewMachine(m.interrupted), make([]uint64, LaneCount*m.StateWords)
	}
	m.understudy.dice.others, m.dice.others = m.dice.others, [LaneCount]int{}
	m.dice.forget()
	for len(ways) > 0 {
		ways = m.tryWays(ways, input, why, &first, next)
	}
	return first
}

// tryWays plays the last of some ways, and holds each to the first way of its origin.
// It returns those that are left to try.
func (m *Machine) tryWays(ways []way, input world.Motion, why cause, first *Outcome, next []uint64) []way {
	other, width, states := m.understudy, m.StateWords, make([][]uint64, 0, LaneCount)
	for ; len(ways) > 0 && len(states) < LaneCount; ways = ways[:len(ways)-1] {
		if last := ways[len(ways)-1]; first.Chance>>last.origin&1 == 0 {
			other.dice.given[len(states)], states = last, append(states, m.states[last.origin])
		}
	}
	if len(states) == 0 {
		return nil
	}
	outcome := other.play(input, why, other.Load(states), m.otherNext)
	for lane, given := range other.dice.given[:len(states)] {
		ends := outcome.endOf(lane)
		switch {
		case outcome.Chance>>lane&1 != 0:
			first.leaveToChance(given.origin, []choice{{line: int32(outcome.ChanceLine)}})
		case ends != first.endOf(given.origin),
			ends.Changed != 0 && !slices.Equal(m.otherNext[lane*width:][:width], next[given.origin*width:][:width]):
			first.leaveToChance(given.origin, given.choices)
		default:
			ways = other.dice.appendOthers(ways, lane)
		}
	}
	other.dice.forget()
	return ways
}

// endOf is how one lane's move ended, as if it were the first lane.
func (o *Outcome) endOf(lane int) Outcome {
	return Outcome{Changed: o.Changed >> lane & 1, Won: o.Won >> lane & 1, Chance: o.Chance >> lane & 1, Doubtful: (o.Doubtful | o.Endless | o.Overrun) >> lane & 1}
}

// leaveToChance takes a lane out of every other set, and blames the last of some choices.
func (o *Outcome) leaveToChance(lane int, choices []choice) {
	if o.Chance == 0 {
		o.ChanceLine = int(choices[len(choices)-1].line)
	}
	bit := Lanes(1) << lane
	o.Changed, o.Won, o.Doomed, o.Endless, o.Overrun = o.Changed&^bit, o.Won&^bit, o.Doomed&^bit, o.Endless&^bit, o.Overrun&^bit
	o.Chance |= bit
}
