package compile

import (
	"slices"

	"playproof/internal/diag"
	"playproof/internal/puzzlescript/syntax"
	"playproof/internal/puzzlescript/world"
)

// sketch is a rule facing one way, with choices still open: which motion a word
// such as "moving" is, and which object a property is. Each way to make all the
// choices is a variant.
type sketch struct {
	direction world.Motion
	cells     []cellPair
	// choices has the number of options of each. The first varies slowest.
	choices []int
}

// cellPair is one cell of a bracket, before and after the arrow.
type cellPair struct {
	bracket            int
	ellipsis, replaced bool
	left, right        []term
}

// term is an object or a property, with the word before it.
type term struct {
	at       diag.Span
	modifier string
	named    *meaning
	motions  []world.Motion
	// motionChoice and objectChoice number the choices that settle it, from 1.
	motionChoice, objectChoice int
}

// isProperty reports whether the term is one object of several, and not all or none of them.
func (t term) isProperty() bool {
	return t.named.kind == property && t.modifier != "no" && t.modifier != "random"
}

// sketches turns a rule each way that it applies. There are none if it is faulty.
func (c *compiler) sketches(written syntax.Rule) []*sketch {
	cells, sound := c.cellPairs(written)
	if !sound {
		return nil
	}
	directions := motionsOf(written.Directions)
	isDirected := len(cells) > len(written.Left) || slices.ContainsFunc(cells, func(cell cellPair) bool {
		return slices.ContainsFunc(slices.Concat(cell.left, cell.right), func(t term) bool { return isRelative(t.modifier) })
	})
	if !isDirected {
		directions = directions[:1]
	}
	var sketches []*sketch
	for _, direction := range keepLast(directions, func(direction world.Motion) world.Motion { return direction }) {
		s := facing(cells, direction)
		if !c.openMotions(s) || !c.openProperties(s) {
			return nil
		}
		sketches = append(sketches, s)
	}
	return sketches
}

func (c *compiler) cellPairs(written syntax.Rule) (cells []cellPair, sound bool) {
	sound = true
	for i, bracket := range written.Left {
		ellipses := 0
		for j, left := range bracket {
			cell := cellPair{bracket: i, ellipsis: left.IsEllipsis(), replaced: len(written.Right) > 0}
			if cell.ellipsis {
				ellipses++
			} else {
				cell.left = c.terms(left, true, &sound)
			}
			if cell.replaced && !cell.ellipsis {
				// What the left side has ruled out needs no removing.
				right := slices.DeleteFunc(slices.Clone(written.Right[i][j]), func(t syntax.Term) bool {
					return t.Modifier == "no" && slices.ContainsFunc(left, func(l syntax.Term) bool { return l.Modifier == "no" && syntax.Key(l.Name) == syntax.Key(t.Name) })
				})
				cell.right = c.terms(right, false, &sound)
			}
			cells = append(cells, cell)
		}
		if ellipses > world.MaxEllipses {
			c.log.Errorf(written.Span, "a bracket can have at most %d ellipses", world.MaxEllipses)
			sound = false
		}
	}
	return cells, sound
}

// terms resolves a cell's names. An aggregate becomes its first object, with the others at the end.
func (c *compiler) terms(cell syntax.Cell, isLeft bool, sound *bool) []term {
	var terms, others []term
	modifiers := map[string]string{}
	for _, written := range cell {
		t := term{at: written.Name.Span, modifier: written.Modifier, named: c.lookUp(written.Name)}
		earlier, repeated := modifiers[syntax.Key(written.Name)]
		modifiers[syntax.Key(written.Name)] = t.modifier
		switch {
		case t.named.kind == faulty:
		case repeated && (earlier != "no" || t.modifier != "no"):
			c.log.Errorf(t.at, "%s is already named in this cell", written.Name.Text)
		case isLeft && t.modifier == "random":
			c.log.Errorf(t.at, `"random" makes an object, so it belongs after the arrow`)
		case t.named.kind == aggregate && t.modifier == "no":
			c.log.Errorf(t.at, `%s is defined with "and", so "no" cannot go before it`, written.Name.Text)
		case t.named.kind == aggregate:
			for _, member := range t.named.members[1:] {
				others = append(others, term{at: t.at, modifier: t.modifier, named: member})
			}
			t.named = t.named.members[0]
			fallthrough
		default:
			terms = append(terms, t)
			continue
		}
		*sound = false
	}
	return append(terms, others...)
}

// facing copies cells for one direction. A rule that runs up or left is turned
// round, unless it has an ellipsis, which sets the order of its matches.
func facing(cells []cellPair, direction world.Motion) *sketch {
	s := &sketch{direction: direction, cells: slices.Clone(cells)}
	for i := range s.cells {
		cell := &s.cells[i]
		cell.left, cell.right = slices.Clone(cell.left), slices.Clone(cell.right)
		for _, side := range [][]term{cell.left, cell.right} {
			for j := range side {
				side[j].motions = motionsFacing(direction, side[j].modifier)
			}
		}
	}
	if (direction == world.Up || direction == world.Left) && !slices.ContainsFunc(cells, func(cell cellPair) bool { return cell.ellipsis }) {
		s.direction = motionsFacing(direction, "<")[0]
		slices.Reverse(s.cells)
		slices.SortStableFunc(s.cells, func(a, b cellPair) int { return a.bracket - b.bracket })
	}
	return s
}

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
