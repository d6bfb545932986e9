package rules

import (
	"fmt"
	"slices"

	"playproof/internal/format/diag"
)

// Node is one full path: an entity, a part, an array, an array's element or a value.
type Node struct {
	// Name is the path's last name, and is empty for an array's element.
	Name string
	// Path has [N] for each array on the way.
	Path string
	// Parent is nil for the root, which has no name.
	Parent *Node
	// Span is where the path is first declared.
	diag.Span
	// Question is the query that the path answers, if any.
	Question string

	// IsValue is true of an input or a definition, and Truth if that is no number.
	IsValue, Truth bool
	// Definition is nil for an input.
	Definition *Expr
	// Default marks a definition by "(= x)", which gives way to a given value.
	Default bool
	// Fact is the name of the level's fact that the node stands for, if any.
	Fact string

	// Element and Count are set for an array.
	Element *Node
	Count   *Expr
	// Arrays are the arrays that the node is inside, outermost first.
	Arrays []*Node
	// Offset is k for the neighbour Entity[N+k], whose Name is the entity's.
	Offset int

	children map[string]*Node
	entity   *declaration
	mentions []*mention
	// copies is how many steps of inheritance brought the node here.
	copies int
	// isPart is true if something is declared or inherited under the node's line.
	isPart      bool
	usedAsTruth bool
	defined     bool
	// unsure is true if a fault hides what kind of value this is.
	unsure bool
	unit   unit
}

// mention is one declaration of a node. A node has several when a part, an
// heir or a section adds to what it has.
type mention struct {
	*declaration
	// scopes are the parts around the declaration, innermost first.
	scopes []*Node
	// bound are the declaration's clauses, with their names bound for this node.
	bound []*clause
}

// Top is the first name of the node's path: as a rule, its entity.
func (n *Node) Top() *Node {
	for n.Parent.Parent != nil {
		n = n.Parent
	}
	return n
}

// Formula is the node's definition or count, or nil.
func (n *Node) Formula() *Expr {
	if n.Count != nil {
		return n.Count
	}
	return n.Definition
}

func (n *Node) isElement() bool { return n.Parent.Element == n }

// withArrays lists what a use of the node depends on: an element exists only
// once its array has been counted.
func (n *Node) withArrays() []*Node { return append(slices.Clip(n.Arrays), n) }

// reference is the node as an expression under it would name it.
func (n *Node) reference(at diag.Span) *Expr {
	name := &Expr{Op: Name, Node: n, Span: at}
	for depth := range n.Arrays {
		name.Args = append(name.Args, &Expr{Op: Counter, Depth: depth, Span: at})
	}
	return name
}

func neighbourName(entity string, offset int) string {
	return fmt.Sprintf("%s[N%+d]", entity, offset)
}

// valuePaths lists the paths of the values at or under a node.
func (d *Design) valuePaths(under *Node) []string {
	var paths []string
	for _, node := range d.Nodes {
		for above := node; node.IsValue && above != nil; above = above.Parent {
			if above == under {
				paths = append(paths, node.Path)
			}
		}
	}
	return paths
}
