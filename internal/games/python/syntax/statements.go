package syntax

import (
	"slices"

	"playproof/internal/format/phrase"
)

// outside is the function of code that is in none.
const outside = -1

// parser writes instructions as it reads, and leaves names for resolve.
type parser struct {
	*Program
	lexer           *lexer
	token, previous token
	// brackets are those that are open.
	brackets []token
	// line is that of the statement in hand.
	line     int
	function int
	depth    int
	loop     *loop
	mentions []mention
}

type loop struct {
	start int
	// held counts the values that it keeps on the stack.
	held   int
	breaks []int
}

func (p *parser) advance() token {
	p.previous, p.token = p.token, p.lexer.next()
	return p.previous
}

func (p *parser) skip(text string) bool {
	found := p.token.is(text)
	if found {
		p.advance()
	}
	return found
}

// emit adds an instruction, and returns its place.
func (p *parser) emit(op Op, arg int) int {
	p.Code = append(p.Code, Instruction{Op: op, Arg: arg, Line: p.line})
	return len(p.Code) - 1
}

// land makes jumps go to the instruction that comes next.
func (p *parser) land(jumps ...int) {
	for _, jump := range jumps {
		p.Code[jump].Arg = len(p.Code)
	}
}

// begin starts a statement at the present token.
func (p *parser) begin() int {
	p.line = p.token.Line
	p.Statements++
	return p.emit(Line, 0)
}

// statement = if | while | for | def | simple
func (p *parser) statement() {
	switch {
	case p.token.kind == indent:
		refuse(p.token.Span, phrase.New("This line starts too far in. Only the lines after a colon move in, so line it up with the line above."))
	case p.token.is("if"):
		p.ifStatement()
	case p.token.is("while"):
		p.whileStatement()
	case p.token.is("for"):
		p.forStatement()
	case p.token.is("def"):
		p.definition()
	case p.token.is("from"):
		p.importCarrier()
	default:
		p.simple()
	}
}

// importCarrier reads the line that python3 needs. It does nothing here, and costs nothing.
func (p *parser) importCarrier() {
	first := p.advance()
	if p.Statements > 0 || !p.skip("carrier") || !p.skip("import") || !p.skip("*") {
		refuse(first.Span, refusalOf(first))
	}
	p.endLine()
}

// block = ":" (simple | NEWLINE INDENT statement+ DEDENT)
func (p *parser) block(head token) {
	if p.token.kind == endOfLine {
		refuse(p.token.Span, phrase.New("A line that starts with {word} must end with a colon. Add a : at its end.", "word", head.text))
	} else if !p.skip(":") {
		p.unexpected()
	}
	if p.token.kind != endOfLine {
		p.simple()
		return
	}
	if p.advance(); p.token.kind == endOfText {
		refuse(head.Span, phrase.New("There is nothing inside this {word}. Add a line under it, four spaces further in.", "word", head.text))
	} else if p.token.kind != indent {
		refuse(p.token.Span, phrase.New("The {word} on line {line} needs a line inside it. Start the line under it four spaces further in.", "word", head.text, "line", head.Line))
	}
	p.depth++
	for p.advance(); p.token.kind != dedent; {
		p.statement()
	}
	p.depth--
	p.advance()
}

// if = "if" expression block ("elif" expression block)* ("else" block)?
func (p *parser) ifStatement() {
	var ends []int
	for more := true; more; more = p.token.is("elif") {
		p.begin()
		head := p.advance()
		p.expression()
		otherwise := p.emit(JumpIfFalse, 0)
		p.emit(Mark, int(UsesIf))
		p.block(head)
		ends = append(ends, p.emit(Jump, 0))
		p.land(otherwise)
	}
	if head := p.token; p.skip("else") {
		if p.token.is("if") {
			refuse(head.Through(p.token.Span), phrase.New("Python writes else if as one word: elif."))
		} else if p.token.kind != endOfLine && !p.token.is(":") {
			refuse(p.token.Span, phrase.New("else takes no test. Write else: by itself, or use elif with your test."))
		}
		p.emit(Mark, int(UsesElse))
		p.block(head)
	}
	p.land(ends...)
}

// while = "while" expression block
func (p *parser) whileStatement() {
	start := p.begin()
	head := p.advance()
	p.expression()
	exit := p.emit(JumpIfFalse, 0)
	p.emit(Mark, int(UsesWhile))
	p.loopBody(head, &loop{start: start, breaks: []int{exit}})
}

// for = "for" NAME "in" ("spawner" | "range" arguments) block
func (p *parser) forStatement() {
	p.begin()
	head := p.advance()
	if p.token.kind != word || p.token.is("in") || !p.lexer.peek().is("in") {
		refuse(p.token.Span, phrase.New("A for loop starts like this: for gem in spawner:"))
	}
	variable := p.newName()
	p.advance()
	body, op := &loop{}, Take
	switch source := p.advance(); {
	case source.is("spawner") && !p.token.is("("):
	case source.is("range") && p.token.is("("):
		count := p.arguments()
		p.Code[p.emit(Range, 0)].Count = count
		body.held, op = 3, Next
	default:
		refuse(source.Span, phrase.New("After in, write spawner to take each gem, or range(3) to count to three."))
	}
	// The first round's step has been counted above.
	first := p.emit(Jump, 0)
	body.start = p.emit(Line, 0)
	p.land(first)
	body.breaks = []int{p.emit(op, 0)}
	p.mention(variable, p.emit(StoreGlobal, 0))
	p.emit(Mark, int(UsesFor))
	p.loopBody(head, body)
}

func (p *parser) loopBody(head token, body *loop) {
	outer := p.loop
	p.loop = body
	p.block(head)
	p.loop = outer
	p.emit(Jump, body.start)
	p.land(body.breaks...)
}

// def = "def" NAME "(" (NAME ("," NAME)* ","?)? ")" block
func (p *parser) definition() {
	if p.depth > 0 {
		refuse(p.token.Span, phrase.New("In this game a def must start at the left edge. Move it to the top of the program."))
	}
	p.begin()
	head := p.advance()
	expect := func(holds bool) {
		if !holds {
			refuse(p.token.Span, phrase.New("A function starts like this: def polish(gem):"))
		}
	}
	expect(p.token.kind == word)
	name := p.newName()
	if p.functionNamed(name.text) != outside {
		refuse(name.Span, phrase.New("There is already a function called {name}. Give this one another name.", "name", name.text))
	}
	function := Function{Name: name.text}
	expect(p.skip("("))
	for !p.skip(")") {
		expect(p.token.kind == word)
		parameter := p.newName()
		if slices.Contains(function.Locals, parameter.text) {
			refuse(parameter.Span, phrase.New("{name} is in the brackets twice. Give one of them another name.", "name", parameter.text))
		}
		function.Locals = append(function.Locals, parameter.text)
		expect(p.skip(",") || p.token.is(")"))
	}
	p.function = len(p.Functions)
	p.emit(Define, p.function)
	over := p.emit(Jump, 0)
	function.Entry, function.Parameters = len(p.Code), len(function.Locals)
	p.Functions = append(p.Functions, function)
	p.block(head)
	p.push(nil)
	p.emit(Return, 0)
	p.function = outside
	p.land(over)
}

// simple = ("pass" | "break" | "continue" | "return" expression? | assignment | expression) NEWLINE
func (p *parser) simple() {
	p.begin()
	switch first := p.token; {
	case p.skip("pass"):
	case p.skip("break") || p.skip("continue"):
		p.leaveRound(first)
	case p.skip("return"):
		if p.function == outside {
			refuse(first.Span, phrase.New("return works only inside a def. To leave a loop, write break."))
		}
		if p.token.kind == endOfLine {
			p.push(nil)
		} else {
			p.expression()
		}
		p.emit(Return, 0)
	case first.kind == word && p.lexer.peek().is("=", "+=", "-="):
		p.assignment()
	default:
		p.refuseFalseStart()
		start := len(p.Code)
		p.expression()
		p.endExpressionStatement(first, p.Code[start:])
	}
	p.endLine()
}

func (p *parser) leaveRound(keyword token) {
	switch {
	case p.loop == nil:
		refuse(keyword.Span, phrase.New("{word} works only inside a loop. Move it further in, under a for or a while.", "word", keyword.text))
	case keyword.is("continue"):
		p.emit(Jump, p.loop.start)
	default:
		for range p.loop.held {
			p.emit(Pop, 0)
		}
		p.loop.breaks = append(p.loop.breaks, p.emit(Jump, 0))
	}
}

// assignment = NAME ("=" | "+=" | "-=") expression
func (p *parser) assignment() {
	variable := p.newName()
	operator, updates := map[string]Operator{"+=": Add, "-=": Subtract}[p.advance().text]
	if updates {
		p.mention(variable, p.emit(LoadGlobal, 0))
	} else if p.token.is("+") {
		p.tip(phrase.New("On line {line}, =+ only sets {name}. To add to it, write +=.", "line", p.line, "name", variable.text))
	}
	p.expression()
	if p.token.is("=") {
		refuse(p.token.Span, phrase.New("Set one variable on each line. To compare two things, write ==."))
	} else if updates {
		p.operate(Binary, operator)
	}
	p.mention(variable, p.emit(StoreGlobal, 0))
	p.emit(Mark, int(UsesVariable))
}

func (p *parser) endExpressionStatement(first token, code []Instruction) {
	last := code[len(code)-1].Op
	switch at := first.Through(p.previous.Span); {
	case !p.token.is("=", "+=", "-="):
	case last == Size:
		refuse(at, phrase.New("You cannot set a gem's size. Change it with grow(gem) or shrink(gem)."))
	case last == Colour:
		refuse(at, phrase.New(`You cannot set a gem's colour. Change it with paint(gem, "blue").`))
	default:
		refuse(at, phrase.New("Only a variable's name can stand before {sign}, as in count = count + 1.", "sign", p.token.text))
	}
	switch {
	case last == Call:
	case len(code) == 4 && code[1].Op == Size && last == Binary && code[3].Operator <= Subtract:
		p.tip(phrase.New("Line {line} does not change the gem. To do that, write grow(gem) or shrink(gem).", "line", p.line))
	case p.function != outside:
		p.tip(phrase.New("Line {line} works something out and then forgets it. To hand it back, put return before it.", "line", p.line))
	default:
		p.tip(phrase.New("Line {line} works something out and then forgets it. To keep it, write something like count = count + 1.", "line", p.line))
	}
	p.emit(Pop, 0)
}

func (p *parser) endLine() {
	if p.token.kind != endOfLine {
		p.unexpected()
	}
	p.advance()
}

func (p *parser) tip(text *phrase.Phrase) { p.Tips = append(p.Tips, Tip{p.line, text}) }
