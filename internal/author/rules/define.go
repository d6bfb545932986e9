package rules

import (
	"slices"

	"playproof/internal/format/diag"
)

// defineAll sorts each node's clauses into its definition and its invariants.
func (c *checker) defineAll(nodes []*Node) {
	for _, node := range nodes {
		if c.intent {
			c.markFact(node)
		}
		for _, m := range node.mentions {
			noteTruths(m.bound, !node.IsValue)
		}
	}
	for _, node := range nodes {
		c.define(node)
		if c.intent {
			c.requireFact(node)
		}
	}
}

// noteTruths marks the names that stand where only a truth can, which is all
// that tells an input's kind.
func noteTruths(clauses []*clause, conditions bool) {
	for _, each := range clauses {
		if each.expr != nil && (conditions || len(each.under) > 0) {
			noteTruth(each.expr)
		}
		each.expr.walk(func(e *Expr) bool {
			for i, arg := range e.Args {
				if e.Op.joinsTruths() || (e.Op == Equal || e.Op == Unequal) && e.Args[1-i].Op.givesTruth() {
					noteTruth(arg)
				}
			}
			return true
		})
		noteTruths(each.under, conditions)
	}
}

// noteTruth marks a name, and the names that it is defined as.
func noteTruth(e *Expr) {
	if e.Op != Name || e.Node.usedAsTruth {
		return
	}
	e.Node.usedAsTruth = true
	for _, m := range e.Node.mentions {
		noteTruths(m.bound, true)
	}
}

// isTruth is IsTruth while definitions are still being found.
func (c *checker) isTruth(e *Expr) bool {
	switch e.Op {
	case Name:
		c.define(e.Node)
	case Guards:
		return c.isTruth(e.Args[1])
	}
	return e.IsTruth()
}

// sorted is a value's clauses by what they can be. Guards and conditions work
// together within one declaration, so they are kept by declaration.
type sorted struct {
	definitions []*Expr
	conditions  [][]*clause
	bounds      []*clause
}

func (c *checker) define(node *Node) {
	if node.defined {
		return
	}
	node.defined = true
	if !node.IsValue || node.Fact != "" {
		for _, m := range node.mentions {
			c.require(node, m.bound, nil)
		}
		return
	}
	s := c.sort(node)
	isNumber := node.isElement() || slices.ContainsFunc(s.bounds, c.boundsNumber)
	if len(s.definitions) == 0 && !isNumber {
		for _, conditions := range s.conditions {
			s.definitions = append(s.definitions, c.allHold(conditions))
		}
		s.conditions = nil
	}
	c.chooseDefinition(node, s)
	if node.Definition != nil {
		node.Truth = c.isTruth(node.Definition)
	} else {
		node.Truth = node.usedAsTruth && !slices.ContainsFunc(s.bounds, c.boundsNumber) && unitOfName(node).fitsAll()
	}
	c.require(node, append(s.bounds, slices.Concat(s.conditions...)...), nil)
}

func (c *checker) sort(node *Node) (s sorted) {
	for _, m := range node.mentions {
		var guards, conditions []*clause
		for _, each := range m.bound {
			switch {
			case each.bounds:
				s.bounds = append(s.bounds, each)
			case len(each.under) > 0:
				guards = append(guards, each)
			case each.expr.Op == faulty:
				node.unsure = true
			case c.isTruth(each.expr):
				conditions = append(conditions, each)
			default:
				c.forbidEach(each)
				s.definitions = append(s.definitions, each.expr)
			}
		}
		if guards != nil {
			s.definitions = append(s.definitions, c.guarded(node, guards))
		}
		if conditions != nil {
			s.conditions = append(s.conditions, conditions)
		}
	}
	return s
}

// boundsNumber reports whether valid values are those of a number.
func (c *checker) boundsNumber(bounds *clause) bool {
	e := bounds.expr
	return e == nil || e.Op != Equal && e.Op != Unequal || !c.isTruth(e.Args[1])
}

func (c *checker) chooseDefinition(node *Node, s sorted) {
	if len(s.definitions) > 0 {
		node.Definition = s.definitions[0]
		for _, extra := range s.definitions[1:] {
			if c.definedTwice(node.Path, extra.Span, node.Definition.Span) && (extra.Op == Guards) != (node.Definition.Op == Guards) {
				c.log.Hintf("for a value when no other guard holds, end with the guard (true)")
			}
		}
	} else if i := slices.IndexFunc(s.bounds, func(b *clause) bool { return b.equated() != nil && b.each == nil }); i >= 0 {
		node.Definition, node.Default = s.bounds[i].equated(), true
	}
}

func (c *checker) allHold(conditions []*clause) *Expr {
	var all []*Expr
	for _, each := range conditions {
		c.forbidEach(each)
		all = append(all, each.expr)
	}
	return allOf(all)
}

func (c *checker) guarded(node *Node, guards []*clause) *Expr {
	result := &Expr{Op: Guards, Span: guards[0].expr.Span}
	for _, guard := range guards {
		c.forbidEach(guard)
		result.Args = append(result.Args, guard.expr, c.underGuard(node, guard.under))
	}
	return result
}

// underGuard is what a guard gives: further guards, one value, or conditions.
func (c *checker) underGuard(node *Node, clauses []*clause) *Expr {
	if !slices.ContainsFunc(clauses, func(each *clause) bool { return len(each.under) == 0 }) {
		return c.guarded(node, clauses)
	}
	var values []*Expr
	for _, each := range clauses {
		value := each.expr
		if each.bounds {
			value = each.equated()
		}
		switch {
		case value == nil:
			c.errorf(each.Span, "a guard gives %s its value, so valid values go beside the guard, not under it", node.Path)
		case len(each.under) > 0 || len(values) > 0 && value.Op != faulty && (!c.isTruth(value) || !c.isTruth(values[0])):
			c.errorf(each.Span, "%s is defined twice under one guard", node.Path)
		default:
			values = append(values, value)
		}
	}
	if values == nil {
		return &Expr{Op: faulty, Span: clauses[0].Span}
	}
	return allOf(values)
}

func (c *checker) forbidEach(definition *clause) {
	if definition.each != nil && c.errorf(definition.Span, "a definition outside the array %s has no N", definition.each.Parent.Path) {
		c.log.Hintf("give a number for the index, or move the definition under the array")
	}
}

// require makes invariants of clauses. Under guards, they need hold only when
// the guards do.
func (c *checker) require(node *Node, clauses, guards []*clause) {
	for _, each := range clauses {
		switch {
		case len(each.under) > 0:
			c.require(node, each.under, append(slices.Clip(guards), each))
		case each.expr == nil:
		case each.bounds && !node.IsValue:
			c.errorf(each.Span, "%s is not a value, so it has no valid values", node.Path)
		case each.expr.isSurelyNumber(), node.Fact != "" && (each.expr.Op == True || each.expr.Op == False):
			c.reportStrayDefinition(node, each.Span)
		default:
			c.Invariants = append(c.Invariants, invariant(node, each, guards))
		}
	}
}

func (c *checker) reportStrayDefinition(node *Node, at diag.Span) {
	if node.Fact == "" {
		c.errorf(at, "%s is not a value, so only conditions go directly under it", node.Path)
	} else if c.errorf(at, "%s is defined twice: here, and by the level's proof", node.Path) {
		c.log.Hintf("to demand a value, write (= ...)")
	}
}

func invariant(owner *Node, rule *clause, guards []*clause) *Invariant {
	result := &Invariant{Owner: owner, Holds: rule.expr, Word: rule.Word}
	result.Defines = owner.Default && rule.equated() == owner.Definition
	outermost := rule
	for _, guard := range slices.Backward(guards) {
		result.Holds, outermost = combine(Or, combine(Not, guard.expr), result.Holds), guard
	}
	if outermost.each != nil {
		result.Owner = outermost.each
	}
	return result
}
