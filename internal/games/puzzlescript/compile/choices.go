package compile

import "slices"

// opened is a choice on the left, under the names by which the right may refer to it.
type opened struct {
	// cell is -1 for any cell, and named is nil for any name.
	cell     int
	named    *meaning
	modifier string
}

// choose opens a choice, and files it under each of its names.
func (s *sketch) choose(options int, filed map[opened][]int, names ...opened) int {
	if same := filed[names[0]]; len(same) > 0 {
		return same[0]
	}
	s.choices = append(s.choices, options)
	for _, name := range names {
		filed[name] = append(filed[name], len(s.choices))
	}
	return len(s.choices)
}

// infer finds the choice that the first unambiguous name refers to, or 0.
func infer(filed map[opened][]int, names ...opened) int {
	for _, name := range names {
		if len(filed[name]) == 1 {
			return filed[name][0]
		}
	}
	return 0
}

// openMotions opens a choice for each word on the left that stands for several
// motions. On the right, such a word follows the one on the same object in the
// same cell, or on the same object anywhere, or anywhere at all.
func (c *compiler) openMotions(s *sketch) bool {
	filed := map[opened][]int{}
	names := func(cell int, t term) []opened {
		return []opened{{cell, t.named, t.modifier}, {-1, t.named, t.modifier}, {-1, nil, t.modifier}}
	}
	for i, cell := range slices.Backward(s.cells) {
		for j, t := range cell.left {
			if len(t.motions) > 1 {
				cell.left[j].motionChoice = s.choose(len(t.motions), filed, names(i, t)...)
			}
		}
	}
	for i, cell := range s.cells {
		for j, t := range cell.right {
			cell.right[j].motionChoice = infer(filed, names(i, t)...)
			if len(t.motions) > 1 && cell.right[j].motionChoice == 0 {
				c.log.Errorf(t.at, "nothing says which way %q is here: it must stand once before the arrow, or on the same object", t.modifier)
				return false
			}
		}
	}
	return true
}

// openProperties opens a choice for each property on the left that spans layers,
// or that the right needs in another cell.
func (c *compiler) openProperties(s *sketch) bool {
	carried := map[*meaning]bool{}
	for _, cell := range s.cells {
		for _, t := range cell.right {
			stays := t.isProperty() && slices.ContainsFunc(cell.left, func(l term) bool { return l.isProperty() && l.named == t.named })
			carried[t.named] = carried[t.named] || t.isProperty() && !stays
		}
	}
	isOpen := func(t term) bool { return t.isProperty() && (t.named.layer < 0 || carried[t.named]) }
	filed := map[opened][]int{}
	for i, cell := range s.cells {
		for j, t := range cell.left {
			if isOpen(t) {
				cell.left[j].objectChoice = s.choose(len(t.named.members), filed, opened{cell: i, named: t.named}, opened{cell: -1, named: t.named})
			}
		}
	}
	for i, cell := range s.cells {
		for j, t := range cell.right {
			if !isOpen(t) {
				continue
			}
			cell.right[j].objectChoice = infer(filed, opened{cell: i, named: t.named}, opened{cell: -1, named: t.named})
			if cell.right[j].objectChoice == 0 {
				c.log.Errorf(t.at, "nothing says which object %s is here: it must stand once before the arrow, or in the same cell", t.named.name.Text)
				return false
			}
		}
	}
	return true
}
