package world

// sharing keeps equal pieces of code once. A world is large mostly because it repeats
// itself, as when every command steps the same timer.
type sharing struct {
	names       map[Value]*Term
	operands    map[operandKey]*Operand
	assignments map[assignmentKey]*Assignment
}

type operandKey struct {
	argument     int
	term         *Term
	owner, field string
}

type assignmentKey struct {
	target, source operandKey
	shift          int
}

// mostShared bounds each table, so that a world that never repeats itself pays little for them.
const mostShared = 1 << 15

func keyOf(o Operand) operandKey { return operandKey{o.Argument, o.Term, o.Owner, o.Field} }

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
	return share(&s.assignments, assignmentKey{keyOf(a.Target), keyOf(a.Source), a.Shift}, a)
}

func (s *sharing) operand(o Operand) *Operand { return share(&s.operands, keyOf(o), o) }
