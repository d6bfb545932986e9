package diagram

import "slices"

// An edit looks at one variable of each after, and changes it or drops the pair.
// Edits turn Same, step by step, into the relation of a program.
type edit uint32

const (
	keep edit = iota
	omit
	put
	add
	shift
	keepAll
	omitAll
)

// Keep leaves the pairs whose after has the value at the variable.
func (s *Store) Keep(r Relation, variable int, value int32) Relation {
	return s.edit(r, keep, variable, value)
}

// Omit leaves the pairs whose after has any other value at the variable.
func (s *Store) Omit(r Relation, variable int, value int32) Relation {
	return s.edit(r, omit, variable, value)
}

// Put gives every after the value at the variable.
func (s *Store) Put(r Relation, variable int, value int32) Relation {
	return s.edit(r, put, variable, value)
}

// Add adds to every after's value at the variable, and drops a pair if the sum is
// not one of the variable's values.
func (s *Store) Add(r Relation, variable int, amount int32) Relation {
	return s.edit(r, add, variable, amount)
}

// Shift adds to every after's value at the variable, stopping at either end.
func (s *Store) Shift(r Relation, variable int, amount int32) Relation {
	return s.edit(r, shift, variable, amount)
}

// Among parts the pairs whose after has one of the values at the variable from the rest.
func (s *Store) Among(r Relation, variable int, values []int32) (yes, no Relation) {
	switch len(values) {
	case 0:
		return Never, r
	case 1:
		return s.Keep(r, variable, values[0]), s.Omit(r, variable, values[0])
	}
	row := s.row(variable)
	clear(row)
	for _, value := range values {
		row[value] = uint32(Full)
	}
	if !slices.Contains(row, uint32(Empty)) {
		return r, Never
	}
	chosen := int32(s.set(variable, row))
	return s.edit(r, keepAll, variable, chosen), s.edit(r, omitAll, variable, chosen)
}

func (s *Store) edit(r Relation, how edit, variable int, operand int32) Relation {
	if r == Never {
		return Never
	}
	at := key{uint32(r), uint32(variable), uint32(operand), opEdit + uint32(how)}
	if result, found := s.results.get(at); found {
		return Relation(result)
	}
	top := min(s.variable(node(r)), variable)
	arcs := s.arcs(r, top)
	for i := range arcs {
		if a := &arcs[i]; top < variable {
			a.Rest = s.edit(a.Rest, how, variable, operand)
		} else if !s.apply(how, variable, &a.To, operand) || a.To < 0 || int(a.To) >= s.widths[variable] {
			a.Rest = Never
		}
	}
	return Relation(s.results.put(at, uint32(s.relation(top, arcs))))
}

func (s *Store) apply(how edit, variable int, value *int32, operand int32) (kept bool) {
	switch how {
	case keepAll, omitAll:
		return (Set(s.words(node(operand))[*value]) == Full) == (how == keepAll)
	case shift:
		*value = min(max(*value+operand, 0), int32(s.widths[variable]-1))
	case keep:
		return *value == operand
	case omit:
		return *value != operand
	case put:
		*value = operand
	case add:
		*value += operand
	}
	return true
}

// Known gives the value at a variable, if all the afters of a relation other than
// Never have the same.
func (s *Store) Known(r Relation, variable int) (value int32, known bool) {
	if s.widths[variable] == 1 {
		return 0, true
	}
	sole := s.sole(r, variable)
	return int32(sole) - 1, sole != 0
}

// sole is the known value plus 1, or 0.
func (s *Store) sole(r Relation, variable int) uint32 {
	top := s.variable(node(r))
	if top > variable {
		return 0
	}
	at := key{a: uint32(r), b: uint32(variable), d: opKnown}
	sole, found := s.results.get(at)
	if found {
		return sole
	}
	for i, a := range s.arcs(r, top) {
		own := uint32(a.To) + 1
		if top < variable {
			own = s.sole(a.Rest, variable)
		}
		if i > 0 && own != sole {
			return s.results.put(at, 0)
		}
		sole = own
	}
	return s.results.put(at, sole)
}
