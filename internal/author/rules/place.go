package rules

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"playproof/internal/format/diag"
)

// Place is one value: a node, with an index for each array that it is in.
type Place struct {
	*Node
	at indexes
}

type indexes [maxArrayDepth]int32

// String is the full path, with its indexes.
func (p Place) String() string {
	path := p.Path
	for depth := range p.Arrays {
		path = strings.Replace(path, "[N]", "["+strconv.Itoa(int(p.at[depth]))+"]", 1)
	}
	return path
}

// sibling is another node in the same elements, as far as it is in them.
func (p Place) sibling(node *Node) Place {
	clear(p.at[len(node.Arrays):])
	return Place{node, p.at}
}

var errPathTooLong = fmt.Errorf("this path is too long: the limit is %s", diag.Count(maxPathLength, "byte"))

// Find returns the value at a full path, such as Surface.Edge[0].End.X.
func (d *Design) Find(text string) (Place, error) {
	if len(text) > maxPathLength {
		return Place{}, errPathTooLong
	}
	log := diag.NewLog(diag.NewSource("", ""))
	p := newParser(log, diag.Word{Text: text})
	steps := p.path()
	p.expectEnd()
	if p.failed {
		return Place{}, fmt.Errorf("%q is not a path: %s", text, log.Problems()[0].Sentence())
	}
	place := Place{Node: d.root}
	for _, next := range steps {
		place.Node = descend(place.Node, next)
		if place.Node == nil {
			return Place{}, d.unknownPath(text)
		}
		if place.isElement() {
			index, ok := constantIndex(next.index)
			if !ok {
				return Place{}, fmt.Errorf("%s is an array, so its index is a whole number from 0", place.Parent.Path)
			}
			place.at[len(place.Arrays)-1] = int32(index)
		}
	}
	if !place.IsValue {
		return Place{}, fmt.Errorf("%s is not a value; %s", place, d.valuesHint(place.Node))
	}
	return place, nil
}

func descend(parent *Node, next step) *Node {
	node := parent.children[fold(next.name)]
	if node == nil || next.index == nil {
		return node
	} else if node.Element != nil {
		return node.Element
	}
	if offset, isOffset := next.index.Offset(); !isOffset || node.entity == nil {
		return nil
	} else if offset != 0 {
		return parent.children[fold(neighbourName(node.Name, offset))]
	}
	return node
}

func constantIndex(index *Expr) (int, bool) {
	if index.Op != Number {
		return 0, false
	}
	return wholeNumber(index.Number)
}

func (d *Design) unknownPath(text string) error {
	message := fmt.Sprintf("%s has no value %q", d.Source.Name, text)
	if nearest := nearestPath(text, []string{""}, d.valuePaths(d.root)); nearest != "" {
		message += fmt.Sprintf("; did you mean %q?", nearest)
	}
	return errors.New(message)
}

// Inputs are the values given to a design.
type Inputs map[Place]Value

// Set gives an input its value.
func (in Inputs) Set(place Place, value Value) error {
	_, again := in[place]
	switch {
	case place.Definition != nil && !place.Default:
		return fmt.Errorf("%s is not an input: line %d defines it", place, place.Definition.Line)
	case again:
		return fmt.Errorf("%s is set twice", place)
	case place.Truth && value.Number != nil:
		return fmt.Errorf("%s is a truth: set it to true or false", place)
	case !place.Truth && value.Number == nil:
		return fmt.Errorf("%s is a number, not a truth", place)
	}
	in[place] = value
	return nil
}
