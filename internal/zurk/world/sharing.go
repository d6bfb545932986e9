package world

import (
	"slices"

	"playproof/internal/zurk/wdl"
)

// sharing keeps equal pieces of code once. A world is large mostly because it repeats
// itself, as when every command steps the same timer.
type sharing struct {
	names       map[Value]*Term
	tests       map[pieceKey]*Test
	assignments map[pieceKey]*Assignment
}

type operandKey struct {
	argument     int
	term         *Term
	owner, field string
}

type pieceKey struct {
	left, right operandKey
	shift       int
}

// mostShared bounds each table, so that a world that never repeats itself pays little for them.
const mostShared = 1 << 15

func keyOf(left, right Operand, shift int) pieceKey {
	key := func(o Operand) operandKey { return operandKey{o.Argument, o.Term, o.Owner, o.Field} }
	return pieceKey{key(left), key(right), shift}
}

func share[Key comparable, Piece any](table *map[Key]*Piece, key Key, piece Piece) *Piece {
	if known := (*table)[key]; known != nil {
		return known
	} else if *table == nil {
		*table = map[Key]*Piece{}
	}
	kept := new(piece)
	if len(*table) < mostShared {
		(*table)[key] = kept
	}
	return kept
}

func (s *sharing) name(value Value) *Term { return share(&s.names, value, *fixed(value)) }

func (s *sharing) assignment(a Assignment) *Assignment {
	return share(&s.assignments, keyOf(a.Target, a.Source, a.Shift), a)
}

// test shares only plain comparisons. An operand that the compiler made has no Owner,
// and its key does not tell what it means for each object.
func (s *sharing) test(test Test) *Test {
	if test.Kind != wdl.Equal || slices.Contains([]string{test.Left.Owner, test.Right.Owner}, "") {
		return new(test)
	}
	return share(&s.tests, keyOf(test.Left, test.Right, 0), test)
}
