package planner

import (
	"encoding/binary"
	"slices"

	"playproof/internal/games/zurk/prove/symbolic"
	"playproof/internal/prove/diagram"
)

// relaxation is a game in which a variable keeps every value that it has ever had (the
// delete relaxation). What cannot be done there cannot be done at all, and the length
// of a plan there is Hoffmann and Nebel's FF heuristic. It is a set of rules "a and b
// give head" over facts, read off the relations and no larger than they are.
type relaxation struct {
	*allocation
	// The first facts are the atoms: offsets[variable]+value.
	offsets []int32
	facts   int32
	rules   []rule
	// holding has, for each relation, the fact that it can be followed, and
	// conditions the fact that a variable has one of some values.
	holding    map[diagram.Relation]int32
	conditions map[string]int32
	pairs      map[[2]int32]int32
}

// rule costs one if its head is an atom, and nothing otherwise.
type rule struct{ a, b, head int32 }

// always is the fact after the atoms, and the goal is the next.
func (x *relaxation) always() int32 { return x.offsets[len(x.offsets)-1] }
func (x *relaxation) goal() int32   { return x.always() + 1 }

func newRelaxation(memory *allocation, effects []diagram.Relation, goal symbolic.Goal) *relaxation {
	x := &relaxation{allocation: memory, offsets: []int32{0}, conditions: map[string]int32{}, pairs: map[[2]int32]int32{}}
	for variable, width := range x.store.Widths() {
		x.offsets = append(x.offsets, x.offsets[variable]+int32(width))
	}
	x.facts, x.holding = x.goal()+1, map[diagram.Relation]int32{diagram.Same: x.always()}
	for _, r := range slices.Concat(goal...) {
		if r != diagram.Never {
			x.addRule(x.holds(r), x.always(), x.goal())
		}
	}
	x.addEffects(effects)
	x.holding, x.conditions, x.pairs = nil, nil, nil
	return x
}

func (x *relaxation) newFact() int32 {
	x.facts++
	return x.facts - 1
}

func (x *relaxation) addRule(a, b, head int32) {
	const withItsIndexes = 96
	x.store.Work(1)
	x.rules = push(x.allocation, x.rules, withItsIndexes, rule{a, b, head})
}

func (x *relaxation) both(a, b int32) int32 {
	if a == x.always() {
		return b
	} else if b == x.always() {
		return a
	}
	fact, known := x.pairs[[2]int32{a, b}]
	if !known {
		fact = x.newFact()
		x.pairs[[2]int32{a, b}] = fact
		x.addRule(a, b, fact)
	}
	return fact
}

func (x *relaxation) either(facts []int32) int32 {
	facts = slices.Compact(slices.Sorted(slices.Values(facts)))
	if slices.Contains(facts, x.always()) {
		return x.always()
	} else if len(facts) == 1 {
		return facts[0]
	}
	var name []byte
	for _, fact := range facts {
		name = binary.LittleEndian.AppendUint32(name, uint32(fact))
	}
	head, known := x.conditions[string(name)]
	if !known {
		head = x.newFact()
		x.conditions[string(name)] = head
		for _, fact := range facts {
			x.addRule(fact, x.always(), head)
		}
	}
	return head
}

// branch is some arcs of a node: one of them, and the values that they all leave.
type branch struct {
	diagram.Arc
	from []int32
}

// branches groups arcs by their rest, and perhaps by their new value too.
func (x *relaxation) branches(arcs []diagram.Arc, byValue bool) (branches []branch) {
	x.store.Work(len(arcs))
	indexes := map[diagram.Arc]int{}
	for _, a := range arcs {
		name := diagram.Arc{Rest: a.Rest}
		if byValue {
			name.To = a.To
		}
		if _, known := indexes[name]; !known {
			indexes[name], branches = len(branches), append(branches, branch{Arc: a})
		}
		b := &branches[indexes[name]]
		b.from = slices.Compact(append(b.from, a.From))
	}
	return branches
}

// among is the fact that a variable has one of some values, which are in order.
func (x *relaxation) among(variable int, values []int32) int32 {
	if len(values) == len(x.store.Values(variable)) {
		return x.always()
	}
	return x.within(variable, values, x.store.Values(variable))
}

// within halves a range of values, so that the many sets that lack only one share their facts.
func (x *relaxation) within(variable int, values, all []int32) int32 {
	if len(values) == 1 {
		return x.offsets[variable] + values[0]
	}
	middle := len(all) / 2
	switch cut, _ := slices.BinarySearch(values, all[middle]); cut {
	case 0:
		return x.within(variable, values, all[middle:])
	case len(values):
		return x.within(variable, values, all[:middle])
	default:
		return x.either([]int32{x.within(variable, values[:cut], all[:middle]), x.within(variable, values[cut:], all[middle:])})
	}
}

func (x *relaxation) holds(r diagram.Relation) int32 {
	fact, known := x.holding[r]
	if !known {
		var ways []int32
		variable, arcs := x.store.Top(r)
		for _, b := range x.branches(arcs, false) {
			ways = append(ways, x.both(x.among(variable, b.from), x.holds(b.Rest)))
		}
		fact = x.either(ways)
		x.holding[r] = fact
	}
	return fact
}

// addEffects goes down the relations' nodes. An arc gives its value if some path
// above can come to its node, and its rest holds.
func (x *relaxation) addEffects(effects []diagram.Relation) {
	byVariable, arrivals := make([][]diagram.Relation, len(x.store.Widths())), map[diagram.Relation][]int32{}
	arrive := func(r diagram.Relation, way int32) {
		if r <= diagram.Same {
			return
		} else if arrivals[r] == nil {
			variable, _ := x.store.Top(r)
			byVariable[variable] = append(byVariable[variable], r)
		}
		arrivals[r] = append(arrivals[r], way)
	}
	for _, r := range effects {
		arrive(r, x.always())
	}
	for variable := range byVariable {
		for _, r := range byVariable[variable] {
			_, arcs := x.store.Top(r)
			arrived := x.either(arrivals[r])
			for _, b := range x.branches(arcs, false) {
				arrive(b.Rest, x.both(arrived, x.among(variable, b.from)))
			}
			for _, b := range x.branches(arcs, true) {
				if len(b.from) > 1 || b.From != b.To {
					x.addRule(x.among(variable, b.from), x.both(arrived, x.holds(b.Rest)), x.offsets[variable]+b.To)
				}
			}
		}
	}
}
