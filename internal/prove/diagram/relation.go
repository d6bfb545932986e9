package diagram

import (
	"cmp"
	"slices"
)

// Relation is a set of pairs of states, a before and an after. Its node is a
// list of arcs, and a variable that it neither reads nor changes is skipped.
type Relation uint32

// Never relates nothing, and Same relates every state to itself.
const (
	Never Relation = iota
	Same
)

// Arc takes a variable from one value to another, if the variables below go by Rest.
type Arc struct {
	From, To int32
	Rest     Relation
}

const arcWords = 3

func arcAt(words []uint32) Arc { return Arc{int32(words[0]), int32(words[1]), Relation(words[2])} }

func (a Arc) stays() bool { return a.From == a.To }

func (a Arc) changes() bool { return a.From != a.To }

func compareArcs(a, b Arc) int {
	if a.From != b.From {
		return cmp.Compare(a.From, b.From)
	}
	return cmp.Compare(a.To, b.To)
}

// arcs returns a new list of a relation's arcs, as seen from a variable at or above
// its own.
func (s *Store) arcs(r Relation, variable int) []Arc {
	if s.variable(node(r)) > variable {
		arcs := make([]Arc, len(s.values[variable]))
		for i, value := range s.values[variable] {
			arcs[i] = Arc{value, value, r}
		}
		return arcs
	}
	words := s.words(node(r))
	arcs := make([]Arc, len(words)/arcWords)
	for i := range arcs {
		arcs[i] = arcAt(words[i*arcWords:])
	}
	return arcs
}

// Top gives the variable and arcs of a relation other than Never and Same.
func (s *Store) Top(r Relation) (variable int, arcs []Arc) {
	variable = s.variable(node(r))
	return variable, s.arcs(r, variable)
}

// relation makes the relation with these arcs, in any order.
func (s *Store) relation(variable int, arcs []Arc) Relation {
	s.Work(len(arcs))
	arcs = slices.DeleteFunc(arcs, func(a Arc) bool { return a.Rest == Never || !s.possible[variable][a.From] })
	if len(arcs) == 0 {
		return Never
	}
	if !slices.IsSortedFunc(arcs, compareArcs) {
		slices.SortFunc(arcs, compareArcs)
	}
	merged := arcs[:1]
	for _, next := range arcs[1:] {
		if last := &merged[len(merged)-1]; compareArcs(*last, next) == 0 {
			last.Rest = s.Either(last.Rest, next.Rest)
		} else {
			merged = append(merged, next)
		}
	}
	matters := func(a Arc) bool { return !a.stays() || a.Rest != merged[0].Rest }
	if len(merged) == len(s.values[variable]) && !slices.ContainsFunc(merged, matters) {
		return merged[0].Rest
	}
	words := make([]uint32, 0, len(merged)*arcWords)
	for _, a := range merged {
		words = append(words, uint32(a.From), uint32(a.To), uint32(a.Rest))
	}
	return Relation(s.intern(variable, words))
}

// Either is the pairs in either relation.
func (s *Store) Either(a, b Relation) Relation {
	a, b = min(a, b), max(a, b)
	if a == Never || a == b {
		return b
	}
	at := key{a: uint32(a), b: uint32(b), d: opEither}
	if result, found := s.results.get(at); found {
		return Relation(result)
	}
	variable := min(s.variable(node(a)), s.variable(node(b)))
	left, right := s.arcs(a, variable), s.arcs(b, variable)
	arcs := make([]Arc, 0, len(left)+len(right))
	for len(left) > 0 && len(right) > 0 {
		if compareArcs(left[0], right[0]) > 0 {
			left, right = right, left
		}
		arcs, left = append(arcs, left[0]), left[1:]
	}
	either := s.relation(variable, append(append(arcs, left...), right...))
	return Relation(s.results.put(at, uint32(either)))
}

// Without is the pairs in a and not in b.
func (s *Store) Without(a, b Relation) Relation {
	if a == Never || a == b {
		return Never
	} else if b == Never {
		return a
	}
	at := key{a: uint32(a), b: uint32(b), d: opWithout}
	if result, found := s.results.get(at); found {
		return Relation(result)
	}
	variable := min(s.variable(node(a)), s.variable(node(b)))
	arcs, others := s.arcs(a, variable), s.arcs(b, variable)
	for i := range arcs {
		if twin, found := slices.BinarySearchFunc(others, arcs[i], compareArcs); found {
			arcs[i].Rest = s.Without(arcs[i].Rest, others[twin].Rest)
		}
	}
	return Relation(s.results.put(at, uint32(s.relation(variable, arcs))))
}

// Reverse swaps each before with its after.
func (s *Store) Reverse(r Relation) Relation {
	if r <= Same {
		return r
	}
	at := key{a: uint32(r), d: opReverse}
	if result, found := s.results.get(at); found {
		return Relation(result)
	}
	variable := s.variable(node(r))
	arcs := s.arcs(r, variable)
	for i, a := range arcs {
		arcs[i] = Arc{a.To, a.From, s.Reverse(a.Rest)}
	}
	return Relation(s.results.put(at, uint32(s.relation(variable, arcs))))
}

// Domain is the set of befores.
func (s *Store) Domain(r Relation) Set {
	if r <= Same {
		return Set(r)
	}
	at := key{a: uint32(r), d: opDomain}
	if result, found := s.results.get(at); found {
		return Set(result)
	}
	variable := s.variable(node(r))
	row := s.row(variable)
	clear(row)
	for _, a := range s.arcs(r, variable) {
		row[a.From] = uint32(s.Union(Set(row[a.From]), s.Domain(a.Rest)))
	}
	return Set(s.results.put(at, uint32(s.set(variable, row))))
}

// Visit shows each node of some relations once. It gives away the list of arcs.
func (s *Store) Visit(relations []Relation, see func(variable int, arcs []Arc)) {
	seen := map[Relation]bool{Never: true, Same: true}
	var visit func(Relation)
	visit = func(r Relation) {
		if seen[r] {
			return
		}
		seen[r] = true
		variable, arcs := s.Top(r)
		s.Work(len(arcs))
		for _, a := range arcs {
			visit(a.Rest)
		}
		see(variable, arcs)
	}
	for _, r := range relations {
		visit(r)
	}
}
