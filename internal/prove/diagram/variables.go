package diagram

import "slices"

// Variables marks some variables. Nil marks none.
type Variables []bool

// Has reports whether a variable is marked.
func (l Variables) Has(variable int) bool { return l != nil && l[variable] }

// Any reports whether any variable is marked.
func (l Variables) Any() bool { return slices.Contains(l, true) }

// Or marks what either marks. The first may not be nil.
func (l Variables) Or(other Variables) Variables {
	either := make(Variables, len(l))
	for variable := range either {
		either[variable] = l[variable] || other.Has(variable)
	}
	return either
}

// Others marks what is not marked. The variables may not be nil.
func (l Variables) Others() Variables {
	others := make(Variables, len(l))
	for variable, marked := range l {
		others[variable] = !marked
	}
	return others
}
