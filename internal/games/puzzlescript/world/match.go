package world

import "slices"

// MaxEllipses is the most that one bracket may have.
const MaxEllipses = 2

// match is where a bracket fits: its first cell, and the length of each gap.
type match struct {
	first int
	// rank is the place of that cell in the order in which the rule lists its matches.
	rank int
	gaps [MaxEllipses]int
}

func (m match) compare(other match) int {
	if m.rank != other.rank {
		return m.rank - other.rank
	}
	return slices.Compare(m.gaps[:], other.gaps[:])
}

func (b *board) fits(pattern *Cell, cell int) bool {
	places := cell * b.Layers
	for i := range pattern.Needs {
		need := &pattern.Needs[i]
		motion := b.motions[places+need.Layer]
		if !need.Objects.Has(b.grid[places+need.Layer]) || (need.Stationary || need.Motion != Still) && motion != need.Motion {
			return false
		}
	}
	for i := range pattern.Forbids {
		if pattern.Forbids[i].Objects.Has(b.grid[places+pattern.Forbids[i].Layer]) {
			return false
		}
	}
	return true
}

// couldMatch is a quick test: is all that a rule needs somewhere on the board?
func (b *board) couldMatch(rule *Rule) bool {
	for _, bracket := range rule.Brackets {
		for i := range bracket {
			for j := range bracket[i].Needs {
				need := &bracket[i].Needs[j]
				if need.Motion&^b.moving[need.Layer] != 0 || !need.Objects.Meets(b.present) {
					return false
				}
			}
		}
	}
	return true
}

// matches lists the matches of each bracket, or is nil if one has none.
func (t *turn) matches(rule *Rule) [][]match {
	if !t.couldMatch(rule) {
		return nil
	}
	var all [][]match
	for _, bracket := range rule.Brackets {
		var found []match
		for _, first := range t.firstCells(bracket, rule.Direction) {
			if t.Fork == nil || !t.isOutOfReach(rule, bracket, first) {
				found = t.extend(found, bracket, rule.Direction, match{first: first}, 0, 0)
			}
		}
		for i := range found {
			if found[i].rank = found[i].first; rule.Direction == Up || rule.Direction == Down {
				found[i].rank = t.columnOrder(found[i].first)
			}
		}
		if len(found) == 0 {
			return nil
		}
		if !slices.IsSortedFunc(found, match.compare) {
			slices.SortFunc(found, match.compare)
		}
		all = append(all, found)
	}
	return all
}

// firstCells lists where a bracket might begin, going by the rarest thing that it
// needs before any ellipsis. The list lasts until the next call.
func (t *turn) firstCells(bracket []Cell, direction Motion) []int {
	var rarest Set
	fewest, offset := t.Width*t.Height, 0
	for i := 0; i < len(bracket) && !bracket[i].Ellipsis; i++ {
		for _, need := range bracket[i].Needs {
			if count := t.population(need.Objects); count < fewest {
				rarest, fewest, offset = need.Objects, count, i
			}
		}
	}
	if rarest == nil {
		return t.everyCell
	}
	t.candidates = t.cellsWith(t.candidates[:0], rarest)
	firsts := t.candidates[:0]
	for _, cell := range t.candidates {
		if first, inside := t.neighbour(cell, direction, -offset); inside {
			firsts = append(firsts, first)
		}
	}
	return firsts
}

// extend appends each way to complete a match that has come some steps from its
// first cell, and past some ellipses, with the rest of its bracket.
func (t *turn) extend(found []match, rest []Cell, direction Motion, partial match, steps, ellipses int) []match {
	for i := range rest {
		if rest[i].Ellipsis {
			for gap := 0; gap < max(t.Width, t.Height) && t.spend(); gap++ {
				partial.gaps[ellipses] = gap
				found = t.extend(found, rest[i+1:], direction, partial, steps+i+gap, ellipses+1)
			}
			return found
		}
		cell, inside := t.neighbour(partial.first, direction, steps+i)
		if !inside || !t.fits(&rest[i], cell) {
			return found
		}
	}
	return append(found, partial)
}

// eachCell visits the cells of one match of each bracket, while visit returns true.
func (b *board) eachCell(rule *Rule, chosen []match, visit func(pattern *Cell, cell int) bool) bool {
	dx, dy := rule.Direction.Delta()
	stride := dy*b.Width + dx
	for i, bracket := range rule.Brackets {
		cell, gaps := chosen[i].first, chosen[i].gaps[:]
		for j := range bracket {
			if bracket[j].Ellipsis {
				cell, gaps = cell+gaps[0]*stride, gaps[1:]
				continue
			}
			if !visit(&bracket[j], cell) {
				return false
			}
			cell += stride
		}
	}
	return true
}

// MostCombinations is a ceiling that no move has the work to reach.
const MostCombinations = 2 * maxWork

// combinations counts the ways to take one match of each bracket, up to that ceiling.
func combinations(matches [][]match) int {
	count := min(len(matches), 1)
	for _, found := range matches {
		count = min(count*len(found), MostCombinations)
	}
	return count
}

// combination fills in the nth of them. The first bracket varies fastest.
func combination(chosen []match, matches [][]match, n int) []match {
	for i, found := range matches {
		chosen[i] = found[n%len(found)]
		n /= len(found)
	}
	return chosen
}
