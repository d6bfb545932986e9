package sliced

import (
	"math/bits"
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// match is where each segment of a bracket begins, in some lanes.
type match struct {
	cells [world.MaxEllipses + 1]int32
	lanes Lanes
}

// couldMatch is a quick test: is all that a rule needs in some lane of some cell?
func (m *Machine) couldMatch(r *rule) bool { return m.firstLack(r) == nil }

// firstLack gives some planes of which a rule needs one, though all are empty, or nil.
func (m *Machine) firstLack(r *rule) []plane {
	for _, planes := range r.needs {
		if m.count(planes) == 0 {
			return planes
		}
	}
	return nil
}

// matchRule lists the matches of each bracket in the order of their cells, and
// narrows some lanes to those in which each has one.
func (m *Machine) matchRule(r *rule, lanes Lanes) Lanes {
	for len(m.matches) < len(r.brackets) {
		m.matches, m.chosen = append(m.matches, nil), append(m.chosen, match{})
	}
	for i := 0; i < len(r.brackets) && lanes != 0; i++ {
		m.matches[i], lanes = m.matchBracket(m.matches[i][:0], r, r.brackets[i], lanes)
	}
	return lanes
}

func (m *Machine) matchBracket(found []match, r *rule, b bracket, lanes Lanes) (all []match, matched Lanes) {
	first := &b[0]
	rarest := m.rarest(first.clues)
	where, offset := first.anchors, 0
	if rarest != nil {
		where, offset = rarest.where, rarest.offset
	}
	for word, cells := range where {
		if rarest != nil {
			cells &= m.cellsUsing(rarest.planes, word)
		}
		m.work += 1 + 2*bits.OnesCount64(cells)
		for ; cells != 0; cells &= cells - 1 {
			cell := word<<6 + bits.TrailingZeros64(cells) - offset
			fitting := m.fits(first, cell, lanes)
			if fitting == 0 {
				continue
			}
			if len(b) > 1 {
				found = m.extend(found, r, b, 1, match{cells: [len(match{}.cells)]int32{int32(cell)}, lanes: fitting})
				continue
			}
			found = append(found, match{}) // It is quicker to fill this in than to copy one.
			found[len(found)-1].cells[0], found[len(found)-1].lanes = int32(cell), fitting
		}
	}
	for i := range found {
		matched |= found[i].lanes
	}
	m.work += len(found)
	return found, matched
}

// rarest is the clue that leaves the fewest cells to try, or nil if there is none.
func (m *Machine) rarest(clues []clue) (rarest *clue) {
	if len(clues) == 1 {
		return &clues[0]
	}
	var fewest int32
	for i := range clues {
		if count := m.count(clues[i].planes); rarest == nil || count < fewest {
			rarest, fewest = &clues[i], count
		}
	}
	return rarest
}

// extend appends each way to complete a match from its next segment on, the shortest gap first.
func (m *Machine) extend(found []match, r *rule, b bracket, next int, partial match) []match {
	last := int(partial.cells[next-1]) + (b[next-1].length-1)*r.stride
	s, lanes := &b[next], partial.lanes
	room := m.Room(last, r.direction)
	m.work += 2 * room
	for cell := last + r.stride; room > 0; cell, room = cell+r.stride, room-1 {
		if s.length > 0 && !s.anchors.Has(cell) {
			continue
		}
		partial.cells[next], partial.lanes = int32(cell), m.fits(s, cell, lanes)
		switch {
		case partial.lanes == 0:
		case next+1 == len(b):
			found = append(found, partial)
		case m.spend(room):
			found = m.extend(found, r, b, next+1, partial)
		}
	}
	return found
}

// fits narrows some lanes to those in which a segment matches at a cell.
func (m *Machine) fits(s *segment, cell int, lanes Lanes) Lanes {
	now := m.now
	for _, slot := range s.set {
		lanes &= now[slot+cell]
	}
	if lanes == 0 {
		return 0
	}
	for _, slot := range s.unset {
		lanes &^= now[slot+cell]
	}
	for _, slots := range s.choices {
		if lanes == 0 {
			break
		}
		lanes &= m.anyAt(slots, cell)
	}
	return lanes
}

func (m *Machine) stillFits(b bracket, found *match, lanes Lanes) Lanes {
	for i := range b {
		lanes = m.fits(&b[i], int(found.cells[i]), lanes)
	}
	return lanes
}

// sortAsPlain puts the matches of a rule that runs across in the order of their rows. That
// matters only between brackets and to chance, since matches in different rows share no cell.
func (m *Machine) sortAsPlain(r *rule) {
	if r.direction != world.Left && r.direction != world.Right {
		return
	}
	height := int32(m.Height)
	for _, matches := range m.matches[:len(r.brackets)] {
		slices.SortStableFunc(matches, func(a, b match) int { return int(a.cells[0]%height - b.cells[0]%height) })
	}
}
