package sliced

import "slices"

// Authors often write "random" to mean "any one", as in a flood from any one cell.
// So a move in which random groups choose is played in every way that it can go,
// and is left to chance only if two of those end differently, or they are too many.
const mostWays = 1 << 12

// wayWork is what it costs to keep track of one way.
const wayWork = 64

// playEveryWay is play, with the lanes whose end is left to chance set apart.
func (m *Machine) playEveryWay(keys Keys, why cause, lanes Lanes, next []uint64) Outcome {
	first := m.play(keys, why, lanes, next)
	if m.dice.rolled == 0 {
		return first
	}
	var ways []way
	for lane := range eachLane(m.dice.rolled &^ (first.Chance | first.Doubtful)) {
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
		ways = m.tryWays(ways, &keys, why, &first, next)
	}
	return first
}

// Guess is like Play, but it takes the first choice of each random group, and tries no other.
func (m *Machine) Guess(keys Keys, lanes Lanes, next []uint64) Outcome {
	outcome := m.play(keys, played, lanes, next)
	m.dice.forget()
	m.dice.others = [LaneCount]int{}
	return outcome
}

// HasWays reports whether a move may be played in many ways, which is slow.
func (p *Program) HasWays() bool { return p.chooses }

// tryWays plays the last of some ways, and holds each to the first way of its origin.
// It returns those that are left to try.
func (m *Machine) tryWays(ways []way, keys *Keys, why cause, first *Outcome, next []uint64) []way {
	other, width, states := m.understudy, m.StateWords, make([][]uint64, 0, LaneCount)
	var pressed Keys
	for ; len(ways) > 0 && len(states) < LaneCount; ways = ways[:len(ways)-1] {
		if last := ways[len(ways)-1]; first.Chance>>last.origin&1 == 0 {
			pressed.Press(keys.inputOf(last.origin), 1<<len(states))
			other.dice.given[len(states)], states = last, append(states, m.states[last.origin])
		}
	}
	if len(states) == 0 {
		return nil
	}
	m.work += wayWork * len(states)
	outcome := other.play(pressed, why, other.Load(states), m.otherNext)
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
	return Outcome{Barred: o.Barred >> lane & 1, Changed: o.Changed >> lane & 1, Won: o.Won >> lane & 1, Chance: o.Chance >> lane & 1, Doubtful: (o.Doubtful | o.Endless | o.Overrun) >> lane & 1}
}

// leaveToChance takes a lane out of every other set, and blames the last of some choices.
func (o *Outcome) leaveToChance(lane int, choices []choice) {
	if o.Chance == 0 {
		o.ChanceLine = int(choices[len(choices)-1].line)
	}
	bit := Lanes(1) << lane
	o.Changed, o.Won, o.Doomed, o.Endless, o.Overrun = o.Changed&^bit, o.Won&^bit, o.Doomed&^bit, o.Endless&^bit, o.Overrun&^bit
	o.Chance, o.Barred = o.Chance|bit, o.Barred&^bit
}
