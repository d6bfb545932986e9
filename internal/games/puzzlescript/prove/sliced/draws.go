package sliced

import (
	"iter"
	"reflect"
	"slices"

	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/world"
)

// compileDraws lists the different edits that chance may make at a site, or none if they are too many.
// Where the generator is followed, it has one for each outcome of the rolls, alike or not.
func (p *Program) compileDraws(site *analysis.Site, offset int) (draws []edit) {
	const mostDraws = 256
	for pending := slices.Clone(site.Outcomes); len(pending) > 0; pending = pending[1:] {
		effects := pending[0]
		i := slices.IndexFunc(effects, func(effect world.Effect) bool { return effect.RandomMove && (p.Steered[effect.Layer] || p.KeepsDraws) })
		if len(pending) > mostDraws {
			return nil
		} else if i >= 0 {
			for _, direction := range analysis.Directions {
				drawn := slices.Clone(effects)
				drawn[i].RandomMove, drawn[i].Stop, drawn[i].Move = false, world.AnyMotion, direction
				pending = append(pending, drawn)
			}
		} else if e := p.compileEdit(site, effects, offset); p.KeepsDraws || !slices.ContainsFunc(draws, func(known edit) bool { return reflect.DeepEqual(known, e) }) {
			draws = append(draws, e)
		}
	}
	return draws
}

// draw makes one of the draws of an edit in each of some lanes, and returns those that change.
func (m *Machine) draw(e *edit, cell int, lanes Lanes, line int) (changed Lanes) {
	if m.KeepsDraws {
		return m.drawFromGenerator(e, cell, lanes)
	}
	m.drew |= lanes
	for lane := range eachLane(lanes &^ m.givenUp()) {
		changed |= m.rewrite(&e.draws[m.roll(lane, len(e.draws), line)], cell, 1<<lane)
	}
	return changed
}

// End is how one way of a move ends.
type End struct {
	// Outcome is as if the move were in the first lane. Its Chance says that there are other ways, too many to tell.
	Outcome
	// Origin is the position that it was made in, and State the one that it Changed to.
	Origin int
	State  []uint64
}

// EveryWay plays a move from up to LaneCount positions, in every way that chance can take it, and
// yields the end of each. With opens, the move is the level's opening turn. The State of an end lasts only until the next.
func (m *Machine) EveryWay(input world.Motion, opens bool, origins [][]uint64) iter.Seq[End] {
	return func(yield func(End) bool) {
		m.draws, m.dice.others = true, [LaneCount]int{}
		m.goEveryWay(input, opens, origins, yield)
		m.dice.forget()
		m.draws, m.dice.others = false, [LaneCount]int{}
		for lane := range m.dice.given {
			m.dice.given[lane] = way{origin: lane}
		}
	}
}

func (m *Machine) goEveryWay(input world.Motion, opens bool, origins [][]uint64, yield func(End) bool) {
	why, width := played, m.StateWords
	if opens {
		why = opening
	}
	if m.otherNext == nil {
		m.otherNext = make([]uint64, LaneCount*width)
	}
	var ways []way
	for origin := range slices.Backward(origins) {
		ways = append(ways, way{origin: origin})
	}
	var untold Lanes
	for states := make([][]uint64, 0, LaneCount); len(ways) > 0; states = states[:0] {
		for ; len(ways) > 0 && len(states) < LaneCount; ways = ways[:len(ways)-1] {
			if last := ways[len(ways)-1]; untold>>last.origin&1 == 0 {
				m.dice.given[len(states)], states = last, append(states, origins[last.origin][:width])
			}
		}
		if len(states) == 0 {
			break
		}
		o := m.play(Pressing(input), why, m.Load(states), m.otherNext)
		for lane, given := range m.dice.given[:len(states)] {
			end := End{o.InLane(lane), given.origin, m.otherNext[lane*width:][:width]}
			switch {
			case !yield(end):
				return
			case end.Chance|end.Overrun|end.Doubtful != 0:
				untold |= 1 << given.origin
			default:
				ways = m.dice.appendOthers(ways, lane)
			}
		}
		m.dice.forget()
		m.work += wayWork * len(states)
	}
}
