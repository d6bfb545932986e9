package wdl

// cond = "cond" "{" (("(" or ")" | "default") "{" statement* "}")+ "}"
func (p *parser) cond() *Cond {
	cond := &Cond{}
	start := p.token.Span
	p.expect("cond")
	p.block(func() { cond.Clauses = append(cond.Clauses, p.clause()) })
	if len(cond.Clauses) == 0 && !p.stuck {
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
		if statement := p.statement(); !p.stuck || statement.Kind == Nested {
			clause.Body = append(clause.Body, &statement)
		}
	})
	return clause
}

// group = "(" and ("|" and)* ")"
// and   = not ("&" not)*
func (p *parser) group() *Test {
	p.expect("(")
	defer p.expect(")")
	return p.joined(Any, "|", func() *Test { return p.joined(All, "&", p.not) })
}

func (p *parser) joined(kind TestKind, mark string, part func() *Test) *Test {
	var parts []*Test
	for more := true; more; more = p.accept(mark) {
		parts = append(parts, part())
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return &Test{Kind: kind, Parts: parts}
}

// not = ["!"] simple
func (p *parser) not() *Test {
	if p.accept("!") {
		return negated(p.simple())
	}
	return p.simple()
}

func negated(test *Test) *Test { return &Test{Kind: Not, Parts: []*Test{test}} }

// simple = operand ("=" | "!=") operand | group | "near" "(" (NAME | "$" INT) ")"
func (p *parser) simple() *Test {
	if p.at("(") {
		return p.group()
	}
	if p.atCall("near") {
		p.advance()
		p.expect("(")
		defer p.expect(")")
		return &Test{Kind: Near, Left: p.base()}
	}
	test := &Test{Kind: Equal, Left: p.operand()}
	differs := p.accept("!=")
	if !differs && !p.accept("=") {
		p.fail(`"=" or "!="`)
	}
	test.Right = p.operand()
	if p.stuck {
		return &Test{Kind: All}
	} else if differs {
		return negated(test)
	}
	return test
}

// operand = place | NAME | "$" INT | "RoomRef" "(" NAME ")"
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
	return &Operand{Base: p.name()}
}

// place = ("$" INT | NAME) "." NAME
func (p *parser) place() *Operand {
	place := p.base()
	p.expect(".")
	place.Field = p.name()
	return place
}

var statementKinds = map[string]StatementKind{"print": Print, "warn": Warn, "error": Error, "end": End, "win": Win, "doom": Doom}

// statement = assignment | ("print" | "warn" | "error") "(" text ")" ";" | ("end" | "win" | "doom") ";" | cond
func (p *parser) statement() Statement {
	start := p.token.Span
	if p.atKind(argumentToken) || p.following().is(".") {
		return p.assignment()
	} else if p.at("cond") {
		return Statement{Kind: Nested, Span: start, Cond: p.cond()}
	}
	keyword := p.keyword("an assignment", "print", "warn", "error", "end", "win", "doom", "cond")
	statement := Statement{Kind: statementKinds[keyword.Text], Span: start}
	if statement.Kind != End && statement.Kind != Win && statement.Kind != Doom {
		p.expect("(")
		statement.Text = p.text()
		p.expect(")")
	}
	p.semicolon()
	return statement
}

// assignment = place "=" (place | NAME | room | ("next" | "previous") "(" place ")") ";"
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
	case p.atKind(argumentToken):
		statement.Source = p.place()
	default:
		statement.Source = p.operand()
	}
	p.semicolon()
	return statement
}

// text = part ("+" part)*
// part = STRING | "$" INT | place
func (p *parser) text() (parts []Part) {
	for more := true; more; more = p.accept("+") {
		if p.atKind(argumentToken) || p.atKind(nameToken) && p.following().is(".") {
			parts = append(parts, Part{Operand: p.operand()})
		} else {
			parts = append(parts, Part{Literal: p.word(stringToken, "a string in double quotes").Text})
		}
	}
	return parts
}
