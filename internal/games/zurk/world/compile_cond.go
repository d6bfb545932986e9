package world

import (
	"cmp"
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/zurk/wdl"
)

// scope is what a cond is part of.
type scope struct {
	where string
	arity int
	// describing is true in a description, and quitting in the action "quit".
	describing, quitting bool
	// library is where the library was asked for, inside one of its clauses.
	library diag.Span
}

// place is where in the game file something is, which the library's text is not.
func (in scope) place(span diag.Span) diag.Span { return cmp.Or(in.library, span) }

var descriptionScope = scope{where: "a description", describing: true}

func (c *compiler) cond(syntax wdl.Cond, in scope) Cond {
	cond := make(Cond, len(syntax))
	for i, each := range syntax {
		cond[i] = c.clause(each, in)
	}
	return cond
}

func (c *compiler) clause(syntax wdl.Clause, in scope) *Clause {
	if syntax.IsLibrary {
		// The library asks about variables that a story need not have, which is no fault.
		in.library, c.log = syntax.Span, diag.NewLog(diag.NewSource("", ""))
		defer func() { c.log = c.report }()
	}
	clause := c.addClause(&Clause{Span: syntax.Span, Body: make([]Statement, len(syntax.Body))})
	if syntax.Test != nil {
		clause.Test = c.shared.test(c.test(syntax.Test, in))
	}
	for i, statement := range syntax.Body {
		clause.Body[i] = c.statement(statement, in)
	}
	if !in.quitting && clause.Statement(wdl.End) != nil {
		c.ending = append(c.ending, clause)
	}
	clause.Exempt = syntax.IsLibrary || clause.onlyRefuses()
	return clause
}

func (c *compiler) test(syntax *wdl.Test, in scope) Test {
	test := Test{Kind: syntax.Kind}
	switch syntax.Kind {
	case wdl.Equal:
		left, right := c.operand(syntax.Left, in), c.operand(syntax.Right, in)
		c.checkComparison(left, right)
		c.checkComparison(right, left)
		test.Left, test.Right = c.shared.operand(left.Operand), c.shared.operand(right.Operand)
	case wdl.Near, wdl.Visible, wdl.Container, wdl.Supporter:
		return c.question(syntax, in)
	case wdl.Compare:
		return c.comparison(syntax, in)
	case wdl.Visited:
		return c.visited(syntax.Left.Base, in)
	case wdl.Dark:
		return c.isDark(syntax.Left.Base.Span)
	default:
		test.Parts = make([]*Test, len(syntax.Parts))
		for i, part := range syntax.Parts {
			test.Parts[i] = c.shared.test(c.test(part, in))
		}
	}
	return test
}

var noOperation = &Operation{}

func (c *compiler) statement(syntax wdl.Statement, in scope) Statement {
	statement := Statement{Kind: syntax.Kind, Span: in.place(syntax.Span), Operation: noOperation}
	if syntax.Kind == wdl.Nested || len(syntax.Text) > 0 {
		statement.Operation = &Operation{Text: c.text(syntax.Text, in), Cond: c.cond(syntax.Cond, in)}
	}
	if in.describing && syntax.Kind != wdl.Print && syntax.Kind != wdl.Nested {
		c.log.Errorf(syntax.Span, "a description may only print")
	}
	switch {
	case syntax.Kind == wdl.Refuse:
		return refusal(statement.Span, statement.Text)
	case syntax.Kind == wdl.Assign && syntax.Source.Next != nil:
		return c.calculation(syntax, in)
	case syntax.Kind == wdl.Assign:
		target, source := c.operand(syntax.Target, in), c.operand(syntax.Source, in)
		c.checkAssignment(target, source, syntax.Shift)
		statement.Operation = c.shared.assignment(target.Operand, source.Operand, syntax.Shift)
	case syntax.Kind == wdl.Error:
		c.world.HasErrors = true
	case syntax.Kind == wdl.Win:
		c.hasWin = true
	}
	return statement
}

func (c *compiler) text(syntax []wdl.Part, in scope) []Part {
	text := make([]Part, len(syntax))
	for i, part := range syntax {
		text[i] = Part{Literal: part.Literal, Definite: part.Definite}
		if part.Definite && !part.Operand.IsArgument() {
			c.lookUpObject(part.Operand.Base)
		}
		if part.Operand != nil {
			text[i].Operand = c.shared.operand(c.operand(part.Operand, in).Operand)
		}
	}
	return text
}

// checked is an operand with what is needed to check its use.
type checked struct {
	Operand
	word diag.Word
	// isName is true of a bare name, whose Term is nil if nothing declares it.
	isName bool
	// values are what a place or argument is declared to hold, or nil if it is faulty.
	values valueSet
}

func (c *compiler) operand(syntax *wdl.Operand, in scope) checked {
	operand := checked{word: syntax.Word()}
	operand.Owner, operand.Field = canonical(syntax.Base.Text, builtInNames), canonical(syntax.Field.Text, builtInFields)
	switch {
	case syntax.IsArgument():
		c.bindArgument(&operand, syntax, in)
	case syntax.IsPlace():
		c.bindPlace(&operand, syntax)
	default:
		operand.isName = true
		if value, known := c.value(syntax.Base.Text); known {
			operand.Term = c.shared.name(value)
		}
	}
	return operand
}

func (c *compiler) bindArgument(operand *checked, syntax *wdl.Operand, in scope) {
	operand.Argument = number(syntax.Base.Text[1:])
	if operand.Argument == 0 {
		c.log.Errorf(syntax.Base.Span, "there is no %s: the first argument is $1", syntax.Base.Text)
		return
	} else if operand.Argument > in.arity {
		c.log.Errorf(syntax.Base.Span, "there is no %s: %s takes %s", syntax.Base.Text, in.where, diag.Count(in.arity, "argument"))
	}
	if named := c.fields[operand.Field]; named != nil {
		operand.ByObject, operand.values = named.terms, named.values
	} else if !c.excused(syntax.Field) {
		c.log.Errorf(syntax.Field.Span, "no object has a variable %q", operand.Field)
		c.suggest(operand.Field, c.fieldNames(func(*field) bool { return true }))
	}
}

func (c *compiler) bindPlace(operand *checked, syntax *wdl.Operand) {
	if room, isRoom := c.room(syntax.Base.Text); isRoom {
		operand.Term = c.roomVariables[roomVariable{room, operand.Field}]
		operand.values = c.allowed[operand.Term]
		if operand.Term == nil && !c.excused(syntax.Field) {
			c.log.Errorf(syntax.Field.Span, "the room %q has no variable %q", operand.Owner, operand.Field)
		}
		return
	}
	object, known := c.owner(syntax.Base)
	if !known {
		// Whatever object was meant, a misspelt room beside it can be reported too.
		if operand.Field == locationField {
			operand.values = c.fields[locationField].values
		}
		return
	}
	has := func(f *field) bool { return f != nil && f.terms[object] != nil }
	if field := c.fields[operand.Field]; has(field) {
		operand.Term, operand.values = field.terms[object], field.values
		if own, limited := c.allowed[operand.Term]; limited {
			operand.values = own
		}
	} else if !c.excused(syntax.Field) {
		c.log.Errorf(syntax.Field.Span, "%q has no variable %q", operand.Owner, operand.Field)
		c.suggest(operand.Field, c.fieldNames(has))
	}
}

func (c *compiler) fieldNames(wanted func(*field) bool) func() []string {
	return func() []string {
		return slices.DeleteFunc(sortedKeys(c.fields)(), func(name string) bool { return name == "" || !wanted(c.fields[name]) })
	}
}
