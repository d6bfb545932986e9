package diagram

import "slices"

// Set is a set of states. Its node has a child for each value of its variable, and
// a variable on which nothing depends is skipped.
type Set uint32

// The sets of no state and of every state.
const (
	Empty Set = iota
	Full
)

// children is a set as seen from a variable at or above its own.
type children struct {
	each []uint32
	// all is every child, if the set skips the variable.
	all Set
}

func (s *Store) children(set Set, variable int) children {
	if s.variable(node(set)) == variable {
		return children{each: s.words(node(set))}
	}
	return children{all: set}
}

func (c children) at(value int) Set {
	if c.each == nil {
		return c.all
	}
	return Set(c.each[value])
}

// set makes the set with these children.
func (s *Store) set(variable int, row []uint32) Set {
	if !slices.ContainsFunc(row, func(child uint32) bool { return child != row[0] }) {
		return Set(row[0])
	}
	return Set(s.intern(variable, row))
}

// Only is the set of the states that agree with one at every variable that is not free.
func (s *Store) Only(state State, free Variables) Set {
	set := Full
	for variable, value := range slices.Backward(state) {
		if free.Has(variable) {
			continue
		}
		row := s.row(variable)
		clear(row)
		row[value] = uint32(set)
		set = s.set(variable, row)
	}
	return set
}

// Has reports whether a state is in a set.
func (s *Store) Has(set Set, state State) bool {
	for set > Full {
		set = Set(s.words(node(set))[state[s.variable(node(set))]])
	}
	return set == Full
}

// Union is the states in either set.
func (s *Store) Union(a, b Set) Set {
	switch a, b = min(a, b), max(a, b); a {
	case Empty, b:
		return b
	case Full:
		return Full
	}
	return s.combine(opUnion, a, b, (*Store).Union)
}

// Intersect is the states in both sets.
func (s *Store) Intersect(a, b Set) Set {
	switch a, b = min(a, b), max(a, b); a {
	case Full, b:
		return b
	case Empty:
		return Empty
	}
	return s.combine(opIntersect, a, b, (*Store).Intersect)
}

// Subtract is the states in a and not in b.
func (s *Store) Subtract(a, b Set) Set {
	if a == Empty || a == b || b == Full {
		return Empty
	} else if b == Empty {
		return a
	}
	return s.combine(opSubtract, a, b, (*Store).Subtract)
}

// combine applies an operation to the children of two sets, value by value.
func (s *Store) combine(op uint32, a, b Set, apply func(*Store, Set, Set) Set) Set {
	at := key{a: uint32(a), b: uint32(b), d: op}
	if result, found := s.results.get(at); found {
		return Set(result)
	}
	variable := min(s.variable(node(a)), s.variable(node(b)))
	left, right, row := s.children(a, variable), s.children(b, variable), s.row(variable)
	// Neighbouring values mostly have the same children.
	var lastLeft, lastRight, result Set
	for value := range row {
		if l, r := left.at(value), right.at(value); l != lastLeft || r != lastRight {
			lastLeft, lastRight, result = l, r, apply(s, l, r)
		}
		row[value] = uint32(result)
	}
	return Set(s.results.put(at, uint32(s.set(variable, row))))
}

// Meets reports whether two sets have a state in common.
func (s *Store) Meets(a, b Set) bool {
	a, b = min(a, b), max(a, b)
	if a <= Full || a == b {
		return a != Empty
	}
	at := key{a: uint32(a), b: uint32(b), d: opMeets}
	if _, apart := s.results.get(at); apart {
		return false
	}
	variable := min(s.variable(node(a)), s.variable(node(b)))
	left, right := s.children(a, variable), s.children(b, variable)
	for value := range s.widths[variable] {
		repeats := value > 0 && left.at(value) == left.at(value-1) && right.at(value) == right.at(value-1)
		if !repeats && s.Meets(left.at(value), right.at(value)) {
			return true
		}
	}
	s.results.put(at, 0)
	return false
}
