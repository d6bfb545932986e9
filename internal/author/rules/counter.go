package rules

// mayCount reports whether a name is N, in a place where that can be an index.
func (b *binder) mayCount(written *Expr) bool {
	return written.isCounter() && (len(b.node.Arrays) > 0 || b.indexing != nil && len(b.indexing.Arrays) == 0)
}

// counter binds N, and is nil for another name or where N means nothing.
func (b *binder) counter(written *Expr) *Expr {
	if !b.mayCount(written) {
		return nil
	}
	depth := len(b.node.Arrays)
	if depth == 0 && b.each == nil {
		b.each = b.indexing.Element
	}
	return &Expr{Op: Counter, Depth: max(depth-1, 0), Span: written.Span}
}

// counterHiddenBy settles an N between square brackets that could also be a
// property of that name. It is nil if the property is meant.
func (b *binder) counterHiddenBy(property *Node, written *Expr) *Expr {
	if b.indexing == nil || b.written == nil || !b.mayCount(written) {
		return nil
	}
	const hint = "give the property another name, such as Count"
	if len(b.node.Arrays) > 0 || !b.node.IsValue {
		b.warnOnce(written.Span, hint, "N is read here as each index of %s, and not as the property %s", b.indexing.Path, property.Path)
		return b.counter(written)
	}
	// A number's definition outside the array has no index, so there N can mean only one thing.
	if b.written.bounds || b.written.expr.Op.givesTruth() {
		b.warnOnce(written.Span, hint, "N is read here as the property %s, and not as each index of %s", property.Path, b.indexing.Path)
	}
	return nil
}
