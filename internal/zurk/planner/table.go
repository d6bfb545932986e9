package planner

import (
	"math/bits"
	"slices"

	"playproof/internal/zurk/diagram"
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

// field is the bits of a packed state that hold the class of one level's value.
type field struct {
	level, word int
	shift       uint8
	mask        uint64
	// codes gives each value's bits, and values a representative for each class.
	codes  []uint64
	values []int32
}

const absent = -1

// table numbers states in the order in which they are added. States that differ
// only within the classes of a partition are one.
type table struct {
	*allocation
	fields []field
	packed []uint64
	words  []uint64
	// slots holds each id plus one, by linear probing.
	slots []int32
	count int32
}

func newTable(memory *allocation, classes partition) *table {
	t, word, used := &table{allocation: memory, slots: make([]int32, 16)}, 0, 0
	for level, representatives := range classes {
		f := field{level: level, values: slices.Compact(slices.Sorted(slices.Values(representatives)))}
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
	t.packed = make([]uint64, word+1)
	return t
}

func (t *table) row(id int32) []uint64 {
	return t.words[int(id)*len(t.packed):][:len(t.packed)]
}

// get writes a state's representatives, and leaves alone the levels of one class.
func (t *table) get(id int32, state diagram.State) {
	row := t.row(id)
	for i := range t.fields {
		f := &t.fields[i]
		state[f.level] = f.values[row[f.word]>>f.shift&f.mask]
	}
}

func (t *table) slotOf(packed []uint64) *int32 {
	var hash uint64
	for _, word := range packed {
		hash = (hash ^ word) * 0x9e3779b97f4a7c15
		hash ^= hash >> 32
	}
	for i := int(hash * 0xd6e8feb86659fd93 >> 33); ; i++ {
		if slot := &t.slots[i&(len(t.slots)-1)]; *slot == 0 || slices.Equal(t.row(*slot-1), packed) {
			return slot
		}
	}
}

func (t *table) lookUp(state diagram.State) *int32 {
	t.store.Work(1)
	clear(t.packed)
	for i := range t.fields {
		f := &t.fields[i]
		t.packed[f.word] |= f.codes[state[f.level]]
	}
	return t.slotOf(t.packed)
}

// find gives a state's id, or absent.
func (t *table) find(state diagram.State) int32 { return *t.lookUp(state) - 1 }

func (t *table) add(state diagram.State) (id int32, isNew bool) {
	slot := t.lookUp(state)
	if *slot != 0 {
		return *slot - 1, false
	}
	t.words = push(t.allocation, t.words, 8, t.packed...)
	t.count++
	*slot = t.count
	if 2*int(t.count) > len(t.slots) {
		t.take(4 * len(t.slots))
		t.slots = make([]int32, 2*len(t.slots))
		for id := range t.count {
			*t.slotOf(t.row(id)) = id + 1
		}
	}
	return t.count - 1, true
}

// trailTo follows parents back to the start, which is state 0.
func (t *table) trailTo(id int32, parents []int32, start diagram.State) (trail []diagram.State) {
	for ; id != 0; id = parents[id] {
		state := slices.Clone(start)
		t.get(id, state)
		trail = append(trail, state)
	}
	trail = append(trail, start)
	slices.Reverse(trail)
	return trail
}
