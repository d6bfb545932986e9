package world

import "slices"

// valueSet is what a place may be compared with or given, in rising order.
type valueSet []Value

// setOf shares the list if that is in order already.
func setOf(values []Value) valueSet {
	if slices.IsSorted(values) {
		return slices.Clip(values)
	}
	return slices.Sorted(slices.Values(values))
}

func (s valueSet) has(value Value) bool {
	_, found := slices.BinarySearch(s, value)
	return found
}

func (s valueSet) meets(other valueSet) bool {
	if len(s) > len(other) {
		return other.meets(s)
	}
	return slices.ContainsFunc(s, other.has)
}

func (c *compiler) namesIn(set valueSet) func() []string {
	return func() []string { return c.world.names(set) }
}
