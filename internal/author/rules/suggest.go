package rules

import (
	"slices"
	"strings"

	"playproof/internal/format/diag"
)

func (b *binder) reportName(written *Expr, notValue *Node) {
	text := b.textAt(written.Span)
	if notValue != nil {
		if b.errorf(written.Span, "%s is not a value, but %s uses it as one", notValue.Path, b.node.Path) {
			b.log.Hintf("%s", b.valuesHint(notValue))
		}
	} else if b.errorf(written.Span, "undefined name %q in %s", text, b.node.Path) {
		b.suggestPath(text)
	}
}

func (b *binder) suggestPath(text string) {
	prefixes := []string{""}
	for _, scope := range b.scopes {
		if scope != b.root && len(scope.children) > 0 {
			prefixes = append(prefixes, scope.Path+".")
		}
	}
	if !b.affordsSearch(text, len(prefixes)*len(b.Nodes)) {
		return
	}
	others := slices.DeleteFunc(b.valuePaths(b.root), func(path string) bool { return path == b.node.Path })
	if nearest := nearestPath(text, prefixes, others); nearest != "" {
		b.log.Hintf("did you mean %q?", nearest)
	} else if b.intent {
		b.hintFacts(text)
	}
}

// affordsSearch rations hints, so that a large file full of faults is quick too.
func (c *checker) affordsSearch(name string, choices int) bool {
	const overhead, mostEffort = 10, 100_000_000
	c.effort += (len(name) + overhead) * (len(name) + overhead) * choices
	return c.effort <= mostEffort
}

// nearestPath returns the path that name most likely means: one of which it
// leaves out steps, or else one spelt almost alike under one of the prefixes.
func nearestPath(name string, prefixes, paths []string) string {
	typed := strings.Split(fold(name), ".")
	if i := slices.IndexFunc(paths, func(path string) bool { return shortens(typed, fold(path)) }); i >= 0 {
		return paths[i]
	}
	for _, prefix := range prefixes {
		var rests []string
		for _, each := range paths {
			if rest, found := strings.CutPrefix(each, prefix); found {
				rests = append(rests, rest)
			}
		}
		if nearest := diag.Nearest(name, rests); nearest != "" {
			return prefix + nearest
		}
	}
	return ""
}

// shortens reports whether a path ends as typed does, and has its steps in order.
func shortens(typed []string, path string) bool {
	if !strings.HasSuffix(path, "."+typed[len(typed)-1]) {
		return false
	}
	for name := range strings.SplitSeq(path, ".") {
		if len(typed) > 0 && strings.TrimSuffix(name, "[n]") == typed[0] {
			typed = typed[1:]
		}
	}
	return len(typed) == 0
}

// valuesHint says what to write in place of a node that is no value.
func (d *Design) valuesHint(node *Node) string {
	const few = 6
	paths := d.valuePaths(node)
	if len(paths) == 0 {
		return "it has no values"
	} else if len(paths) > few {
		return "use one of its values, such as " + paths[0]
	}
	return "use " + diag.List(paths, "or")
}

func (d *Design) textAt(at diag.Span) string {
	var text []rune
	column := 0
	for _, char := range d.Source.Lines[at.Line-1] {
		column++
		if column >= at.Column+at.Length {
			break
		} else if column >= at.Column {
			text = append(text, char)
		}
	}
	return string(text)
}
