package rules

import (
	"maps"
	"slices"

	"playproof/internal/format/diag"
)

// build makes the nodes of the entities, then of the paths that sections add.
func (c *checker) build(declarations []*declaration) {
	c.root, c.entities, c.additions = &Node{}, map[string]*declaration{}, map[*Node][]*declaration{}
	var entities, paths []*declaration
	for _, d := range declarations {
		key := fold(d.path.String())
		switch first := c.entities[key]; {
		case !d.entity:
			paths = append(paths, d)
		case first != nil:
			c.definedTwice(d.path.String(), d.Span, first.Span)
		default:
			c.entities[key], entities = d, append(entities, d)
		}
	}
	for _, d := range entities {
		c.declare(d, nil, []*declaration{d}).entity = d
	}
	for _, d := range paths {
		top := c.declare(d, nil, nil).Top()
		c.additions[top] = append(c.additions[top], d)
	}
	settleValues(c.Nodes)
}

func (c *checker) definedTwice(path string, at, first diag.Span) bool {
	if at.Line < first.Line {
		at, first = first, at
	}
	return c.errorf(at, "%s is defined twice: here and at line %d", path, first.Line)
}

// declare makes a declaration's node inside the scopes. Heirs are the entities
// being copied, outermost first.
func (c *checker) declare(d *declaration, scopes []*Node, heirs []*declaration) *Node {
	node := c.root
	if len(scopes) > 0 {
		node = scopes[0]
	}
	for _, each := range d.path {
		node = c.child(node, each.name, d.Span, len(heirs)-1)
		if each.index != nil {
			node = c.current(node, each.index.Span)
		}
	}
	if node.Question == "" {
		node.Question = d.question
	}
	switch {
	case d.count == nil:
		c.fill(node, d, scopes, heirs)
	case node.Element != nil:
		c.definedTwice(node.Path, d.Span, node.Element.Span)
	case len(node.Arrays) == maxArrayDepth:
		c.refuse(d.Span, "arrays are nested too deeply: the limit is %d", maxArrayDepth)
	default:
		node.mentions = append(node.mentions, &mention{declaration: &declaration{Span: d.Span, count: d.count}, scopes: scopes})
		node.Element = c.add(node, &Node{Path: node.Path + "[N]", Span: d.Span, Question: d.question, copies: node.copies})
		node.Element.Arrays = node.withArrays()
		c.fill(node.Element, d, scopes, heirs)
	}
	return node
}

// current is what [N] means in a declared path: an array's element, or an entity itself.
func (c *checker) current(node *Node, at diag.Span) *Node {
	if node.Element != nil {
		return node.Element
	} else if node.entity == nil {
		c.errorf(at, "%s is neither an array nor an entity, so it has no N", node.Path)
	}
	return node
}

// fill gives a node all that a declaration inherits and holds.
func (c *checker) fill(node *Node, d *declaration, outer []*Node, heirs []*declaration) {
	if !c.spend(d.Span) {
		return
	}
	if base := c.baseOf(d, heirs); base != nil {
		c.fill(node, base, outer, append(slices.Clip(heirs), base))
	}
	scopes := append([]*Node{node}, outer...)
	node.isPart = node.isPart || d.entity || d.base.Text != "" || len(d.members) > 0
	node.mentions = append(node.mentions, &mention{declaration: d, scopes: scopes})
	for _, member := range d.members {
		if !c.tooLarge {
			c.declare(member, scopes, heirs)
		}
	}
}

func (c *checker) baseOf(d *declaration, heirs []*declaration) *declaration {
	base := c.entities[fold(d.base.Text)]
	switch start := slices.Index(heirs, base); {
	case d.base.Text == "":
	case base == nil:
		if c.errorf(d.base.Span, "%s inherits from %q, which is no entity", d.path, d.base.Text) && c.affordsSearch(d.base.Text, len(c.entities)) {
			c.log.Suggest(d.base.Text, c.entityNames())
		}
	case start >= 0:
		c.reportInheritance(d, append(slices.Clone(heirs[start:]), base))
	case len(heirs) > maxNesting:
		c.refuse(d.base.Span, "inheritance is nested too deeply: the limit is %d levels", maxNesting)
	default:
		return base
	}
	return nil
}

func (c *checker) reportInheritance(d *declaration, cycle []*declaration) {
	var names []string
	for _, entity := range cycle {
		names = append(names, entity.path.String())
	}
	verb := "contains"
	if d.entity {
		verb = "inherits from"
	}
	c.errorf(d.base.Span, "%s %s itself: %s", names[0], verb, arrows(names))
	// The same cycle is met again from each entity on it.
	for _, entity := range cycle {
		c.faulted[entity.base.Span] = true
	}
}

func (c *checker) entityNames() []string {
	var names []string
	for _, key := range slices.Sorted(maps.Keys(c.entities)) {
		names = append(names, c.entities[key].path.String())
	}
	return names
}

// child finds or makes the node of a name under parent.
func (c *checker) child(parent *Node, name string, at diag.Span, copies int) *Node {
	if found := parent.children[fold(name)]; found != nil {
		return found
	}
	node := &Node{Name: name, Path: name, Span: at, Arrays: parent.Arrays, copies: max(copies, parent.copies)}
	if parent != c.root {
		node.Path = parent.Path + "." + name
	}
	if parent.children == nil {
		parent.children = map[string]*Node{}
	}
	parent.children[fold(name)] = node
	return c.add(parent, node)
}

func (c *checker) add(parent, node *Node) *Node {
	if len(c.Nodes) >= maxNodes {
		c.refuse(node.Span, "the design is too large: with all that is inherited, the limit is %s", diag.Count(maxNodes, "path"))
	} else if len(node.Path) > maxPathLength {
		c.refuse(node.Span, "%v", errPathTooLong)
	}
	if c.tooLarge {
		node.Path = ""
	}
	node.Parent, c.Nodes = parent, append(c.Nodes, node)
	return node
}

// neighbour finds or makes the instance Entity[N+offset], which also has all
// that sections add to the entity.
func (c *checker) neighbour(entity *Node, offset int) *Node {
	first, name := len(c.Nodes), neighbourName(entity.Name, offset)
	node := c.child(c.root, name, entity.Span, maxNesting)
	if node.Offset != 0 {
		return node
	}
	node.Name, node.Offset = entity.Name, offset
	c.fill(node, entity.entity, nil, []*declaration{entity.entity})
	for _, added := range c.additions[entity] {
		if !c.tooLarge {
			moved := *added
			moved.path = slices.Concat(path{{name: name}}, added.path[1:])
			c.declare(&moved, nil, nil)
		}
	}
	settleValues(c.Nodes[first:])
	return node
}

// settleValues marks what an expression may name. A part is a value only if a
// line under it treats it as a number.
func settleValues(nodes []*Node) {
	for _, node := range nodes {
		hasNumber := slices.ContainsFunc(node.mentions, func(m *mention) bool {
			return !m.entity && slices.ContainsFunc(m.clauses, (*clause).needsValue)
		})
		node.IsValue = node.Element == nil && len(node.mentions) > 0 && (!node.isPart || hasNumber)
	}
}

func (c *clause) needsValue() bool {
	if len(c.under) > 0 {
		return slices.ContainsFunc(c.under, (*clause).needsValue)
	}
	return c.bounds || c.expr.isSurelyNumber()
}
