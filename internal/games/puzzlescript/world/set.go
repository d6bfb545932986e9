package world

import (
	"iter"
	"math/bits"
)

// Set is a set of objects, a bit for each. The nil Set is empty. Sets in a Game
// are shared, and must not be changed.
type Set []uint64

// SetOf makes a set.
func SetOf(objects ...Object) Set {
	var set Set
	for _, object := range objects {
		set.Add(object)
	}
	return set
}

// Add puts an object in the set.
func (s *Set) Add(object Object) {
	for int(object/64) >= len(*s) {
		*s = append(*s, 0)
	}
	(*s)[object/64] |= 1 << (object % 64)
}

// Has reports whether an object is in the set. None never is.
func (s Set) Has(object Object) bool {
	return int(object/64) < len(s) && s[object/64]&(1<<(object%64)) != 0
}

// Union makes the set of the objects in either of two.
func (s Set) Union(other Set) Set {
	union := make(Set, max(len(s), len(other)))
	copy(union, s)
	for i, word := range other {
		union[i] |= word
	}
	return union
}

// Meets reports whether two sets share an object.
func (s Set) Meets(other Set) bool {
	for i := range min(len(s), len(other)) {
		if s[i]&other[i] != 0 {
			return true
		}
	}
	return false
}

// All yields the objects in rising order.
func (s Set) All() iter.Seq[Object] {
	return func(yield func(Object) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(Object(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}
