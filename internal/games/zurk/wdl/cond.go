package wdl

import (
	"slices"
	"strings"
)

// cond = "cond" "{" (("(" or ")" | "default") "{" statement* "}")+ "}"
func (p *parser) cond() Cond {
	var cond Cond
	start := p.token.Span
	p.expect("cond")
	p.block(func() { cond = append(cond, p.clause()) })
	if len(cond) == 0 && !p.stuck {
		p.log.Errorf(start, "a cond needs at least one clause")
		p.log.Hintf("write (TEST) { … } or default { … }")
	}
	return cond
}

func (p *parser) clause() Clause {
	clause := Clause{Span: p.token.Span}
	if p.at("(") {
		clause.Test = p.group()
	} else if !p.accept("default") {
		p.fail(`a test in brackets, "default" or "}"`, "default")
	}
	clause.Span = clause.Span.Through(p.previous.Span)
	p.block(func() {
		// Of a broken statement, only a cond has anything worth checking.
		if statement := p.statement(); !p.stuck || statement.Kind == Nested {
			clause.Body = append(clause.Body, statement)
		}
	})
	return clause
}

// group = "(" and ("|" and)* ")"
// and   = not ("&" not)*
func (p *parser) group() *Test {
	p.expect("(")
	defer p.expect(")")
	return p.joined(Any, "|", (*parser).and)
}

func (p *parser) and() *Test { return p.joined(All, "&", (*parser).not) }

func (p *parser) joined(kind TestKind, mark string, part func(*parser) *Test) *Test {
	parts := separated(p, mark, part)
	if len(parts) == 1 {
		return parts[0]
	}
	return &Test{Kind: kind, Parts: parts}
}

// separated = item (mark item)*
func separated[Item any](p *parser, mark string, item func(*parser) Item) []Item {
	items := []Item{item(p)}
	for p.accept(mark) && !p.stuck {
		items = append(items, item(p))
	}
	return items
}

// not = ["!"] simple
func (p *parser) not() *Test {
	if p.accept("!") {
		return negated(p.simple())
	}
	return p.simple()
}

func negated(test *Test) *Test { return &Test{Kind: Not, Parts: []*Test{test}} }

var questions = map[string]TestKind{"near": Near, "visible": Visible, "container": Container, "supporter": Supporter, "visited": Visited}

// simple = sum ("=" | "!=" | "<" | "<=" | ">" | ">=") sum | group | "dark"
//
//	| ("near" | "visible" | "container" | "supporter" | "visited") "(" (NAME | "$" INT) ")"
func (p *parser) simple() *Test {
	keyword := strings.ToLower(p.token.Text)
	kind, asks := questions[keyword]
	switch {
	case p.at("("):
		return p.group()
	case asks && p.atCall(keyword):
		p.advance()
		p.expect("(")
		defer p.expect(")")
		return &Test{Kind: kind, Left: p.base(), Relation: keyword}
	case p.at("dark") && slices.ContainsFunc([]string{")", "&", "|", "and", "or"}, p.following().is):
		return &Test{Kind: Dark, Left: p.base()}
	}
	return p.comparison()
}

func (p *parser) comparison() *Test {
	test := &Test{Kind: Equal, Left: p.sum(), Relation: "="}
	differs := p.accept("!=")
	if slices.ContainsFunc([]string{"<", "<=", ">", ">="}, p.at) && !differs {
		test.Relation = p.advance().Text
	} else if !differs && !p.accept("=") {
		p.fail(`"=" or "!="`)
	}
	test.Right = p.sum()
	if test.Relation != "=" || test.Left.Next != nil || test.Right.Next != nil {
		test.Kind = Compare
	}
	if p.stuck {
		return &Test{Kind: All}
	} else if differs {
		return negated(test)
	}
	return test
}

// sum = operand (("+" | "-") operand)*
func (p *parser) sum() *Operand {
	first := p.operand()
	for last, count := first, 1; p.at("+") || p.at("-"); last, count = last.Next, count+1 {
		if count == MaxDepth {
			p.fail("the end of this long sum")
		}
		negative := p.advance().Text == "-"
		last.Next = p.operand()
		last.Next.Negative = negative
	}
	return first
}

// operand = place | value | "$" INT | "RoomRef" "(" NAME ")"
func (p *parser) operand() *Operand {
	if p.atCall("RoomRef") {
		return &Operand{Base: p.room()}
	}
	operand := p.base()
	if p.accept(".") {
		operand.Field = p.name()
	}
	return operand
}

func (p *parser) base() *Operand {
	if p.atKind(argumentToken) {
		return &Operand{Base: p.advance()}
	}
	return &Operand{Base: p.value()}
}

// place = ("$" INT | NAME) "." NAME
func (p *parser) place() *Operand {
	place := p.base()
	p.expect(".")
	place.Field = p.name()
	return place
}

var statementKinds = map[string]StatementKind{"print": Print, "warn": Warn, "error": Error, "end": End, "win": Win, "doom": Doom, "refuse": Refuse}

// statement = assignment | ("print" | "warn" | "error" | "refuse") "(" part ("+" part)* ")" ";" | ("end" | "win" | "doom") ";" | cond
func (p *parser) statement() Statement {
	start := p.token.Span
	if p.atKind(argumentToken) || p.following().is(".") {
		return p.assignment()
	} else if p.at("cond") {
		return Statement{Kind: Nested, Span: start, Cond: p.cond()}
	}
	keyword := p.keyword("an assignment", "print", "warn", "error", "refuse", "end", "win", "doom", "cond")
	statement := Statement{Kind: statementKinds[keyword.Text], Span: start}
	if statement.Kind != End && statement.Kind != Win && statement.Kind != Doom {
		p.expect("(")
		statement.Text = separated(p, "+", (*parser).part)
		p.expect(")")
	}
	p.semicolon()
	return statement
}

// assignment = place "=" (sum | room | ("next" | "previous") "(" place ")") ";"
func (p *parser) assignment() Statement {
	statement := Statement{Kind: Assign, Target: p.place()}
	statement.Span = statement.Target.Word().Span
	p.expect("=")
	switch {
	case p.atCall("next") || p.atCall("previous"):
		statement.Shift = 1
		if p.keyword("next", "previous").Text == "previous" {
			statement.Shift = -1
		}
		p.expect("(")
		statement.Source = p.place()
		p.expect(")")
	case p.atCall("Room"):
		// The room's last bracket takes the semicolon with it.
		statement.Source = &Operand{Base: p.room()}
		return statement
	default:
		statement.Source = p.sum()
	}
	p.semicolon()
	return statement
}

// part = STRING | "$" INT | place | "the" "(" (NAME | "$" INT) ")"
func (p *parser) part() Part {
	switch {
	case p.atCall("the"):
		p.advance()
		p.expect("(")
		defer p.expect(")")
		return Part{Operand: p.base(), Definite: true}
	case p.atKind(argumentToken) || p.atKind(nameToken) && p.following().is("."):
		return Part{Operand: p.operand()}
	}
	return Part{Literal: p.word(stringToken, "a string in double quotes").Text}
}
