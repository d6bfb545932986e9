package diagram

import (
	"slices"
)

// Levels marks some levels. Nil marks none.
type Levels []bool

// Has reports whether a level is marked.
func (l Levels) Has(level int) bool { return l != nil && l[level] }

// Any reports whether any level is marked.
func (l Levels) Any() bool { return slices.Contains(l, true) }

// Or marks what either marks. The first may not be nil.
func (l Levels) Or(other Levels) Levels {
	either := make(Levels, len(l))
	for level := range either {
		either[level] = l[level] || other.Has(level)
	}
	return either
}

// Others marks what is not marked. The levels may not be nil.
func (l Levels) Others() Levels {
	others := make(Levels, len(l))
	for level, marked := range l {
		others[level] = !marked
	}
	return others
}
