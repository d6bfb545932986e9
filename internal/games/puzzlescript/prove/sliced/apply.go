package sliced

import (
	"math/bits"

	"playproof/internal/games/puzzlescript/world"
)

// run applies the early or the late groups, in order and round their loops. Lanes
// that leave a loop are parked at the group after it until the rest catch up.
func (m *Machine) run(groups []group, lanes Lanes) {
	var changed Lanes
	var loops counter
	for i := 0; i < len(groups); {
		g := &groups[i]
		lanes, m.parked[i] = lanes|m.parked[i], 0
		if active := lanes &^ m.banned[g.rigid]; active != 0 && g.random {
			changed |= m.applyOne(g, active)
		} else if active != 0 {
			changed |= m.applyAll(g, active)
		}
		i++
		if back := changed & lanes; g.endsLoop && back != 0 {
			changed &^= back
			over := loops.add(back, m.mostLoops)
			if m.Lossy {
				m.outcome.Doubtful |= over
			}
			m.parked[i] |= lanes &^ back
			m.parked[g.loopStart] |= back &^ over
			i, lanes = min(i, g.loopStart), 0
		}
	}
	m.parked[len(groups)] = 0
}

// counter has a number for each lane, one binary digit to a word.
type counter [8]Lanes

// add counts some lanes once more, and returns those that have just passed a limit.
func (c *counter) add(lanes Lanes, limit int) (over Lanes) {
	carry, over := lanes, lanes
	for i := range c {
		over &= c[i] ^ (Lanes(limit>>i&1) - 1)
		c[i], carry = c[i]^carry, c[i]&carry
	}
	return over
}

// applyAll repeats a group's rules until they change nothing, and returns the lanes in which they did.
func (m *Machine) applyAll(g *group, lanes Lanes) (changed Lanes) {
	// Once every rule has been tried since the last change, none can do any more.
	lastChange := len(g.rules)
	for pass := 0; pass < world.MaxPasses && lanes != 0 && m.spend(len(g.rules)); pass++ {
		var again Lanes
		m.drew = 0
		for i := range g.rules {
			if again == 0 && i > lastChange && !g.draws {
				break
			}
			r, lacked := &g.rules[i], &m.lacked[g.firstRule+i]
			if m.population[*lacked] == 0 {
				continue
			}
			if lack := m.firstLack(r); lack != nil {
				if len(lack) == 1 {
					*lacked = int32(lack[0] >> 6)
				}
				continue
			}
			if rewritten := m.applyMatches(g, r, m.matchRule(r, lanes)); rewritten != 0 {
				again, lastChange = again|rewritten, i
			}
		}
		if g.onePass {
			return again
		} else if m.drew != 0 && m.Lossy { // What is left out may have changed, and so ask for another pass.
			m.meetChance(m.drew&^again, g.line)
		}
		changed, lanes = changed|again, again&^m.givenUp()
	}
	return changed
}

// applyMatches applies a rule whose matches have just been listed, in the lanes that have any.
func (m *Machine) applyMatches(g *group, r *rule, lanes Lanes) (changed Lanes) {
	if lanes == 0 {
		return 0
	}
	m.commands.add(&r.commands, lanes)
	if r.barred && r.commands != (world.Commands{}) {
		m.commands.barred |= lanes
	}
	switch {
	case !r.rewrites:
		return 0
	case len(r.brackets) > 1:
		return m.applyCombinations(g, r, lanes)
	}
	// Only a lane that has changed since the matches were listed needs a second look.
	b := r.brackets[0]
	if r.draws && m.KeepsDraws {
		m.sortAsPlain(r)
	}
	for i := range m.matches[0] {
		found := &m.matches[0][i]
		fitting := found.lanes
		if fitting&changed != 0 {
			fitting = m.stillFits(b, found, fitting)
		}
		if fitting != 0 {
			changed |= m.replace(g, r, b, found, fitting)
		}
	}
	return changed
}

// mostCombinations is about where the plain rules give a turn up.
const mostCombinations = 20_000_000

func (m *Machine) applyCombinations(g *group, r *rule, lanes Lanes) (changed Lanes) {
	for i, isCondition := range r.isCondition {
		if isCondition {
			m.matches[i] = mergeMatches(m.matches[i])
		}
	}
	m.sortAsPlain(r)
	m.combinations, m.rewritten = 0, 0
	m.combine(g, r, len(r.brackets)-1, lanes)
	return m.rewritten
}

// combine tries each match of one bracket with those chosen for the later ones.
func (m *Machine) combine(g *group, r *rule, last int, lanes Lanes) {
	m.combinations += len(m.matches[last])
	if m.combinations > mostCombinations || !m.spend(len(m.matches[last])) {
		m.outcome.Overrun |= lanes
		return
	}
	for _, found := range m.matches[last] {
		fitting := lanes & found.lanes
		if fitting == 0 {
			continue
		}
		m.chosen[last] = found
		if last > 0 {
			m.combine(g, r, last-1, fitting)
			continue
		}
		for i := 0; i < len(r.brackets) && fitting&m.rewritten != 0; i++ {
			if !r.isCondition[i] {
				fitting = m.stillFits(r.brackets[i], &m.chosen[i], fitting)
			}
		}
		for i := 0; i < len(r.brackets) && fitting != 0; i++ {
			m.rewritten |= m.replace(g, r, r.brackets[i], &m.chosen[i], fitting)
		}
	}
}

// replace rewrites the cells of a match, and returns the lanes that change.
func (m *Machine) replace(g *group, r *rule, b bracket, found *match, lanes Lanes) (changed Lanes) {
	var claimed Lanes
	for i := range b {
		cell := int(found.cells[i])
		for j := range b[i].edits {
			e := &b[i].edits[j]
			switch {
			case !e.chance:
				changed |= m.rewrite(e, cell, lanes)
			case m.draws && e.draws != nil:
				changed |= m.draw(e, cell, lanes, r.line)
			default:
				changed |= m.rewrite(e, cell, lanes)
				m.meetChance(lanes, r.line)
			}
			if len(e.claims) > 0 {
				claimed |= m.claim(e.claims, cell, lanes, g.rigid)
			}
		}
	}
	if r.barred {
		m.commands.barred |= changed
	}
	return changed | claimed
}

// rewrite makes an edit at a cell, and returns the lanes that change.
func (m *Machine) rewrite(e *edit, cell int, lanes Lanes) (changed Lanes) {
	for _, slot := range e.clear {
		if differ := m.now[slot+cell] & lanes; differ != 0 {
			m.flip(slot+cell, differ)
			changed |= differ
		}
	}
	for _, slot := range e.set {
		if differ := lanes &^ m.now[slot+cell]; differ != 0 {
			m.flip(slot+cell, differ)
			changed |= differ
		}
	}
	return changed
}

// claim marks layers with a rigid group's number, in the lanes in which one has no mark yet.
func (m *Machine) claim(layers [][]int, cell int, lanes Lanes, number int) (unmarked Lanes) {
	for _, marks := range layers {
		unmarked |= lanes &^ m.anyAt(marks, cell)
	}
	for _, marks := range layers {
		for digits := uint(number); digits != 0 && unmarked != 0; digits &= digits - 1 {
			slot := marks[bits.TrailingZeros(digits)] + cell
			m.flip(slot, unmarked&^m.now[slot])
		}
	}
	return unmarked
}
