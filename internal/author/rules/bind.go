package rules

import (
	"math/big"
	"slices"

	"playproof/internal/format/diag"
)

// binder binds the names of one clause, for one of the nodes that have it.
type binder struct {
	*checker
	node *Node
	// scopes are where names are looked up, in order.
	scopes []*Node
	// indexing is the array whose index is being bound, and each its element if
	// an N there turned out to run over it.
	indexing, each *Node
	// written is the clause being bound, and nil for an array's count.
	written *clause
	// beyond is true if a neighbour's clause names what a neighbour lacks.
	beyond bool
}

// bindAll returns the nodes with copies after their originals, so that an
// inherited fault is reported under the path that it was written for.
func (c *checker) bindAll() []*Node {
	nodes := slices.Clone(c.Nodes)
	slices.SortStableFunc(nodes, func(a, b *Node) int { return a.copies - b.copies })
	for i := 0; i < len(nodes) && !c.tooLarge; i++ {
		c.bind(nodes[i])
		// Binding adds nodes: neighbours and facts.
		nodes = append(nodes, c.Nodes[len(nodes):]...)
	}
	return nodes
}

func (c *checker) bind(node *Node) {
	for _, m := range node.mentions {
		b := binder{checker: c, node: node, scopes: c.searchOrder(node, m)}
		if m.count != nil && node.Element != nil && node.Count == nil {
			node.Count = b.expr(m.count)
			c.forbidEach(&clause{Word: diag.Word{Span: m.count.Span}, each: b.each})
		}
		m.bound = b.clauses(m.clauses)
	}
}

// searchOrder is the parts around a declaration, then the top. Last come the
// paths that only dots made, so that Start.Y can say X for Start.X.
func (c *checker) searchOrder(node *Node, m *mention) []*Node {
	scopes := append(slices.Clip(m.scopes), c.root)
	for above := node.Parent; above != c.root && len(m.clauses) > 0; above = above.Parent {
		if !slices.Contains(m.scopes, above) {
			scopes = append(scopes, above)
		}
	}
	return scopes
}

// clauses binds a declaration's clauses. What a neighbour would need its own
// neighbour for is left out, so that such a value is an input of the neighbour.
func (b *binder) clauses(written []*clause) []*clause {
	var bound []*clause
	whole := true
	for _, each := range written {
		b.beyond, b.each = false, nil
		next := b.clause(each)
		next.each = b.each
		if !b.beyond {
			bound = append(bound, next)
		}
		whole = whole && (!b.beyond || each.bounds)
	}
	return slices.DeleteFunc(bound, func(c *clause) bool { return !whole && !c.bounds })
}

func (b *binder) clause(written *clause) *clause {
	bound := &clause{Word: written.Word, bounds: written.bounds}
	b.written = written
	if b.spend(written.Span) && written.expr != nil {
		bound.expr = b.expr(written.expr)
	}
	for _, inner := range written.under {
		if !b.tooLarge {
			bound.under = append(bound.under, b.clause(inner))
		}
	}
	return bound
}

func (b *binder) expr(written *Expr) *Expr {
	switch {
	case !b.spend(written.Span):
		return &Expr{Op: faulty, Span: written.Span}
	case written.Op == subject:
		return b.node.reference(written.Span)
	case written.Op == Name:
		return b.name(written)
	}
	bound := &Expr{Op: written.Op, Number: written.Number, Span: written.Span}
	for _, arg := range written.Args {
		bound.Args = append(bound.Args, b.expr(arg))
	}
	return b.folded(bound)
}

// folded works out arithmetic on bare numbers.
func (b *binder) folded(e *Expr) *Expr {
	if len(e.Args) == 0 || e.Op.givesTruth() {
		return e
	}
	var numbers []*big.Rat
	for _, arg := range e.Args {
		if arg.Op != Number {
			return e
		}
		numbers = append(numbers, arg.Number)
	}
	result := calculate(e.Op, numbers)
	if result == nil {
		return e
	} else if !fits(result) {
		b.errorf(e.Span, "%v", errTooManyDigits)
		return &Expr{Op: faulty, Span: e.Span}
	}
	return &Expr{Op: Number, Number: result, Span: e.Span}
}

func (b *binder) name(written *Expr) *Expr {
	var notValue *Node
	for _, scope := range b.scopes {
		// An element's N is nearer than any property N outside its array.
		if written.isCounter() && len(scope.Arrays) < len(b.node.Arrays) {
			continue
		}
		if found := b.follow(scope, written.path); found != nil && found.IsValue {
			if counter := b.counterHiddenBy(found, written); counter != nil {
				return counter
			}
			return b.reference(scope, found, written)
		} else if notValue == nil {
			notValue = found
		}
	}
	if counter := b.counter(written); counter != nil {
		return counter
	} else if fact := b.undeclaredFact(written); fact != nil {
		return fact.reference(written.Span)
	}
	b.beyond = b.node.Top().Offset != 0
	if !b.beyond {
		b.reportName(written, notValue)
	}
	return &Expr{Op: faulty, Span: written.Span}
}

// follow returns the node at a path from scope, or nil.
func (b *binder) follow(scope *Node, steps path) *Node {
	node, own := scope, b.node.Top()
	for _, next := range steps {
		node = node.children[fold(next.name)]
		if node == nil {
			return nil
		}
		if node.entity != nil && own.Offset != 0 && node.Name == own.Name {
			node = own
		}
		if next.index == nil {
			continue
		}
		switch offset, isOffset := next.index.Offset(); {
		case node.Element != nil:
			node = node.Element
		case !isOffset || node.Parent != b.root || offset != 0 && node.entity == nil:
			return nil
		case offset != 0:
			node = b.neighbour(node, offset)
		}
	}
	return node
}

// reference names target, which was found from scope. The arrays that scope is
// inside are at the current element, and the path gives the other indexes.
func (b *binder) reference(scope, target *Node, written *Expr) *Expr {
	name, indexes := target.reference(written.Span), written.path.indexes()
	outer := b.indexing
	for depth := len(target.Arrays) - 1; depth >= len(scope.Arrays); depth-- {
		b.indexing = target.Arrays[depth]
		name.Args[depth], indexes = b.expr(indexes[len(indexes)-1]), indexes[:len(indexes)-1]
	}
	b.indexing = outer
	return name
}
