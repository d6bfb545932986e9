package compile

import (
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/syntax"
	"playproof/internal/games/puzzlescript/world"
)

// sketch is a rule facing one way, with choices still open: which motion a word
// such as "moving" is, and which object a property is. Each way to make all the
// choices is an expansion.
type sketch struct {
	direction world.Motion
	cells     []cellPair
	// choices has the number of options of each. The first varies slowest.
	choices []int
	// ofFork keeps rules apart that differ only in direction. For paired, see pairProperties.
	ofFork, paired bool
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
// Of a fork's rule that is past the limits, there are only enough to show that.
func (c *compiler) sketches(written syntax.Rule) []*sketch {
	if c.fork == nil {
		return c.turnings(written)
	}
	var all []*sketch
	size := c.sizeOf(written)
	for variant := range c.variants(written) {
		turned := c.turnings(variant)
		if turned == nil {
			return nil
		}
		if all = append(all, turned...); len(all) > MaxRules || len(all)*size > maxTotalSize {
			break
		}
	}
	return all
}

func (c *compiler) turnings(written syntax.Rule) []*sketch {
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
		s.ofFork = c.fork != nil
		if !c.openMotions(s) || !c.pairProperties(s) && !c.openProperties(s) {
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
					return t.Modifier == "no" && slices.ContainsFunc(left, func(l syntax.Term) bool { return l.Modifier == "no" && c.File.Key(l.Name) == c.File.Key(t.Name) })
				})
				cell.right = c.terms(right, false, &sound)
				c.warnOfContradiction(cell.right)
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
		earlier, repeated := modifiers[c.File.Key(written.Name)]
		modifiers[c.File.Key(written.Name)] = t.modifier
		switch {
		case t.named.kind == faulty:
		case repeated && c.fork == nil && (earlier != "no" || t.modifier != "no"):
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

func (c *compiler) warnOfContradiction(right []term) {
	var made world.Set
	for _, t := range right {
		if t.modifier != "no" && t.named.kind == single {
			made.Add(t.named.id)
		}
	}
	for _, t := range right {
		if t.modifier == "no" && t.named.objects.Meets(made) && c.fork == nil {
			c.log.Warnf(t.at, `"no %s" rules out an object that this cell also makes, and that object stays`, t.named.name.Text)
		}
	}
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
