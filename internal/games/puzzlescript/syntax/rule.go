package syntax

import (
	"slices"
	"strings"
	"unicode/utf8"

	"playproof/internal/format/diag"
)

var (
	modifiers = strings.Fields(`> < ^ v up down left right action moving stationary horizontal vertical orthogonal
		parallel perpendicular no random randomdir`)
	commands = strings.Fields("again cancel checkpoint restart win message sfx0 sfx1 sfx2 sfx3 sfx4 sfx5 sfx6 sfx7 sfx8 sfx9 sfx10")
	prefixes = append(slices.Clip(directions), "late", "rigid", "random")
)

const (
	arrow = "->"
	// maxTerms lets one cell name every object that a game may have.
	maxTerms = 1024
)

// ruleWords splits a rule. An arrow, or a plus at the start, needs no space around it.
func ruleWords(l line) []diag.Word {
	var words []diag.Word
	from := l.start
	if l.code[from] == '+' {
		words, from = append(words, l.word(from, from+1)), from+1
	}
	for i := from; i+1 < l.end; i++ {
		if l.code[i] == '-' && l.code[i+1] == '>' {
			words, from = append(append(words, l.words(from, i, "[|]")...), l.word(i, i+2)), i+2
		}
	}
	return append(words, l.words(from, l.end, "[|]")...)
}

func (p *parser) ruleLine(l line) {
	words := ruleWords(l)
	if key := Key(words[0]); len(words) == 1 && (key == "startloop" || key == "endloop") {
		p.loopMarker(words[0])
		return
	}
	r := ruleReader{parser: p, line: l, rule: Rule{Span: l.word(l.start, l.end).Span, Group: l.number}}
	r.side = &r.rule.Left
	r.body(r.prefixes(words))
	if !r.dropped && r.wellShaped() {
		p.file.Rules = append(p.file.Rules, r.rule)
	}
}

func (p *parser) loopMarker(word diag.Word) {
	switch starts := Key(word) == "startloop"; {
	case starts && p.openLoop != nil:
		p.log.Errorf(word.Span, "loops cannot be nested: the startloop on line %d has not ended", p.openLoop.Line)
	case starts:
		p.openLoop = &word.Span
	case p.openLoop == nil:
		p.log.Errorf(word.Span, "this endloop has no startloop")
	default:
		p.file.Loops, p.openLoop = append(p.file.Loops, Loop{*p.openLoop, word.Span}), nil
	}
}

// ruleReader reads one rule. It forgives what PuzzleScript does, with a warning.
type ruleReader struct {
	*parser
	line    line
	rule    Rule
	dropped bool

	side     *[]Bracket
	bracket  Bracket
	cell     Cell
	modifier diag.Word
	// unclosed counts "[" less "]", which may be more than 1 while inside is false.
	unclosed int
	inside   bool
}

func (r *ruleReader) fail(at diag.Span, format string, args ...any) {
	r.log.Errorf(at, format, args...)
	r.dropped = true
}

// prefixes reads up to the first bracket, and returns the rest.
func (r *ruleReader) prefixes(words []diag.Word) []diag.Word {
	for i, word := range words {
		switch key := r.keyword(word); {
		case key == "[":
			return words[i:]
		case key == "+" && (i > 0 || len(r.file.Rules) == 0):
			r.fail(word.Span, "+ joins a rule to the one before it, so it must start a line that follows a rule")
		case key == "+":
			r.rule.Group = r.file.Rules[len(r.file.Rules)-1].Group
		case key == "random" && r.rule.Group != r.line.number:
			r.fail(word.Span, "only the first rule of a group can make it random")
		case slices.Contains(directions, key):
			r.rule.Directions = append(r.rule.Directions, key)
		case slices.Contains(prefixes, key):
			r.rule.Late, r.rule.Rigid, r.rule.Random = r.rule.Late || key == "late", r.rule.Rigid || key == "rigid", r.rule.Random || key == "random"
		case r.forkPrefix(key):
		case slices.Contains(modifiers, key) || r.declared[key]:
			r.fail(word.Span, "%q belongs inside square brackets", word.Text)
			return nil
		default:
			r.log.Unknown(word, "start of a rule", append(slices.Clip(prefixes), "startloop", "endloop"))
			r.dropped = true
			return nil
		}
	}
	return nil
}

func (r *ruleReader) body(words []diag.Word) {
	for _, word := range words {
		if known, last := r.forkCommand(word); last {
			return
		} else if known {
			continue
		}
		key := r.keyword(word)
		isCommand := slices.Contains(commands, key) && !r.declared[key]
		switch {
		case key == "[" || key == "]" || key == arrow:
			r.punctuation(word)
		case isCommand:
			r.command(word)
			if key == message {
				r.rule.Message = r.messageText(r.line, after(word))
				return
			}
		case r.inside:
			r.inCell(word)
		case key == "|" || key == Ellipsis || slices.Contains(modifiers, key) || r.declared[key]:
			r.log.Warnf(word.Span, "%q is ignored outside square brackets", word.Text)
		default:
			r.log.Unknown(word, "command", commands)
			r.dropped = true
			return
		}
	}
}

func (r *ruleReader) command(word diag.Word) {
	if r.side == &r.rule.Left {
		r.fail(word.Span, "the command %s belongs at the end of the rule, after the arrow", Key(word))
	} else if r.inside {
		r.log.Warnf(word.Span, "the command %s belongs after the square brackets", Key(word))
	}
	r.rule.Commands = append(r.rule.Commands, word)
}

func (r *ruleReader) punctuation(word diag.Word) {
	switch {
	case word.Text == "[":
		if len(r.cell) > 0 {
			r.fail(word.Span, "the bracket before this one is not closed")
		} else if r.unclosed > 0 {
			r.log.Warnf(word.Span, "the bracket before this one is not closed")
		}
		r.unclosed, r.inside, r.cell = r.unclosed+1, true, nil
	case word.Text == "]" && r.unclosed == 0:
		r.log.Warnf(word.Span, "this bracket closes nothing, so the rule is ignored")
		r.dropped = true
	case word.Text == "]":
		r.endCell()
		*r.side = append(*r.side, r.bracket)
		r.unclosed, r.inside, r.bracket = r.unclosed-1, false, nil
	case r.inside:
		r.log.Warnf(word.Span, "an arrow is ignored inside square brackets")
	case r.side == &r.rule.Right:
		r.fail(word.Span, "a rule has only one arrow")
	default:
		r.side = &r.rule.Right
	}
}

func (r *ruleReader) inCell(word diag.Word) {
	key := r.keyword(word)
	switch {
	case key == "|":
		r.endCell()
	case !slices.Contains(modifiers, key):
		r.cell, r.modifier = append(r.cell, Term{Modifier: Key(r.modifier), Name: word}), diag.Word{}
		if first, size := utf8.DecodeRuneInString(key); strings.ContainsRune("<>^", first) && !r.declared[key] {
			r.fail(word.Span, "put a space between %c and %s", first, word.Text[size:])
		}
	case r.modifier.Text != "":
		r.fail(r.modifier.Through(word.Span), "an object can have only one word, such as a direction, before it")
	case r.rule.Late && key != "no" && !strings.HasPrefix(key, "random"):
		r.fail(word.Span, "a late rule runs after everything has moved, so it cannot have %q", word.Text)
	default:
		r.modifier = word
	}
}

func (r *ruleReader) endCell() {
	if r.modifier.Text != "" {
		r.fail(r.modifier.Span, "%q needs an object after it", r.modifier.Text)
	}
	if len(r.cell) > maxTerms {
		r.fail(r.cell[maxTerms].Name.Span, "this cell has too many names: the limit is %s", diag.Number(maxTerms))
	}
	for _, term := range r.cell {
		if term.Name.Text == Ellipsis && (len(r.cell) > 1 || term.Modifier != "") {
			r.fail(term.Name.Span, "an ellipsis must have its cell to itself")
		}
	}
	r.bracket, r.cell, r.modifier = append(r.bracket, r.cell), nil, diag.Word{}
}

// wellShaped reports whether the two sides of a rule fit each other.
func (r *ruleReader) wellShaped() bool {
	rule := &r.rule
	switch {
	case !strings.Contains(string(r.line.code[:r.line.end]), arrow):
		r.fail(rule.Span, "this rule has no arrow")
		r.log.Hintf("write what to look for, then ->, then what it becomes; a comment ends a rule")
	case rule.Late && rule.Rigid:
		r.fail(rule.Span, "a late rule moves nothing, so it cannot be rigid")
	case len(rule.Left) != len(rule.Right) && (len(rule.Right) > 0 || len(rule.Commands) == 0):
		r.log.Warnf(rule.Span, "this rule is ignored: it has %s before the arrow, and %d after", diag.Count(len(rule.Left), "bracket"), len(rule.Right))
		return false
	case len(rule.Left) == 0:
		r.fail(rule.Span, "this rule has nothing in square brackets to look for")
	}
	for i := 0; i < len(rule.Left) && !r.dropped; i++ {
		left := rule.Left[i]
		switch {
		case left[0].IsEllipsis() || left[len(left)-1].IsEllipsis():
			r.fail(rule.Span, "an ellipsis must have a cell on each side of it")
		case len(rule.Right) == 0:
		case len(left) != len(rule.Right[i]):
			r.fail(rule.Span, "a bracket has %s before the arrow, and %d after: they must be the same", diag.Count(len(left), "cell"), len(rule.Right[i]))
		case !slices.EqualFunc(left, rule.Right[i], func(a, b Cell) bool { return a.IsEllipsis() == b.IsEllipsis() }):
			r.fail(rule.Span, "an ellipsis must stand in the same place on both sides of the arrow")
		}
	}
	return !r.dropped
}
