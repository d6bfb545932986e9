package push

import "slices"

// plan is an order in which to fill the goals. It comes from a search that pulls each box
// from the goals to where one began, and there takes it off the board. Read backward, the
// boxes that were left at each time are the stages of the plan. Some may stand off the
// goals, parked until others have gone by.
type plan struct {
	*course
	stages []stage
	// ready has the stages that lack at most one box, the latest first, in the position last studied.
	ready []readyStage
	// firstLacks counts the boxes that the first stage lacks.
	firstLacks int
}

type stage struct {
	boxes []cell
	has   []bool
	// stranded has the cells from which a box can get to no goal once the later stages stand in its way.
	stranded []bool
}

type readyStage struct {
	number int
	// lacks is the cell that still needs a box, or 0.
	lacks cell
}

// newPlan reads a plan off the way to a node of a search that takes boxes off.
func newPlan(forward *course, last *node) *plan {
	p := &plan{course: forward}
	for n := last; n != nil; n = n.parent {
		s := stage{boxes: slices.DeleteFunc(slices.Clone(n.boxes), func(box cell) bool { return box&ghost != 0 }), has: make([]bool, len(p.next))}
		for _, box := range s.boxes {
			s.has[box] = true
		}
		p.stages = append(p.stages, s)
	}
	settled := slices.Clone(p.ends)
	for i := len(p.stages) - 1; i >= 0; i-- {
		s := &p.stages[i]
		s.stranded = make([]bool, len(p.next))
		if i+2 < len(p.stages) {
			p.place(settled)
			p.findStranded(s)
		}
		settled = slices.DeleteFunc(settled, func(end cell) bool { return !s.has[end] })
	}
	p.bytes += int64(len(p.stages) * (2*len(p.next) + 2*len(p.ends)))
	return p
}

// findStranded fills in a stage from a board with the boxes that stay put from the next stage on.
func (p *plan) findStranded(s *stage) {
	open := slices.DeleteFunc(slices.Clone(p.ends), func(end cell) bool { return p.full[end] })
	p.findBlocks()
	live := p.cellsOf(p.spread(open, anySide, true, p.floor))
	for at := range s.stranded {
		s.stranded[at] = len(open) > 0 && !live[at] && !p.full[at]
	}
}

// study looks at the boxes on the board.
func (p *plan) study() {
	p.ready = p.ready[:0]
	for number, s := range slices.Backward(p.stages) {
		count, lacks := 0, cell(0)
		for _, box := range s.boxes {
			if !p.full[box] {
				if count, lacks = count+1, box; count > 1 && number > 0 {
					break
				}
			}
		}
		if count <= 1 {
			p.ready = append(p.ready, readyStage{number, lacks})
		}
		p.firstLacks = count
	}
	p.work += 2 * len(p.stages)
}

// progress is the latest stage that is complete once a box has moved or, if none is,
// less than 0 by the boxes that the first one lacks.
func (p *plan) progress(from, to cell) int {
	for _, r := range p.ready {
		if has := p.stages[r.number].has; (r.lacks == 0 || r.lacks == to) && (!has[from] || from == to) {
			return r.number
		}
	}
	return count(p.stages[0].has[to]) - count(p.stages[0].has[from]) - p.firstLacks
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}
