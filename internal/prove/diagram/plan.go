package diagram

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// plan says which steps to take at one variable, and which to leave to those below.
// Every relation given to a plan is taken by it or by the plans below.
type plan struct {
	id       uint32
	variable int
	// leaving lists, by value, the moves of this variable. It is nil if there are none.
	leaving [][]move
	// below is the plan for each child. It is nil at the leaves.
	below []*plan
}

// move is an arc to follow.
type move struct {
	Arc
	// onlyTests means that the arc's rest changes nothing.
	onlyTests bool
}

// mostPlans bounds the plans that sinking makes for a variable, since results found
// under one plan are of no use under another.
const mostPlans = 64

type planner struct {
	*Store
	// plans holds each variable's plans, by their relations.
	plans []map[string]*plan
	count uint32
}

// plan gives each relation to the highest variable that it touches. But if most
// relations only look at a variable, as when every command checks for a win, then
// that variable would have all the work. Their arcs that keep its value are then
// sunk: left to the plan of the child with that value. So they are if one relation
// keeps most values, since the variables below would be far from closed without it.
func (p *planner) plan(variable int, relations []Relation) *plan {
	relations = slices.DeleteFunc(relations, func(r Relation) bool { return r <= Same })
	slices.Sort(relations)
	relations = slices.Compact(relations)
	name := nameOf(relations)
	p.Work(len(relations))
	if made := p.plans[variable][name]; made != nil {
		return made
	}
	p.count++
	made := &plan{id: p.count, variable: variable}
	if p.plans[variable] == nil {
		p.plans[variable] = map[string]*plan{}
	}
	p.plans[variable][name] = made
	if variable < len(p.widths) {
		const bytesPerValue = 32
		p.Reserve(len(name) + p.widths[variable]*bytesPerValue)
		p.fill(made, relations)
	}
	return made
}

func nameOf(relations []Relation) string {
	name := make([]byte, 0, len(relations)*wordBytes)
	for _, r := range relations {
		name = binary.LittleEndian.AppendUint32(name, uint32(r))
	}
	return string(name)
}

func (p *planner) fill(made *plan, relations []Relation) {
	var own []Arc
	var lower []Relation
	lookers, mostKept := 0, 0
	for _, r := range relations {
		if p.variable(node(r)) > made.variable {
			lower = append(lower, r)
			continue
		}
		arcs := p.arcs(r, made.variable)
		const bytesPerArc = 4 * arcWords * wordBytes
		p.Reserve(len(arcs) * bytesPerArc)
		own = append(own, arcs...)
		if kept := len(slices.DeleteFunc(arcs, Arc.changes)); kept > 0 {
			lookers, mostKept = lookers+1, max(mostKept, kept)
		}
	}
	sunk := make([][]Relation, p.widths[made.variable])
	keepsMost := mostKept > max(2, len(p.values[made.variable])/2)
	if (lookers > len(lower) || keepsMost) && len(p.plans[made.variable+1]) < mostPlans {
		for _, a := range own {
			if a.stays() {
				sunk[a.From] = append(sunk[a.From], a.Rest)
			}
		}
		own = slices.DeleteFunc(own, Arc.stays)
	}
	made.leaving = p.moves(made.variable, own)
	for value, rests := range sunk {
		if value > 0 && slices.Equal(rests, sunk[value-1]) {
			made.below = append(made.below, made.below[value-1])
		} else {
			made.below = append(made.below, p.plan(made.variable+1, slices.Concat(lower, rests)))
		}
	}
}

// moves sorts arcs by the value that they leave, and joins those with the same
// ends wherever the whole is no larger than its parts.
func (p *planner) moves(variable int, arcs []Arc) [][]move {
	if len(arcs) == 0 {
		return nil
	}
	p.Work(len(arcs))
	slices.SortFunc(arcs, func(a, b Arc) int { return cmp.Or(compareArcs(a, b), cmp.Compare(a.Rest, b.Rest)) })
	joined := arcs[:1]
	for _, a := range arcs[1:] {
		if last := &joined[len(joined)-1]; compareArcs(*last, a) == 0 {
			if both, compact := p.join(last.Rest, a.Rest); compact {
				last.Rest = both
				continue
			}
		}
		joined = append(joined, a)
	}
	leaving := make([][]move, p.widths[variable])
	for _, a := range joined {
		leaving[a.From] = append(leaving[a.From], move{a, p.onlyTests(a.Rest)})
	}
	return leaving
}

// join is Either, and reports whether the whole is no larger than its parts.
func (s *Store) join(a, b Relation) (both Relation, compact bool) {
	both = s.Either(a, b)
	return both, s.size(both) <= s.size(a)+s.size(b)
}

// Merge gives fewer relations with the same pairs, and no more nodes.
func (s *Store) Merge(relations []Relation) []Relation {
	if len(relations) <= 1 {
		return slices.DeleteFunc(slices.Clone(relations), func(r Relation) bool { return r == Never })
	}
	left, right := s.Merge(relations[:len(relations)/2]), s.Merge(relations[len(relations)/2:])
	if len(left) == 0 || len(right) == 0 {
		return append(left, right...)
	}
	if both, compact := s.join(left[len(left)-1], right[0]); compact {
		left[len(left)-1], right = both, right[1:]
	}
	return append(left, right...)
}

// size counts a relation's nodes.
func (s *Store) size(r Relation) uint32 {
	at := key{a: uint32(r), d: opSize}
	size, found := s.results.get(at)
	if found {
		return size
	}
	s.Visit([]Relation{r}, func(int, []Arc) { size++ })
	return s.results.put(at, size)
}

// onlyTests reports whether every after of a relation is its before.
func (s *Store) onlyTests(r Relation) bool {
	if r <= Same {
		return true
	}
	at := key{a: uint32(r), d: opOnlyTests}
	if _, found := s.results.get(at); found {
		return true
	}
	for _, a := range s.arcs(r, s.variable(node(r))) {
		if !a.stays() || !s.onlyTests(a.Rest) {
			return false
		}
	}
	s.results.put(at, 0)
	return true
}
