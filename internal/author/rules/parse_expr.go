package rules

import (
	"fmt"
	"slices"
	"strings"

	"playproof/internal/format/diag"
)

// path is a name as it was written: Edge[N-1].End.X.
type path []step

type step struct {
	name  string
	index *Expr
}

// String leaves the indexes out.
func (p path) String() string {
	names := make([]string, len(p))
	for i, each := range p {
		names[i] = each.name
	}
	return strings.Join(names, ".")
}

func (p path) indexes() (indexes []*Expr) {
	for _, each := range p {
		if each.index != nil {
			indexes = append(indexes, each.index)
		}
	}
	return indexes
}

// parser reads one line. Its first fault is recorded, and skips to the line's end.
type parser struct {
	log    *diag.Log
	tokens []diag.Word
	last   diag.Word
	depth  int
	failed bool
}

func newParser(log *diag.Log, text diag.Word) *parser {
	return &parser{log: log, tokens: tokens(text)}
}

func (p *parser) peek() diag.Word { return p.tokens[0] }

func (p *parser) take() diag.Word {
	p.last = p.tokens[0]
	if len(p.tokens) > 1 {
		p.tokens = p.tokens[1:]
	}
	return p.last
}

// accept takes the next token if it is one of those given.
func (p *parser) accept(choices ...Op) bool {
	found := slices.Contains(choices, Op(fold(p.peek().Text)))
	if found {
		p.take()
	}
	return found
}

func (p *parser) fail(at diag.Span, hint, format string, args ...any) *Expr {
	if !p.failed {
		p.log.Errorf(at, format, args...)
		p.log.Hintf("%s", hint)
	}
	p.failed, p.tokens = true, p.tokens[len(p.tokens)-1:]
	return &Expr{Op: faulty, Span: at}
}

// otherSpellings are signs from other languages and from word processors.
var otherSpellings = map[string]Op{
	"==": Equal, "=>": AtLeast, "=<": AtMost, "<>": Unequal, "&&": And, "&": And, "!": Not,
	"≥": AtLeast, "≤": AtMost, "≠": Unequal, "×": Multiply, "÷": Divide, "−": Subtract, "–": Subtract,
}

func (p *parser) expected(what string) *Expr {
	next, found, hint := p.peek(), "the end of the line", ""
	if next.Text != "" {
		found = fmt.Sprintf("%q", next.Text)
	}
	if meant, known := otherSpellings[next.Text]; known {
		hint = fmt.Sprintf("did you mean %q?", meant)
	} else if word := Op(fold(next.Text)); word.joinsTruths() {
		hint = fmt.Sprintf("%q joins conditions, and cannot be part of a name", word)
	} else if next.Text == "#" {
		hint = "a comment starts with //"
	}
	return p.fail(next.Span, hint, "expected %s, found %s", what, found)
}

func (p *parser) expect(sign Op) {
	if !p.accept(sign) {
		p.expected(fmt.Sprintf("%q", sign))
	}
}

func (p *parser) expectEnd() {
	if p.peek().Text != "" {
		p.expected("the end of the line")
	}
}

// nested parses one level further in.
func (p *parser) nested(parse func() *Expr) *Expr {
	p.depth++
	if p.depth > maxNesting {
		return p.fail(p.last.Span, "", "this expression is nested too deeply: the limit is %d levels", maxNesting)
	}
	defer func() { p.depth-- }()
	return parse()
}

func (p *parser) leftToRight(operand func() *Expr, ops ...Op) *Expr {
	left := operand()
	for p.accept(ops...) {
		op := Op(fold(p.last.Text))
		left = combine(op, left, operand())
	}
	return left
}

func (p *parser) prefixed(op Op, operand func() *Expr) *Expr {
	start := p.last.Span
	inner := p.nested(operand)
	return &Expr{Op: op, Args: []*Expr{inner}, Span: start.Through(inner.Span)}
}

// expression = conjunction {"or" conjunction}
func (p *parser) expression() *Expr { return p.leftToRight(p.conjunction, Or) }

// conjunction = negation {"and" negation}
func (p *parser) conjunction() *Expr { return p.leftToRight(p.negation, And) }

// negation = "not" negation | sum {comparison sum}
func (p *parser) negation() *Expr {
	if p.accept(Not) {
		return p.prefixed(Not, p.negation)
	}
	left := p.sum()
	var links []*Expr
	for p.accept(comparisons...) {
		op := Op(p.last.Text)
		right := p.sum()
		links, left = append(links, combine(op, left, right)), right
	}
	if links == nil {
		return left
	}
	return allOf(links)
}

// sum = product {("+" | "-") product}
func (p *parser) sum() *Expr { return p.leftToRight(p.product, Add, Subtract) }

// product = operand {("*" | "/") operand}
func (p *parser) product() *Expr { return p.leftToRight(p.operand, Multiply, Divide) }

// operand = "-" operand | "(" expression ")" | "|" expression "|" | number | truth | call | path
func (p *parser) operand() *Expr {
	start := p.peek()
	switch {
	case p.accept(Subtract):
		return p.prefixed(Negate, p.operand)
	case p.accept("("):
		inner := p.nested(p.expression)
		p.expect(")")
		if inner.Op != Name {
			inner.Span = start.Through(p.last.Span)
		}
		return inner
	case p.accept("|"):
		inner := p.nested(p.expression)
		p.expect("|")
		return &Expr{Op: Abs, Args: []*Expr{inner}, Span: start.Through(p.last.Span)}
	case isNumeral(start.Text):
		number, err := parseDecimal(p.take().Text)
		if err != nil {
			return p.fail(start.Span, "", "%v", err)
		}
		return &Expr{Op: Number, Number: number, Span: start.Span}
	case !isWord(start.Text):
		return p.expected("a number, a name or a bracket")
	}
	name := p.path()
	at, word := start.Through(p.last.Span), Op(fold(name.String()))
	if word == True || word == False {
		return &Expr{Op: word, Span: at}
	} else if p.accept("(") {
		return p.call(word, at)
	}
	return &Expr{Op: Name, path: name, Span: at}
}

// argumentCounts gives the functions; 0 means any number.
var argumentCounts = map[Op]int{Min: 0, Max: 0, Clamp: 3, Floor: 1, Ceil: 1}

// call = function "(" expression {"," expression} ")"
func (p *parser) call(function Op, at diag.Span) *Expr {
	want, known := argumentCounts[function]
	if !known {
		return p.fail(at, "use min, max, clamp, floor, ceil or |x|", "unknown function %q", function)
	}
	args := []*Expr{p.nested(p.expression)}
	for p.accept(",") {
		args = append(args, p.nested(p.expression))
	}
	p.expect(")")
	if want != 0 && len(args) != want {
		return p.fail(at, "", "%s takes %s, not %d", function, diag.Count(want, "number"), len(args))
	}
	return &Expr{Op: function, Args: args, Span: at.Through(p.last.Span)}
}

// path = name ["[" expression "]"] {"." name ["[" expression "]"]}
func (p *parser) path() path {
	var steps path
	for more := true; more; more = p.accept(".") {
		next := step{name: p.name()}
		if p.accept("[") {
			next.index = p.nested(p.expression)
			p.expect("]")
		}
		steps = append(steps, next)
	}
	return steps
}

// name = word {word}
func (p *parser) name() string {
	if first := p.peek().Text; !isWord(first) || isNumeral(first) {
		p.expected("a name")
	}
	var words []string
	for isWord(p.peek().Text) {
		words = append(words, p.take().Text)
	}
	return strings.Join(words, " ")
}
