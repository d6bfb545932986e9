package rules

import (
	"iter"
	"math/big"
	"slices"

	"playproof/internal/format/diag"
)

// Op says what an expression does. An operator or function is named as it is written.
type Op string

// The kinds of expression.
const (
	Number Op = "number"
	True   Op = "true"
	False  Op = "false"
	// Name is the value of Node. Its Args index the arrays on the way there.
	Name Op = "name"
	// Counter is the index in the array around the expression at Depth.
	Counter Op = "N"
	// Guards holds pairs of a condition and the value that it gives.
	Guards Op = "guards"

	Negate   Op = "negate"
	Abs      Op = "abs"
	Add      Op = "+"
	Subtract Op = "-"
	Multiply Op = "*"
	Divide   Op = "/"
	Min      Op = "min"
	Max      Op = "max"
	Clamp    Op = "clamp"
	Floor    Op = "floor"
	Ceil     Op = "ceil"

	Equal   Op = "="
	Unequal Op = "!="
	Less    Op = "<"
	AtMost  Op = "<="
	Greater Op = ">"
	AtLeast Op = ">="
	Not     Op = "not"
	And     Op = "and"
	Or      Op = "or"

	// subject is the left side that "(> 0)" leaves out, until names are bound.
	subject Op = "subject"
	// faulty stands for something whose fault has been reported.
	faulty Op = "faulty"
)

var comparisons = []Op{Equal, Unequal, Less, AtMost, Greater, AtLeast}

// Compares reports whether the operator is a comparison.
func (op Op) Compares() bool { return slices.Contains(comparisons, op) }

func (op Op) joinsTruths() bool { return op == Not || op == And || op == Or }

func (op Op) givesTruth() bool {
	return op == True || op == False || op.joinsTruths() || op.Compares()
}

// Expr is an expression.
type Expr struct {
	Op     Op
	Args   []*Expr
	Number *big.Rat
	Node   *Node
	Depth  int
	diag.Span
	// path is a name as it was written.
	path path
}

// IsTruth reports whether the expression's value is a truth, not a number.
func (e *Expr) IsTruth() bool {
	switch e.Op {
	case Name:
		return e.Node.Truth
	case Guards:
		return e.Args[1].IsTruth()
	}
	return e.Op.givesTruth()
}

// isSurelyNumber reports whether the expression is a number whatever its names are.
func (e *Expr) isSurelyNumber() bool { return e.Op != Name && e.Op != faulty && !e.Op.givesTruth() }

// Names yields each use of a name in the expression, which may be nil.
func (e *Expr) Names() iter.Seq[*Expr] {
	return func(yield func(*Expr) bool) {
		e.walk(func(part *Expr) bool { return part.Op != Name || yield(part) })
	}
}

// walk visits the expression and its parts, until visit returns false.
func (e *Expr) walk(visit func(*Expr) bool) bool {
	return e == nil || visit(e) && !slices.ContainsFunc(e.Args, func(arg *Expr) bool { return !arg.walk(visit) })
}

// Offset reads an index of the form N, N+k or N-k.
func (e *Expr) Offset() (offset int, ok bool) {
	if e.isCounter() {
		return 0, true
	}
	if e.Op != Add && e.Op != Subtract || !e.Args[0].isCounter() || e.Args[1].Op != Number {
		return 0, false
	}
	offset, ok = wholeNumber(e.Args[1].Number)
	if e.Op == Subtract {
		offset = -offset
	}
	return offset, ok
}

func (e *Expr) isCounter() bool {
	return e.Op == Counter || len(e.path) == 1 && e.path[0].index == nil && fold(e.path[0].name) == "n"
}

// combine applies an operator. On one line, the result's span covers its operands.
func combine(op Op, args ...*Expr) *Expr {
	return &Expr{Op: op, Args: args, Span: args[0].Through(args[len(args)-1].Span)}
}

// allOf joins conditions with "and".
func allOf(conditions []*Expr) *Expr {
	if len(conditions) == 1 {
		return conditions[0]
	}
	return combine(And, conditions...)
}
