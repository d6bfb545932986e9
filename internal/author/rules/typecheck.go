package rules

import "slices"

// checkTypes checks that truths and numbers are used as such, and that units
// agree. Each node comes after those that it uses.
func (c *checker) checkTypes(nodes []*Node) {
	for _, node := range nodes {
		node.unit = unitOfName(node)
	}
	// Twice, since a definition may use, in an earlier element, a node whose unit
	// is found after its own.
	for _, node := range slices.Repeat(nodes, 2) {
		t := typer{c, node}
		if node.Count != nil {
			t.count(node.Count)
		} else if node.Definition != nil {
			t.definition(node.Definition)
		}
	}
	for _, rule := range c.Invariants {
		if !rule.Defines {
			typer{c, rule.Owner}.truth(rule.Holds)
		}
	}
}

// typer checks the expressions under one node.
type typer struct {
	*checker
	node *Node
}

func (t typer) count(count *Expr) {
	t.number(count)
	if count.Op == Number {
		if err := checkCount(t.node.Path, count.Number); err != nil {
			t.errorf(count.Span, "%v", err)
		}
	}
}

func (t typer) definition(e *Expr) {
	if e.Op == Guards {
		for pair := range slices.Chunk(e.Args, 2) {
			t.truth(pair[0])
			t.definition(pair[1])
		}
		return
	}
	t.node.unsure = t.node.unsure || e.unsure()
	if t.node.Truth || t.node.unsure && e.IsTruth() {
		t.truth(e)
		return
	}
	switch found := t.number(e); {
	case found.fitsAll():
	case t.node.unit.fitsAll():
		t.node.unit = found
	case found != t.node.unit:
		t.errorf(e.Span, "units disagree: %s is %s, but this definition is %s", t.node.Path, t.node.unit, found)
	}
}

// unsure reports whether an earlier fault hides the expression's kind.
func (e *Expr) unsure() bool { return e.Op == faulty || e.Op == Name && e.Node.unsure }

func (t typer) describe(e *Expr) string {
	if e.Op == Name {
		return e.Node.Path
	}
	return t.textAt(e.Span)
}

func (t typer) truth(e *Expr) {
	switch {
	case e.unsure():
	case !e.IsTruth():
		t.errorf(e.Span, "%s is a number, but %s uses it as a truth", t.describe(e), t.node.Path)
	case (e.Op == Equal || e.Op == Unequal) && (e.Args[0].IsTruth() || e.Args[0].unsure()) && (e.Args[1].IsTruth() || e.Args[1].unsure()), e.Op.joinsTruths():
		for _, arg := range e.Args {
			if arg.IsTruth() || e.Op.joinsTruths() {
				t.truth(arg)
			}
		}
	case e.Op.Compares():
		t.alike(e)
	default:
		t.indexes(e)
	}
}

func (t typer) indexes(name *Expr) {
	for _, index := range name.Args {
		t.number(index)
	}
}

func (t typer) number(e *Expr) unit {
	switch {
	case e.unsure():
		return unit{}
	case e.IsTruth():
		t.errorf(e.Span, "%s is a truth, but %s uses it as a number", t.describe(e), t.node.Path)
		return unit{}
	}
	switch e.Op {
	case Number, Counter:
		return unit{bare: true}
	case Name:
		t.indexes(e)
		return e.Node.unit
	case Multiply:
		return t.number(e.Args[0]).times(t.number(e.Args[1]), 1)
	case Divide:
		return t.number(e.Args[0]).times(t.number(e.Args[1]), -1)
	}
	return t.alike(e)
}

// alike checks that operands are numbers of one unit, and returns it.
func (t typer) alike(e *Expr) unit {
	common, from := unit{bare: true}, e
	for _, arg := range e.Args {
		switch found := t.number(arg); {
		case found.bare:
		case common.fitsAll():
			common, from = found, arg
		case !found.fitsAll() && found != common:
			t.errorf(e.Span, "units disagree in %s: %s is %s, but %s is %s", t.node.Path, t.describe(from), common, t.describe(arg), found)
			return unit{}
		}
	}
	return common
}
