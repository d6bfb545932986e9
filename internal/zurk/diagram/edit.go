package diagram

import "slices"

// An edit looks at one level of each after, and changes it or drops the pair.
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

// Keep leaves the pairs whose after has the value at the level.
func (s *Store) Keep(r Relation, level int, value int32) Relation {
	return s.edit(r, keep, level, value)
}

// Omit leaves the pairs whose after has any other value at the level.
func (s *Store) Omit(r Relation, level int, value int32) Relation {
	return s.edit(r, omit, level, value)
}

// Put gives every after the value at the level.
func (s *Store) Put(r Relation, level int, value int32) Relation {
	return s.edit(r, put, level, value)
}

// Add adds to every after's value at the level, and drops a pair if the sum is
// not one of the level's values.
func (s *Store) Add(r Relation, level int, amount int32) Relation {
	return s.edit(r, add, level, amount)
}

// Shift adds to every after's value at the level, stopping at either end.
func (s *Store) Shift(r Relation, level int, amount int32) Relation {
	return s.edit(r, shift, level, amount)
}

// Among parts the pairs whose after has one of the values at the level from the rest.
func (s *Store) Among(r Relation, level int, values []int32) (yes, no Relation) {
	switch len(values) {
	case 0:
		return Never, r
	case 1:
		return s.Keep(r, level, values[0]), s.Omit(r, level, values[0])
	}
	row := s.row(level)
	clear(row)
	for _, value := range values {
		row[value] = uint32(Full)
	}
	if !slices.Contains(row, uint32(Empty)) {
		return r, Never
	}
	chosen := int32(s.set(level, row))
	return s.edit(r, keepAll, level, chosen), s.edit(r, omitAll, level, chosen)
}

func (s *Store) edit(r Relation, how edit, level int, operand int32) Relation {
	if r == Never {
		return Never
	}
	at := key{uint32(r), uint32(level), uint32(operand), opEdit + uint32(how)}
	if result, found := s.results.get(at); found {
		return Relation(result)
	}
	top := min(s.level(node(r)), level)
	arcs := s.arcs(r, top)
	for i := range arcs {
		if a := &arcs[i]; top < level {
			a.Rest = s.edit(a.Rest, how, level, operand)
		} else if !s.apply(how, level, &a.To, operand) || a.To < 0 || int(a.To) >= s.widths[level] {
			a.Rest = Never
		}
	}
	return Relation(s.results.put(at, uint32(s.relation(top, arcs))))
}

func (s *Store) apply(how edit, level int, value *int32, operand int32) (kept bool) {
	switch how {
	case keepAll, omitAll:
		return (Set(s.words(node(operand))[*value]) == Full) == (how == keepAll)
	case shift:
		*value = min(max(*value+operand, 0), int32(s.widths[level]-1))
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

// Known gives the value at a level, if all the afters of a relation other than
// Never have the same.
func (s *Store) Known(r Relation, level int) (value int32, known bool) {
	if s.widths[level] == 1 {
		return 0, true
	}
	sole := s.sole(r, level)
	return int32(sole) - 1, sole != 0
}

// sole is the known value plus 1, or 0.
func (s *Store) sole(r Relation, level int) uint32 {
	top := s.level(node(r))
	if top > level {
		return 0
	}
	at := key{a: uint32(r), b: uint32(level), d: opKnown}
	sole, found := s.results.get(at)
	if found {
		return sole
	}
	for i, a := range s.arcs(r, top) {
		own := uint32(a.To) + 1
		if top < level {
			own = s.sole(a.Rest, level)
		}
		if i > 0 && own != sole {
			return s.results.put(at, 0)
		}
		sole = own
	}
	return s.results.put(at, sole)
}
