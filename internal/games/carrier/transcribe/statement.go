package transcribe

import (
	"fmt"
	"slices"
	"strings"

	"playproof/internal/games/carrier/world"
)

type statementKind uint8

const (
	action statementKind = iota
	// tally is a line that keeps count of the deliveries.
	tally
	leave
	ifElse
	while
	forEachGem
)

type statement struct {
	kind statementKind
	// text is an action's or a tally's code, or a comment on a break.
	text string
	cell world.Cell
	at   world.Point
	// test is empty in a loop that only a break ends.
	test            condition
	body, otherwise []statement
	// line is set once it is written.
	line int
}

// choice is an if in its shortest form.
func choice(test condition, at world.Point, yes, no []statement) []statement {
	same := func(a, b statement) bool {
		return slices.Equal(write([]statement{a}, "", nil), write([]statement{b}, "", nil))
	}
	var shared []statement
	for len(yes) > 0 && len(no) > 0 && same(yes[len(yes)-1], no[len(no)-1]) && yes[len(yes)-1].kind <= leave {
		shared, yes, no = slices.Insert(shared, 0, yes[len(yes)-1]), yes[:len(yes)-1], no[:len(no)-1]
	}
	if len(yes) == 0 {
		test, yes, no = test.negated(), no, nil
	}
	if len(yes) == 0 {
		return shared
	}
	return append([]statement{{kind: ifElse, test: test, at: at, body: yes, otherwise: no}}, shared...)
}

// repetition is a while loop, which takes its test from its body if that starts with "if …: break".
func repetition(body []statement) statement {
	if len(body) > 0 {
		if first := body[0]; first.kind == ifElse && len(first.body) == 1 && first.body[0].kind == leave {
			return statement{kind: while, test: first.test.negated(), at: first.at, body: slices.Concat(first.otherwise, body[1:])}
		}
	}
	return statement{kind: while, body: body}
}

// write adds a block's lines, and numbers its statements.
func write(block []statement, margin string, lines []string) []string {
	const step = "    "
	if len(block) == 0 {
		return append(lines, margin+"pass")
	}
	for i := range block {
		each := &block[i]
		each.line = len(lines) + 1
		switch each.kind {
		case action, tally:
			lines = append(lines, margin+each.text)
		case leave:
			lines = append(lines, strings.TrimSuffix(margin+"break  # "+each.text, "  # "))
		case forEachGem:
			lines = write(each.body, margin+step, append(lines, margin+"for gem in spawner:"))
		case while:
			lines = write(each.body, margin+step, append(lines, fmt.Sprintf("%swhile %v:", margin, each.test)))
		case ifElse:
			lines = write(each.body, margin+step, append(lines, fmt.Sprintf("%sif %v:", margin, each.test)))
			if next := len(lines); len(each.otherwise) == 1 && each.otherwise[0].kind == ifElse {
				lines = write(each.otherwise, margin, lines)
				lines[next] = strings.Replace(lines[next], "if", "elif", 1)
			} else if len(each.otherwise) > 0 {
				lines = write(each.otherwise, margin+step, append(lines, margin+"else:"))
			}
		}
	}
	return lines
}

// condition tells apart the gems that can reach a test.
type condition struct {
	passing, failing gemSet
	isNegated        bool
}

func (c condition) negated() condition { return condition{c.passing, c.failing, !c.isNegated} }

func (c condition) holds(gem world.Gem) bool {
	return c == condition{} || c.passing.has(gem) != c.isNegated
}

// String asks only what it must: the colour or the size alone, if that is enough.
func (c condition) String() string {
	if c == (condition{}) {
		return "True"
	}
	terms := c.terms(false)
	if bySize := c.terms(true); len(bySize) < len(terms) {
		terms = bySize
	}
	text := strings.Join(terms, " or ")
	switch {
	case !c.isNegated:
		return text
	case len(terms) > 1 && strings.Contains(text, " and "):
		return "not (" + text + ")"
	}
	return strings.NewReplacer("==", "!=", " and ", " or ", " or ", " and ").Replace(text)
}

func (c condition) terms(prefersSize bool) (terms []string) {
	for _, gem := range c.passing.list() {
		isAlone := func(attribute func(world.Gem) int) bool {
			return !slices.ContainsFunc(c.failing.list(), func(other world.Gem) bool { return attribute(other) == attribute(gem) })
		}
		colour, size := fmt.Sprintf("gem.colour == %q", world.ColourNames[gem.Colour()]), fmt.Sprintf("gem.size == %d", gem.Size()+1)
		term := colour + " and " + size
		if isAlone(world.Gem.Size) && (prefersSize || !isAlone(world.Gem.Colour)) {
			term = size
		} else if isAlone(world.Gem.Colour) {
			term = colour
		}
		if !slices.Contains(terms, term) {
			terms = append(terms, term)
		}
	}
	return terms
}
