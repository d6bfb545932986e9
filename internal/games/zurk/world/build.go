package world

import (
	"maps"
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/zurk/wdl"
)

// These make the code that numbers, holders, darkness and visits are compiled to.

const (
	// mostSpent bounds that code, in values of four bytes. A test or a statement
	// counts as nodeCost of them.
	mostSpent = 1 << 24
	nodeCost  = 64
)

// spend accounts for code that the compiler makes, and reports whether there is room.
func (c *compiler) spend(cost int, at diag.Span) bool {
	if c.spent <= mostSpent && c.spent+cost > mostSpent {
		c.report.Errorf(at, "this world has too many cases to work out, in its sums or in what can hold what")
		c.report.Hintf("use shorter ranges, fewer variables in one sum, or Fits to narrow what a container takes")
	}
	c.spent += cost
	return c.spent <= mostSpent
}

var never, always = Test{Kind: wdl.Any}, Test{Kind: wdl.All}

func truth(holds bool) Test {
	if holds {
		return always
	}
	return never
}

func equal(left, right Operand) Test { return Test{Kind: wdl.Equal, Left: &left, Right: &right} }
func not(test Test) Test             { return Test{Kind: wdl.Not, Parts: []*Test{&test}} }
func allOf(parts ...Test) Test       { return joined(wdl.All, parts) }
func anyOf(parts ...Test) Test       { return joined(wdl.Any, parts) }

func joined(kind wdl.TestKind, parts []Test) Test {
	parts = slices.DeleteFunc(parts, func(part Test) bool { return part.Kind == kind && len(part.Parts) == 0 })
	if len(parts) == 1 {
		return parts[0]
	}
	whole := Test{Kind: kind}
	for i := range parts {
		whole.Parts = append(whole.Parts, &parts[i])
	}
	return whole
}

// named is the operand for a name.
func (c *compiler) named(name string) Operand {
	return Operand{Term: fixed(c.intern(name)), Owner: name}
}

// placed is the operand for a place.
func (c *compiler) placed(term *Term) Operand {
	owner, field, _ := strings.Cut(c.world.Places[term.Place].Name, ".")
	return Operand{Term: term, Owner: owner, Field: field}
}

// is tests that a variable, which may be missing, has the value of a name.
func (c *compiler) is(variable *Term, name string) Test {
	if variable == nil {
		return never
	}
	return equal(c.placed(variable), c.named(name))
}

// isOneOf tests which object an argument, or the owner of one of its places, is.
func (c *compiler) isOneOf(argument Operand, objects ...int) Test {
	if len(objects) == 0 {
		return never
	}
	values := make([]Value, len(objects))
	for i, object := range objects {
		values[i] = c.world.Objects[object].Value
	}
	argument.ByObject, argument.Field = c.field("").terms, ""
	return equal(argument, Operand{Term: fixed(values...), Owner: strings.Join(c.world.names(values), "|")})
}

func assignment(span diag.Span, target, source Operand, shift int) Statement {
	return Statement{Kind: wdl.Assign, Span: span, Operation: &Operation{Assignment: Assignment{&target, &source, shift}}}
}

func nested(span diag.Span, cond Cond) Statement {
	return Statement{Kind: wdl.Nested, Span: span, Operation: &Operation{Cond: cond}}
}

// refusal is an assignment to no place, which is always refused, with the author's words for why.
func refusal(span diag.Span, why []Part) Statement {
	nothing := Operand{Term: missing, Owner: "refuse"}
	statement := assignment(span, nothing, nothing, 0)
	statement.Text = why
	return statement
}

func (c *compiler) addClause(clause *Clause) *Clause {
	clause.ID, c.world.Clauses = len(c.world.Clauses), append(c.world.Clauses, clause)
	return clause
}

func (c *compiler) madeClause(span diag.Span, test *Test, body ...Statement) *Clause {
	return c.addClause(&Clause{Span: span, Test: test, Body: body, Exempt: true})
}

func sortedObjects(terms map[int]*Term) []int {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(terms)), func(object int) bool { return object == None })
}
