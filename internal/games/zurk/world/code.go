package world

import (
	"playproof/internal/format/diag"
	"playproof/internal/games/zurk/wdl"
)

// Cond runs the first of its clauses that holds.
type Cond []*Clause

// Clause is a test with its statements.
type Clause struct {
	// ID is the clause's index in World.Clauses.
	ID   int
	Span diag.Span
	// Test is nil for "default".
	Test *Test
	Body []Statement
	// Exempt is true of a clause that need never run: one that the compiler or the
	// library wrote, or that only refuses.
	Exempt bool
}

// Statement finds the first of a kind among the clause's own statements, or is nil.
func (c *Clause) Statement(kind wdl.StatementKind) *Statement {
	for i := range c.Body {
		if c.Body[i].Kind == kind {
			return &c.Body[i]
		}
	}
	return nil
}

// Test is a condition: an Equal, Near, Not, All or Any of package wdl. The Left of
// a Near is a location, which must be Inventory or the player's room.
type Test struct {
	Kind wdl.TestKind
	// Left and Right are nil where the kind has none.
	Left, Right *Operand
	// Parts may be shared.
	Parts []*Test
}

// Statement is one step of a clause. An "end" that wins, in a world without
// "win", is compiled as a Win.
type Statement struct {
	Kind wdl.StatementKind
	Span diag.Span
	*Operation
}

// Operation is what a statement works with. It is never nil, and may be shared.
type Operation struct {
	// Assignment is empty unless the statement is an Assign.
	Assignment
	// Text is what a Print, Warn or Error writes, or why a "refuse" refuses.
	Text []Part
	// Cond is what a Nested runs. It is fine if no clause holds.
	Cond Cond
}

// Refuses reports whether the statement is a "refuse", which is compiled as an
// Assign to no place.
func (s *Statement) Refuses() bool { return s.Kind == wdl.Assign && len(s.Text) > 0 }

// Assignment copies Source to Target. If Shift is not 0, Source is a variable and
// the value copied is that many along its Values: see Place.Shifted.
//
// It is refused if Target is no place, if Source has not exactly one value, if
// that value is not among the target's, or if it puts in the inventory an object
// that was not there while World.Carry or more objects are.
type Assignment struct {
	Target, Source *Operand
	Shift          int
}

// Part is a piece of text: the Operand's value or, if that is nil, the Literal.
type Part struct {
	Literal string
	Operand *Operand
	// Definite is true of an object's name with its article.
	Definite bool
}

// Term is something that has a value: a place, or what never changes. Two terms
// are equal if they have a value in common.
type Term struct {
	// Place is an index of World.Places, or None.
	Place int
	// Fixed holds the values of a term that is no place: one for a name, several
	// for the location of a door or for a set of values, none for a variable that an object lacks.
	Fixed []Value
}

// IsMissing reports whether the term is a variable that its object lacks.
func (t *Term) IsMissing() bool { return t.Place == None && len(t.Fixed) == 0 }

var missing = &Term{Place: None}

func fixed(values ...Value) *Term { return &Term{Place: None, Fixed: values} }

// Operand is a term that may depend on an argument of the command.
type Operand struct {
	// Argument is 1 for "$1" and its places, and 0 if the operand is Term.
	Argument int
	Term     *Term
	// ByObject gives the term for each object that has one.
	ByObject map[int]*Term
	// Owner and Field are the operand as written, for messages.
	Owner, Field string
}

// Bind returns the term that the operand means, given a command's arguments.
func (o *Operand) Bind(arguments *Arguments) *Term {
	if o.Argument == 0 {
		return o.Term
	}
	if term, has := o.ByObject[arguments[o.Argument-1]]; has {
		return term
	}
	return missing
}
