package sliced

import (
	"playproof/internal/games/puzzlescript/world"
)

// laneCounts has a number for each of some lanes. Those of other lanes mean nothing.
type laneCounts struct {
	lanes  Lanes
	counts [LaneCount]int
}

// applyOne applies a random group: in each lane, one match of one rule. As in the plain
// rules, one roll picks among the matches of all the rules.
func (m *Machine) applyOne(g *group, lanes Lanes) (changed Lanes) {
	for len(m.options) < len(g.rules) {
		m.options = append(m.options, laneCounts{})
	}
	var matched, torn Lanes
	var picks [LaneCount]int
	for i := range g.rules {
		options := &m.options[i]
		m.countCombinations(&g.rules[i], lanes&^m.givenUp(), options)
		matched |= options.lanes
		for lane := range eachLane(options.lanes) {
			picks[lane] += options.counts[lane]
		}
	}
	for lane := range eachLane(matched) {
		total := picks[lane]
		if picks[lane] = 0; total > 1 {
			picks[lane], torn = m.roll(lane, total, g.line), torn|1<<lane
		}
	}
	for i := range g.rules {
		var picked Lanes
		for lane := range eachLane(m.options[i].lanes & matched) {
			if count := m.options[i].counts[lane]; picks[lane] < count {
				picked |= 1 << lane
			} else {
				picks[lane] -= count
			}
		}
		if picked != 0 {
			matched &^= picked
			changed |= m.applyCombination(g, &g.rules[i], picked, &picks)
		}
	}
	if g.asksAgain && !m.draws { // Chance that can keep "again" going always counts.
		m.meetChance(torn, g.line)
	} else if g.inLoop && m.Lossy && !m.KeepsDraws { // What is left out may give it one more choice.
		m.meetChance(torn&^changed, g.line)
	}
	return changed
}

// countCombinations counts the ways to take one match of each of a rule's brackets.
func (m *Machine) countCombinations(r *rule, lanes Lanes, total *laneCounts) {
	if total.lanes = 0; !m.couldMatch(r) {
		return
	}
	if total.lanes = m.matchRule(r, lanes); total.lanes == 0 {
		return
	}
	m.work += 2*LaneCount + 4*len(m.matches[0])
	total.counts = countMatches(m.matches[0], total.lanes)
	for _, matches := range m.matches[1:len(r.brackets)] {
		counts := countMatches(matches, total.lanes)
		for lane := range eachLane(total.lanes) {
			total.counts[lane] = min(total.counts[lane]*counts[lane], world.MostCombinations)
		}
	}
}

// countMatches counts the matches in each of some lanes.
func countMatches(matches []match, lanes Lanes) (counts [LaneCount]int) {
	inAll := 0
	for i := range matches {
		if matches[i].lanes&lanes == lanes {
			inAll++
			continue
		}
		for lane := range eachLane(matches[i].lanes & lanes) {
			counts[lane]++
		}
	}
	for lane := range eachLane(lanes) {
		counts[lane] += inAll
	}
	return counts
}

// applyCombination applies the combination of matches that each of some lanes has picked by
// its number, in which the first bracket varies fastest. It uses up those numbers.
func (m *Machine) applyCombination(g *group, r *rule, lanes Lanes, picks *[LaneCount]int) (changed Lanes) {
	m.matchRule(r, lanes)
	if m.KeepsDraws {
		m.sortAsPlain(r)
	}
	for bracket, matches := range m.matches[:len(r.brackets)] {
		// ahead counts the matches that come before each lane's pick.
		ahead := *picks
		if bracket+1 < len(r.brackets) {
			counts := countMatches(matches, lanes)
			for lane := range eachLane(lanes) {
				count := max(counts[lane], 1) // It is 0 only if the move has been halted.
				ahead[lane], picks[lane] = picks[lane]%count, picks[lane]/count
			}
		}
		kept, undecided := matches[:0], lanes
		for i := 0; i < len(matches) && undecided != 0; i++ {
			found := match{cells: matches[i].cells}
			for lane := range eachLane(matches[i].lanes & undecided) {
				if ahead[lane]--; ahead[lane] < 0 {
					found.lanes |= 1 << lane
				}
			}
			if found.lanes != 0 {
				kept, undecided = append(kept, found), undecided&^found.lanes
			}
		}
		m.matches[bracket] = kept
	}
	return m.applyMatches(g, r, lanes)
}
