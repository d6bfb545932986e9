package rules

import (
	"slices"
	"strings"
)

// inOrderOfUse returns the nodes, each after those that it is worked out from,
// and reports the definitions that depend on themselves.
func (c *checker) inOrderOfUse(nodes []*Node) []*Node {
	var order, stack []*Node
	const open, done = 1, 2
	state := map[*Node]int{}
	var visit func(node *Node)
	visit = func(node *Node) {
		state[node], stack = open, append(stack, node)
		for name := range node.Formula().Names() {
			if name.looksBack(node) {
				continue
			}
			for _, used := range name.Node.withArrays() {
				if state[used] == open {
					c.reportCycle(name, stack, used)
				} else if state[used] != done {
					visit(used)
				}
			}
		}
		state[node], stack, order = done, stack[:len(stack)-1], append(order, node)
	}
	for _, node := range nodes {
		if state[node] != done {
			visit(node)
		}
	}
	return order
}

// looksBack reports whether a name in user's definition is of an earlier
// element of the same array. A chain of those ends, so it is no cycle.
func (e *Expr) looksBack(user *Node) bool {
	depth := len(user.Arrays) - 1
	if depth < 0 || len(e.Args) <= depth || e.Node.Arrays[depth] != user.Arrays[depth] {
		return false
	}
	offset, isOffset := e.Args[depth].Offset()
	return isOffset && offset < 0
}

// reportCycle reports the name by which the stack's last node uses an earlier one.
func (c *checker) reportCycle(name *Expr, stack []*Node, used *Node) {
	var paths []string
	if !c.log.Full() && !c.faulted[name.Span] {
		paths = append(paths, stack[len(stack)-1].Path)
		for _, node := range stack[slices.Index(stack, used):] {
			paths = append(paths, node.Path)
		}
	}
	c.errorf(name.Span, "%s depends on itself: %s", stack[len(stack)-1].Path, arrows(paths))
}

// arrows writes a cycle, without the middle of a long one.
func arrows(names []string) string {
	const ends = 10
	if len(names) > 2*ends {
		names = slices.Concat(names[:ends], []string{"..."}, names[len(names)-ends:])
	}
	return strings.Join(names, " -> ")
}
