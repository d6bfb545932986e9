package world

import "playproof/internal/games/zurk/wdl"

// sharing keeps equal pieces of code once. A world is large mostly because it repeats
// itself, as when every command steps the same timer.
type sharing struct {
	names       map[Value]*Term
	operands    map[operandKey]*Operand
	tests       map[testKey]*Test
	assignments map[Assignment]*Operation
}

type operandKey struct {
	argument     int
	term         *Term
	owner, field string
}

type testKey struct {
	kind        wdl.TestKind
	left, right *Operand
	negated     *Test
}

// mostShared bounds each table, so that a world that never repeats itself pays little for them.
const mostShared = 1 << 15

func share[Key comparable, Piece any](table *map[Key]*Piece, key Key, piece Piece) *Piece {
	if known := (*table)[key]; known != nil {
		return known
	} else if *table == nil || len(*table) == mostShared {
		*table = map[Key]*Piece{}
	}
	(*table)[key] = new(piece)
	return (*table)[key]
}

func (s *sharing) name(value Value) *Term { return share(&s.names, value, *fixed(value)) }

func (s *sharing) operand(o Operand) *Operand {
	return share(&s.operands, operandKey{o.Argument, o.Term, o.Owner, o.Field}, o)
}

func (s *sharing) test(t Test) *Test {
	key := testKey{kind: t.Kind, left: t.Left, right: t.Right}
	if t.Kind == wdl.Not {
		key.negated = t.Parts[0]
	} else if len(t.Parts) > 0 {
		return new(t)
	}
	return share(&s.tests, key, t)
}

func (s *sharing) assignment(target, source Operand, shift int) *Operation {
	a := Assignment{s.operand(target), s.operand(source), shift}
	return share(&s.assignments, a, Operation{Assignment: a})
}
