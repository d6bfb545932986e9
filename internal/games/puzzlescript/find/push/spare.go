package push

import "slices"

// Evened gives a puzzle with as many boxes as goals, whose every win fills all the goals of this one, or
// puts all its boxes on goals. It keeps the pairs that are nearest. A spare goal is dropped, and a spare
// box must end where it began. That is only a guess, so it may have no win where this one has.
func (p Puzzle) Evened() Puzzle {
	if len(p.Boxes) == len(p.Goals) {
		return p
	}
	pulls, fewer, more := false, p.Boxes, p.Goals
	if len(p.Boxes) > len(p.Goals) {
		pulls, fewer, more = true, p.Goals, p.Boxes
	}
	c := newCourse(newBoard(p.Next), more, pulls)
	m := c.match(fewer)
	var paired, spare []cell
	for i, at := range more {
		if m.boxes[i] != 0 {
			paired = append(paired, at)
		} else {
			spare = append(spare, at)
		}
	}
	if p.Goals = paired; pulls { // A box on a goal is never spare, since no other is nearer to that.
		p.Goals = slices.Concat(fewer, spare)
	}
	return p
}
