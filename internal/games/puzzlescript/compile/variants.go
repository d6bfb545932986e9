package compile

import (
	"iter"
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/syntax"
	"playproof/internal/games/puzzlescript/world"
)

// directionParts has the directions that a part of a name may stand for in a rule.
var directionParts = map[string][]string{
	"horizontal": {"left", "right"}, "vertical": {"up", "down"},
	"horizontal parallel": {"left", "right"}, "vertical parallel": {"up", "down"},
	"horizontal perpendicular": {"left", "right"}, "vertical perpendicular": {"up", "down"},
	"orthogonal": {"up", "down", "left", "right"}, "moving": {"up", "down", "left", "right", "action"},
}

var directionNames = map[world.Motion]string{world.Up: "up", world.Down: "down", world.Left: "left", world.Right: "right"}

// absolute turns the relative parts of a name to a rule's direction.
func absolute(name string, direction world.Motion) string {
	return mapParts(name, 1, func(part string) string {
		if !isRelative(part) {
			return part
		}
		switch motions := motionsFacing(direction, part); {
		case len(motions) == 1:
			return directionNames[motions[0]]
		case motions[0] == world.Left:
			return "horizontal " + part
		}
		return "vertical " + part
	})
}

// termsOf yields the terms of some brackets, to be read or changed.
func termsOf(sides ...[]syntax.Bracket) iter.Seq[*syntax.Term] {
	return func(yield func(*syntax.Term) bool) {
		for _, cell := range slices.Concat(slices.Concat(sides...)...) {
			for i := range cell {
				if !yield(&cell[i]) {
					return
				}
			}
		}
	}
}

// renamed copies a rule with each of its names, as a key, changed.
func (c *compiler) renamed(rule syntax.Rule, change func(string) string) syntax.Rule {
	for _, side := range []*[]syntax.Bracket{&rule.Left, &rule.Right} {
		*side = slices.Clone(*side)
		for i, bracket := range *side {
			(*side)[i] = make(syntax.Bracket, len(bracket))
			for j, cell := range bracket {
				(*side)[i][j] = slices.Clone(cell)
			}
		}
	}
	for term := range termsOf(rule.Left, rule.Right) {
		if key := c.File.Key(term.Name); change(key) != key {
			term.Name.Text = change(key)
		}
	}
	return rule
}

// variants yields the rules of one direction each that a fork's rule stands for: for each value
// of the tags before it, each direction, and then each value of the tags that its names have left.
func (c *compiler) variants(written syntax.Rule) iter.Seq[syntax.Rule] {
	directions, isDirected := motionsOf(written.Directions), slices.ContainsFunc(written.Left, func(b syntax.Bracket) bool { return len(b) > 1 })
	for term := range termsOf(written.Left, written.Right) {
		isDirected = isDirected || isRelative(term.Modifier) || slices.ContainsFunc(strings.Split(c.File.Key(term.Name), ":"), isRelative)
	}
	if !isDirected {
		directions = directions[:1]
	}
	var lists [][]string
	for _, tag := range written.Tags {
		lists = append(lists, c.fork.Tags[tag])
	}
	return func(yield func(syntax.Rule) bool) {
		for values := range product(lists) {
			bound := binding{c.fork, written.Tags, values}
			for _, direction := range directions {
				rule := c.renamed(written, func(name string) string { return absolute(mapParts(name, 0, bound.valueOf), direction) })
				rule.Directions = []string{directionNames[direction]}
				if !c.splitTags(rule, yield) {
					return
				}
			}
		}
	}
}

// isSpeltOut reports whether the fork knows a name as a property. It knows only those that some
// line has in so many words, and makes a rule for each object of any other.
func (c *compiler) isSpeltOut(name diag.Word) bool {
	if len(c.speltOut) == 0 {
		for _, rule := range c.File.Rules {
			for term := range termsOf(rule.Left, rule.Right) {
				for direction := range directionNames {
					c.speltOut[absolute(c.File.Key(term.Name), direction)] = true
				}
			}
		}
		for _, condition := range c.File.Conditions {
			c.speltOut[c.File.Key(condition.Subject)], c.speltOut[c.File.Key(condition.On)] = true, true
		}
	}
	return c.names[c.File.Key(name)] != nil || c.speltOut[c.File.Key(name)] && c.find(name) != nil
}

// splitTags yields a rule for each object of the names on the left that are not spelt out.
// The same name in the same place on the right goes with it.
func (c *compiler) splitTags(rule syntax.Rule, yield func(syntax.Rule) bool) bool {
	var places [][3]int
	var lists [][]string
	for i, bracket := range rule.Left {
		for j, cell := range bracket {
			for k, term := range cell {
				if term.Modifier == "no" || c.isSpeltOut(term.Name) {
					continue
				}
				if spellings := c.spellings(c.File.Key(term.Name)); spellings != nil {
					places, lists = append(places, [3]int{i, j, k}), append(lists, spellings)
				}
			}
		}
	}
	for names := range product(lists) {
		split := c.renamed(rule, func(name string) string { return name })
		for n, at := range places {
			left := &split.Left[at[0]][at[1]][at[2]].Name
			if len(split.Right) > 0 {
				if right := split.Right[at[0]][at[1]]; at[2] < len(right) && c.File.Key(right[at[2]].Name) == c.File.Key(*left) {
					right[at[2]].Name.Text = names[n]
				}
			}
			left.Text = names[n]
		}
		if !c.splitDirections(split, yield) {
			return false
		}
	}
	return true
}

// splitDirections yields a rule for each direction of the first part, such as "horizontal", that stands for several.
func (c *compiler) splitDirections(rule syntax.Rule, yield func(syntax.Rule) bool) bool {
	for term := range termsOf(rule.Left, rule.Right) {
		for _, part := range strings.Split(c.File.Key(term.Name), ":")[1:] {
			for _, direction := range directionParts[part] {
				bound := binding{c.fork, []string{part}, []string{direction}}
				if !yield(c.renamed(rule, func(name string) string { return mapParts(name, 1, bound.valueOf) })) {
					return false
				}
			}
			if directionParts[part] != nil {
				return true
			}
		}
	}
	return yield(rule)
}

// pairProperties opens one choice for all of a rule's properties, if those on the right are not those on
// the left and all are equally long. A fork then turns the nth of one into the nth of another.
func (c *compiler) pairProperties(s *sketch) bool {
	var sides [2][]*term
	for _, cell := range s.cells {
		for side, terms := range [][]term{cell.left, cell.right} {
			for i := range terms {
				if terms[i].isProperty() {
					sides[side] = append(sides[side], &terms[i])
				}
			}
		}
	}
	if c.fork == nil || len(sides[0]) == 0 || len(sides[1]) == 0 {
		return false
	}
	all, length := slices.Concat(sides[:]...), len(sides[0][0].named.inOrder())
	isOnRight := func(left *term) bool {
		return slices.ContainsFunc(sides[1], func(right *term) bool { return right.named == left.named })
	}
	if slices.ContainsFunc(sides[0], isOnRight) || slices.ContainsFunc(all, func(t *term) bool { return len(t.named.inOrder()) != length }) {
		return false
	}
	s.choices, s.paired = append(s.choices, length), true
	for _, t := range all {
		t.objectChoice = len(s.choices)
	}
	return true
}
