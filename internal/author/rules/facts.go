package rules

import (
	"cmp"
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// levelEntity is the entity that a level's facts are under.
const levelEntity = "Level"

func (c *checker) factAt(path string) (game.Fact, bool) {
	i := slices.IndexFunc(c.facts, func(fact game.Fact) bool { return strings.EqualFold(path, levelEntity+"."+fact.Name) })
	if i < 0 {
		return game.Fact{}, false
	}
	return c.facts[i], true
}

// undeclaredFact makes the input for a fact that an expression names, or is nil.
func (b *binder) undeclaredFact(written *Expr) *Node {
	fact, found := b.factAt(written.path.String())
	if !found {
		fact, found = b.factAt(b.node.Top().Path + "." + written.path.String())
	}
	if !found || written.path.indexes() != nil {
		return nil
	}
	node := b.child(b.child(b.root, levelEntity, written.Span, 0), fact.Name, written.Span, 0)
	if node.Element != nil {
		return nil
	}
	node.IsValue, node.Fact, node.Truth = true, fact.Name, fact.Truth
	return node
}

// markFact makes a declared path stand for the fact of its name.
func (c *checker) markFact(node *Node) {
	if fact, found := c.factAt(node.Path); found && node.IsValue {
		node.Fact, node.Truth = fact.Name, fact.Truth
	}
}

// requireFact reports an input that no level will give. Under Level, "(= x)" is
// a rule on a fact, so that a misspelt one does not define itself and pass.
func (c *checker) requireFact(node *Node) {
	if !node.IsValue || node.Fact != "" || node.unsure || node.Definition != nil && !node.Default {
		return
	}
	if strings.EqualFold(node.Top().Path, levelEntity) {
		if c.errorf(node.Span, "no game has the fact %s; the facts are %s", node.Path, diag.List(c.factNames(), "and")) {
			if nearest := diag.Nearest(node.Name, c.factNames()); nearest != "" {
				c.log.Hintf("did you mean %q?", nearest)
			}
		}
	} else if _, misplaced := c.factAt(levelEntity + "." + node.Name); misplaced {
		c.log.Warnf(node.Span, "%s is no fact, so levels are not held to it", node.Path)
		c.log.Hintf("the facts are under %q", levelEntity+":")
	}
}

// sources is what a formula comes down to: facts, and perhaps another input.
type sources struct {
	facts []string
	input *Node
}

// traceFacts finds the facts of each rule. Each node comes after those that it uses.
func (c *checker) traceFacts(nodes []*Node) {
	traced := map[*Node]sources{}
	trace := func(e *Expr) (found sources) {
		for name := range e.Names() {
			for _, used := range name.Node.withArrays() {
				found.facts = append(found.facts, traced[used].facts...)
				found.input = cmp.Or(found.input, traced[used].input)
			}
		}
		slices.Sort(found.facts)
		return sources{slices.Compact(found.facts), found.input}
	}
	for _, node := range nodes {
		switch {
		case node.Fact != "":
			traced[node] = sources{facts: []string{node.Fact}}
		case node.Formula() != nil:
			traced[node] = trace(node.Formula())
		case node.IsValue && !node.unsure:
			traced[node] = sources{input: node}
		}
	}
	for _, rule := range c.Invariants {
		found := trace(rule.Holds)
		rule.Facts = found.facts
		if len(found.facts) > 0 && found.input != nil {
			c.errorf(found.input.Span, "%s has no definition, so the rule at line %d could never be checked", found.input.Path, rule.Line)
		}
	}
}

func (c *checker) hintFacts(name string) {
	if nearest := diag.Nearest(name[strings.LastIndex(name, ".")+1:], c.factNames()); nearest != "" {
		c.log.Hintf("did you mean %q? The facts are %s", levelEntity+"."+nearest, diag.List(c.factNames(), "and"))
	} else {
		c.log.Hintf("the facts under %s are %s", levelEntity, diag.List(c.factNames(), "and"))
	}
}

func (c *checker) factNames() []string {
	var names []string
	for _, fact := range c.facts {
		names = append(names, fact.Name)
	}
	return names
}
