package syntax

import (
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
)

// The words for gems. A size is its place in SizeNames, counted from 1.
var (
	ColourNames = []string{"orange", "green", "blue"}
	SizeNames   = []string{"triangle", "square", "pentagon", "hexagon", "circle"}
)

func (p *parser) push(constant any) {
	p.Constants = append(p.Constants, constant)
	p.emit(Push, len(p.Constants)-1)
}

func (p *parser) operate(op Op, operator Operator) int {
	at := p.emit(op, 0)
	p.Code[at].Operator = operator
	return at
}

// textSince returns the string that the code from start on pushes, if that is all it does.
func (p *parser) textSince(start int) (string, bool) {
	if len(p.Code) != start+1 || p.Code[start].Op != Push {
		return "", false
	}
	text, isText := p.Constants[p.Code[start].Arg].(string)
	return text, isText
}

// expression = conjunction ("or" conjunction)*
func (p *parser) expression() {
	var settled []int
	for p.conjunction(); p.skip("or"); {
		settled = append(settled, p.emit(Or, 0))
		compared, start := p.Code[len(p.Code)-2].Op == Binary, len(p.Code)
		p.conjunction()
		if compared && len(p.Code) == start+1 && p.Code[start].Op == Push {
			p.tip(phrase.New("On line {line}, each side of or needs a whole test, as in gem.size == 1 or gem.size == 2.", "line", p.line))
		}
	}
	p.land(settled...)
}

// conjunction = negation ("and" negation)*
func (p *parser) conjunction() {
	var settled []int
	for p.negation(); p.skip("and"); p.negation() {
		settled = append(settled, p.emit(And, 0))
	}
	p.land(settled...)
}

// negation = "not" negation | comparison
func (p *parser) negation() {
	if p.skip("not") {
		p.negation()
		p.emit(Not, 0)
	} else {
		p.comparison()
	}
}

// comparison = sum (("==" | "!=" | "<" | "<=" | ">" | ">=") sum | "is" "not"? "None")*
func (p *parser) comparison() {
	goesOn := func() bool { return p.token.is("is") || p.token.is(operatorSigns[Equal:]...) }
	var failed []int
	for p.sum(); goesOn(); {
		left, start := p.Code[len(p.Code)-1].Op, len(p.Code)
		operator := p.comparand()
		if text, isText := p.textSince(start); isText {
			p.tipOnComparing(left, text)
		}
		if goesOn() {
			failed = append(failed, p.operate(Chain, operator))
		} else {
			p.operate(Binary, operator)
		}
	}
	p.land(failed...)
}

// comparand reads an operator and its right side. Only None equals None, so "is" can be "==".
func (p *parser) comparand() Operator {
	written := p.advance()
	if !written.is("is") {
		p.sum()
		return Operator(slices.Index(operatorSigns, written.text))
	}
	operator := Equal
	if p.skip("not") {
		operator = Unequal
	}
	if !p.skip("None") || p.token.is(operatorSigns[:Equal]...) {
		refuse(written.Span, phrase.New("Use is only with None. To compare other things, write == or !=."))
	}
	p.push(nil)
	return operator
}

func (p *parser) tipOnComparing(attribute Op, text string) {
	if attribute == Size {
		p.tip(phrase.New("On line {line}, a size is a number with no quotes: 1 for a triangle, up to 5 for a circle.", "line", p.line))
	} else if attribute == Colour && !slices.Contains(ColourNames, text) {
		p.tip(phrase.New(`On line {line}, no gem's colour is "{text}". Write "orange", "green" or "blue", in small letters.`, "line", p.line, "text", text))
	}
}

// sum = product (("+" | "-") product)*
func (p *parser) sum() {
	for p.product(); p.token.is("+", "-"); {
		operator := Operator(slices.Index(operatorSigns, p.advance().text))
		p.product()
		p.operate(Binary, operator)
	}
}

// product = signed (("*" | "//" | "%") signed)*
func (p *parser) product() {
	start := len(p.Code)
	for p.signed(); p.token.is("*", "//", "%"); {
		if text, _ := p.textSince(start); strings.Contains(text, "%") && p.token.is("%") {
			refuse(p.token.Span, NoFormatting)
		}
		operator := Operator(slices.Index(operatorSigns, p.advance().text))
		p.signed()
		p.operate(Binary, operator)
	}
}

// NoFormatting refuses Python's use of % on text.
var NoFormatting = phrase.New(`In this game % works only on numbers. Give print each part by itself: print("Gems:", count)`)

// signed = ("-" | "+") signed | atom ("." ("size" | "colour" | "color"))*
func (p *parser) signed() {
	if op, isSigned := map[string]Op{"-": Negate, "+": Positive}[p.token.text]; isSigned && p.token.kind == sign {
		p.advance()
		p.signed()
		p.emit(op, 0)
		return
	}
	for p.atom(); p.skip("."); {
		switch name := p.advance(); {
		case name.is(BuiltinNames...):
			refuse(name.Span, phrase.New("Put the gem in the brackets: {name}(gem)", "name", name.text))
		case !name.is("size", "colour", "color"):
			refuse(name.Span, attributeRefusal(name.text))
		case p.token.is("("):
			refuse(p.token.Span, phrase.New("gem.{name} needs no brackets. Remove them.", "name", name.text))
		case name.is("size"):
			p.emit(Size, 0)
		default:
			p.emit(Colour, 0)
		}
	}
}

func attributeRefusal(written string) *phrase.Phrase {
	if nearest := diag.Nearest(written, []string{"size", "colour"}); nearest != "" {
		return phrase.New("A gem has no {name}. Did you mean gem.{nearest}?", "name", written, "nearest", nearest)
	}
	return phrase.New("After the dot, write size or colour. A gem's shape is its size: 1 for a triangle, up to 5 for a circle.")
}

// atom = NUMBER | STRING | "True" | "False" | "None" | NAME arguments? | "(" expression ")"
func (p *parser) atom() {
	switch first := p.token; {
	case first.kind == number:
		p.push(wholeNumber(p.advance().text))
	case first.kind == quoted:
		p.push(p.advance().text)
	case p.skip("True") || p.skip("False"):
		p.push(first.is("True"))
	case p.skip("None"):
		p.push(nil)
	case p.skip("("):
		p.brackets = append(p.brackets, first)
		p.expression()
		p.closeBracket()
	case first.kind != word || isKeyword(first.text):
		p.missingValue()
	case p.lexer.peek().is("("):
		p.advance()
		count := p.arguments()
		call := p.emit(Call, 0)
		p.Code[call].Count = count
		p.mention(first, call)
	default:
		p.refuseBareBuiltin()
		p.mention(p.advance(), p.emit(LoadGlobal, 0))
	}
}

// arguments = "(" (expression ("," expression)* ","?)? ")"
func (p *parser) arguments() (count int) {
	p.brackets = append(p.brackets, p.advance())
	for more := true; more && !p.token.is(")"); more = p.skip(",") {
		p.expression()
		count++
		if p.token.is("=") && p.token.Line == p.line {
			refuse(p.token.Span, phrase.New("In this game there is no = inside a function's brackets. Give only the values, as in deliver(gem, 2)."))
		}
	}
	p.closeBracket()
	return count
}

func (p *parser) closeBracket() {
	if !p.skip(")") {
		p.unexpected()
	}
	p.brackets = p.brackets[:len(p.brackets)-1]
}

func isKeyword(name string) bool { return slices.Contains(keywords, name) }

var keywords = strings.Fields(`False None True and as assert async await break class continue def del elif else except
	finally for from global if import in is lambda nonlocal not or pass raise return try while with yield`)
