package gocode

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/author/rules"
)

// code is a Go expression that knows how tightly it binds.
type code struct {
	text  string
	level int
}

const (
	orLevel = iota
	andLevel
	comparisonLevel
	sumLevel
	productLevel
	unaryLevel
	atomLevel
)

// within brackets the code if it binds more loosely than its place needs.
func (c code) within(level int) string {
	if c.level < level {
		return "(" + c.text + ")"
	}
	return c.text
}

func call(function string, args ...string) code {
	return code{function + "(" + strings.Join(args, ", ") + ")", atomLevel}
}

var (
	infixes = map[rules.Op]code{
		rules.Or: {"||", orLevel}, rules.And: {"&&", andLevel},
		rules.Equal: {"==", comparisonLevel}, rules.Unequal: {"!=", comparisonLevel},
		rules.Less: {"<", comparisonLevel}, rules.AtMost: {"<=", comparisonLevel},
		rules.Greater: {">", comparisonLevel}, rules.AtLeast: {">=", comparisonLevel},
		rules.Add: {"+", sumLevel}, rules.Subtract: {"-", sumLevel}, rules.Multiply: {"*", productLevel},
	}
	functions = map[rules.Op]string{
		rules.Abs: "math.Abs", rules.Floor: "math.Floor", rules.Ceil: "math.Ceil", rules.Min: "min", rules.Max: "max",
		rules.Divide: "divide", rules.Equal: "near", rules.Unequal: "apart",
	}
	opposites = map[rules.Op]rules.Op{
		rules.And: rules.Or, rules.Or: rules.And, rules.Equal: rules.Unequal, rules.Unequal: rules.Equal,
		rules.Less: rules.AtLeast, rules.AtLeast: rules.Less, rules.Greater: rules.AtMost, rules.AtMost: rules.Greater,
	}
)

func (g *generator) expr(e *rules.Expr) code {
	switch e.Op {
	case rules.Number:
		return literal(e)
	case rules.True, rules.False:
		return code{string(e.Op), atomLevel}
	case rules.Counter:
		return call("float64", counters(e.Depth + 1)[e.Depth])
	case rules.Name:
		return g.name(e)
	case rules.Negate:
		return code{"-" + g.expr(e.Args[0]).within(atomLevel), unaryLevel}
	case rules.Not:
		return code{"!" + g.expr(e.Args[0]).within(atomLevel), unaryLevel}
	}
	var args []string
	if function, isCall := functions[e.Op]; e.Op == rules.Clamp || isCall && !e.Args[0].IsTruth() {
		for _, arg := range e.Args {
			args = append(args, g.expr(arg).text)
		}
		if e.Op == rules.Clamp {
			return call("min", call("max", args[:2]...).text, args[2])
		}
		return call(function, args...)
	}
	return infix(e.Op, e.Args, g.expr)
}

func infix(op rules.Op, operands []*rules.Expr, compile func(*rules.Expr) code) code {
	operator := infixes[op]
	texts := []string{compile(operands[0]).within(operator.level)}
	for _, operand := range operands[1:] {
		texts = append(texts, compile(operand).within(operator.level+1))
	}
	return code{strings.Join(texts, " "+operator.text+" "), operator.level}
}

func literal(e *rules.Expr) code {
	nearest, _ := e.Number.Float64()
	text := strconv.FormatFloat(nearest, 'g', -1, 64)
	if nearest < 0 {
		return code{text, unaryLevel}
	}
	return code{text, atomLevel}
}

// negation is true where a condition is known to fail. It turns comparisons
// round, rather than negating them, so that NaN breaks no rule.
func (g *generator) negation(e *rules.Expr) code {
	switch {
	case e.Op == rules.Not:
		return g.expr(e.Args[0])
	case e.Op == rules.And || e.Op == rules.Or:
		return infix(opposites[e.Op], e.Args, g.negation)
	case e.Op.Compares():
		return g.expr(&rules.Expr{Op: opposites[e.Op], Args: e.Args})
	}
	return g.expr(&rules.Expr{Op: rules.Not, Args: []*rules.Expr{e}})
}

func (g *generator) name(e *rules.Expr) code {
	if !hasMethod(e.Node) {
		return code{g.field(e.Node), atomLevel}
	}
	var args []string
	if g.outward[e.Node] {
		args = append(args, "d")
	}
	return call(g.receiver(e.Node)+"."+g.names.methods[e.Node], append(args, g.indexes(e)...)...)
}

func (g *generator) receiver(node *rules.Node) string {
	if node.Top() == g.entity {
		return "e"
	}
	return "d." + g.names.types[node.Top()]
}

// field is a node's field in the current element of each array that it is in.
func (g *generator) field(node *rules.Node) string {
	text := g.receiver(node)
	for depth, index := range counters(len(node.Arrays)) {
		text += "." + g.names.fields[node.Arrays[depth]] + "[" + index + "]"
	}
	return text + "." + g.names.fields[node]
}

func (g *generator) indexes(name *rules.Expr) []string {
	var indexes []string
	for _, index := range name.Args {
		switch offset, isOffset := index.Offset(); {
		case index.Op == rules.Counter:
			indexes = append(indexes, counters(index.Depth + 1)[index.Depth])
		case isOffset:
			depth := index.Args[0].Depth
			indexes = append(indexes, fmt.Sprintf("%s%+d", counters(depth + 1)[depth], offset))
		default:
			indexes = append(indexes, call("index", g.expr(index).text).text)
		}
	}
	return indexes
}

// has tests that the element which a node is in exists.
func (g *generator) has(node *rules.Node, indexes []string) string {
	depth := len(node.Arrays)
	return call(g.receiver(node)+"."+g.names.methods[node.Arrays[depth-1]], indexes[:depth]...).text
}

// existence lists the tests that every element named in an expression exists.
func (g *generator) existence(e *rules.Expr) []string {
	var tests []string
	for name := range e.Names() {
		if len(name.Args) == 0 {
			continue
		}
		if test := g.has(name.Node, g.indexes(name)); !slices.Contains(tests, test) {
			tests = append(tests, test)
		}
	}
	return tests
}

// mayBeMissing reports whether a name is of an element other than the current one.
func mayBeMissing(name *rules.Expr) bool {
	return slices.ContainsFunc(name.Args, func(index *rules.Expr) bool { return index.Op != rules.Counter })
}
