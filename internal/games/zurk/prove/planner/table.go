package planner

import (
	"math/bits"
	"slices"

	"playproof/internal/prove/diagram"
	"playproof/internal/prove/search"
)

// allocation counts memory against the budget until it is released.
type allocation struct {
	store *diagram.Store
	bytes int
}

func (a *allocation) take(bytes int) {
	a.bytes += bytes
	a.store.Reserve(bytes)
}

func (a *allocation) release() {
	a.store.Release(a.bytes)
	a.bytes = 0
}

// push appends, and counts the memory when the list grows.
func push[T any](a *allocation, list []T, bytesEach int, items ...T) []T {
	if len(list)+len(items) > cap(list) {
		room := len(list)/2 + len(items)
		a.take(room * bytesEach)
		list = append(make([]T, 0, cap(list)+room), list...)
	}
	return append(list, items...)
}

// field is the bits of a packed state that hold the class of one variable's value.
type field struct {
	variable, word int
	shift          uint8
	mask           uint64
	// codes gives each value's bits, and values a representative for each class.
	codes  []uint64
	values []int32
}

// table is an index of states, in which those that differ only within the classes of a
// partition are one.
type table struct {
	*search.Index
	store  *diagram.Store
	fields []field
	packed []uint64
}

func newTable(memory *allocation, classes partition) *table {
	t, word, used := &table{store: memory.store}, 0, 0
	for variable, representatives := range classes {
		f := field{variable: variable, values: slices.Compact(slices.Sorted(slices.Values(representatives)))}
		if len(f.values) <= 1 {
			continue
		}
		width := bits.Len(uint(len(f.values) - 1))
		if used+width > 64 {
			word, used = word+1, 0
		}
		f.word, f.shift, f.mask = word, uint8(used), 1<<width-1
		for _, representative := range representatives {
			class, _ := slices.BinarySearch(f.values, representative)
			f.codes = append(f.codes, uint64(class)<<used)
		}
		t.fields, used = append(t.fields, f), used+width
	}
	t.packed, t.Index = make([]uint64, word+1), search.NewIndex(word+1, memory.take)
	return t
}

// get writes a state's representatives, and leaves alone the variables of one class.
func (t *table) get(id int32, state diagram.State) {
	row := t.State(id)
	for i := range t.fields {
		f := &t.fields[i]
		state[f.variable] = f.values[row[f.word]>>f.shift&f.mask]
	}
}

func (t *table) pack(state diagram.State) []uint64 {
	t.store.Work(1)
	clear(t.packed)
	for i := range t.fields {
		f := &t.fields[i]
		t.packed[f.word] |= f.codes[state[f.variable]]
	}
	return t.packed
}

// find gives a state's id, or search.Absent.
func (t *table) find(state diagram.State) int32 { return t.Find(t.pack(state)) }

func (t *table) add(state diagram.State, parent int32) (id int32, isNew bool) {
	return t.Add(t.pack(state), parent)
}

// traceTo follows parents back to the start, which is state 0.
func (t *table) traceTo(id int32, start diagram.State) (trace []diagram.State) {
	for ; id != 0; id = t.Parent(id) {
		state := slices.Clone(start)
		t.get(id, state)
		trace = append(trace, state)
	}
	trace = append(trace, start)
	slices.Reverse(trace)
	return trace
}
