package diagram

import (
	"slices"
	"sort"
)

// Image is the states that one step of a relation leads to from a set.
func (s *Store) Image(from Set, r Relation) Set { return s.follow(opImage, from, r) }

// Preimage is the states from which one step of a relation leads into a set.
func (s *Store) Preimage(r Relation, into Set) Set { return s.follow(opPreimage, into, r) }

func (s *Store) follow(op uint32, set Set, r Relation) Set {
	if set == Empty || r == Never {
		return Empty
	} else if r == Same {
		return set
	}
	at := key{a: uint32(set), b: uint32(r), d: op}
	if result, found := s.results.get(at); found {
		return Set(result)
	}
	variable := min(s.variable(node(set)), s.variable(node(r)))
	children, row := s.children(set, variable), s.row(variable)
	clear(row)
	var lastChild, result Set
	var lastRest Relation
	for _, a := range s.arcs(r, variable) {
		if op == opPreimage {
			a.From, a.To = a.To, a.From
		}
		if child := children.at(int(a.From)); child != lastChild || a.Rest != lastRest {
			lastChild, lastRest, result = child, a.Rest, s.follow(op, child, a.Rest)
		}
		row[a.To] = uint32(s.Union(Set(row[a.To]), result))
	}
	return Set(s.results.put(at, uint32(s.set(variable, row))))
}

// Crossing finds a state of one set from which a step of a relation leads into
// another. It makes no nodes.
func (s *Store) Crossing(from Set, r Relation, into Set, ideal State) (before State, found bool) {
	before = slices.Clone(ideal)
	return before, s.crosses(from, r, into, before)
}

// crosses leaves the state as it is, at each variable where it can.
func (s *Store) crosses(from Set, r Relation, into Set, state State) bool {
	variable := min(s.variable(node(from)), s.variable(node(r)), s.variable(node(into)))
	if from == Empty || r == Never || into == Empty {
		return false
	} else if variable == len(s.widths) {
		return true
	}
	at := key{uint32(from), uint32(r), uint32(into), opCrosses}
	if _, apart := s.results.get(at); apart {
		return false
	}
	sources, targets, arcs := s.children(from, variable), s.children(into, variable), s.arcs(r, variable)
	s.Work(len(arcs) / 8)
	// Neighbouring values mostly have the same children.
	var last key
	for _, ideal := range [...]bool{true, false} {
		for _, a := range arcs {
			source, target := sources.at(int(a.From)), targets.at(int(a.To))
			below := key{a: uint32(source), b: uint32(a.Rest), c: uint32(target)}
			if (a.From == state[variable]) != ideal || below == last || source == Empty {
				continue
			}
			last = below
			if s.crosses(source, a.Rest, target, state) {
				state[variable] = a.From
				return true
			}
		}
	}
	s.results.put(at, 0)
	return false
}

// Compose is a step of one relation followed by a step of another.
func (s *Store) Compose(first, second Relation) Relation {
	if first == Never || second == Same {
		return first
	} else if second == Never || first == Same {
		return second
	}
	at := key{a: uint32(first), b: uint32(second), d: opCompose}
	if result, found := s.results.get(at); found {
		return Relation(result)
	}
	variable := min(s.variable(node(first)), s.variable(node(second)))
	var arcs, later []Arc
	if s.variable(node(second)) == variable {
		later = s.arcs(second, variable)
	}
	for _, a := range s.arcs(first, variable) {
		if later == nil {
			arcs = append(arcs, Arc{a.From, a.To, s.Compose(a.Rest, second)})
		}
		for i := sort.Search(len(later), func(i int) bool { return later[i].From >= a.To }); i < len(later) && later[i].From == a.To; i++ {
			arcs = append(arcs, Arc{a.From, later[i].To, s.Compose(a.Rest, later[i].Rest)})
		}
	}
	return Relation(s.results.put(at, uint32(s.relation(variable, arcs))))
}

// Restrict leaves the pairs whose before is in a set.
func (s *Store) Restrict(r Relation, befores Set) Relation {
	if r == Never || befores == Empty {
		return Never
	} else if befores == Full {
		return r
	}
	at := key{a: uint32(r), b: uint32(befores), d: opRestrict}
	if result, found := s.results.get(at); found {
		return Relation(result)
	}
	variable := min(s.variable(node(r)), s.variable(node(befores)))
	arcs, children := s.arcs(r, variable), s.children(befores, variable)
	for i, a := range arcs {
		arcs[i].Rest = s.Restrict(a.Rest, children.at(int(a.From)))
	}
	return Relation(s.results.put(at, uint32(s.relation(variable, arcs))))
}
