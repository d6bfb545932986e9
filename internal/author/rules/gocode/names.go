package gocode

import (
	"fmt"
	"go/token"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"playproof/internal/author/rules"
)

// names are the Go names of nodes. An entity or an array's element is a struct
// whose fields are its inputs, and all methods are the entity's.
type names struct {
	types, fields, methods map[*rules.Node]string
}

func newNames(design *rules.Design) names {
	n := names{map[*rules.Node]string{}, map[*rules.Node]string{}, map[*rules.Node]string{}}
	global := namespace{"Design": 1, "Violation": 1, "Validate": 1}
	members := map[*rules.Node]namespace{}
	for _, node := range design.Nodes {
		top := node.Top()
		if node == top || node == node.Parent.Element {
			n.types[node] = global.claim(typeName(node))
			members[node] = namespace{"Validate": 1}
		}
		if hasField(node) {
			n.fields[node] = members[holder(node)].claim(memberName(node, holder(node)))
		}
		if node.Element != nil {
			n.methods[node] = members[top].claim("has" + memberName(node, top))
		} else if hasMethod(node) {
			n.methods[node] = members[top].claim(memberName(node, top))
		}
	}
	return n
}

// namespace counts the uses of each name, since "Rise.Width" and "Rise Width"
// are different paths.
type namespace map[string]int

func (n namespace) claim(name string) string {
	n[name]++
	if n[name] > 1 {
		return n.claim(name + "_" + strconv.Itoa(n[name]))
	}
	return name
}

// holder is the struct that a node's field is in.
func holder(node *rules.Node) *rules.Node {
	if len(node.Arrays) == 0 {
		return node.Top()
	}
	return node.Arrays[len(node.Arrays)-1].Element
}

// hasField is true of arrays and inputs. "(= Edge[N-1].End.X)" leaves an input
// too, in the element that has none before it.
func hasField(node *rules.Node) bool {
	if node.Default && len(node.Arrays) > 0 {
		return slices.ContainsFunc(slices.Collect(node.Definition.Names()), mayBeMissing)
	}
	return node.Element != nil || node.IsValue && node.Definition == nil
}

// hasMethod is true of definitions, and of inputs whose index must be checked.
func hasMethod(node *rules.Node) bool {
	return node.Definition != nil || node.IsValue && len(node.Arrays) > 0
}

func typeName(node *rules.Node) string {
	name := identifier(words(node, nil))
	switch {
	case node.Top().Offset != 0:
		return neighbourPrefix(node.Top().Offset) + name
	case node.Parent == node.Top() && node.Parent.Element == node:
		return name + "Element"
	}
	return name
}

func neighbourPrefix(offset int) string {
	prefix := "Next"
	if offset < 0 {
		prefix, offset = "Previous", -offset
	}
	if offset > 1 {
		prefix += fmt.Sprint(offset)
	}
	return prefix
}

func memberName(node, owner *rules.Node) string {
	if below := words(node, owner); len(below) > 0 {
		return identifier(below)
	} else if node.Element != nil {
		return "Elements"
	}
	return "Value"
}

// words lists the words of a node's path below owner.
func words(node, owner *rules.Node) []string {
	if node == owner || node.Parent == nil {
		return nil
	}
	return append(words(node.Parent, owner), strings.Fields(node.Name)...)
}

func identifier(words []string) string {
	var name []rune
	for _, word := range words {
		for i, char := range word {
			if i == 0 {
				char = unicode.ToUpper(char)
			}
			if !unicode.IsMark(char) {
				name = append(name, char)
			}
		}
	}
	if !token.IsExported(string(name)) {
		return "X" + string(name)
	}
	return string(name)
}

// counters names the indexes of arrays nested to a depth.
func counters(depth int) []string {
	return []string{"i", "j", "k", "l"}[:depth:depth]
}
