package find

import (
	"slices"

	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
)

// census counts how many more or fewer there are of each class on each scenery than at the start.
// So a third crate on a switch is news, though no door has opened yet.
type census struct {
	// firstOf has, for each field, where the classes on its cell's scenery begin in surplus.
	firstOf []int32
	surplus []int16
	// changed lists the indexes at which the surplus is not 0, and placeOf says where each is in that list.
	changed, placeOf []int32
}

func newCensus(fields []sliced.Field, scenery []uint64, classes int) census {
	const mostSceneries = 32
	var c census
	known := []uint64{0}
	for _, field := range fields {
		if !slices.Contains(known, scenery[field.Cell]) && len(known) < mostSceneries {
			known = append(known, scenery[field.Cell])
		}
		c.firstOf = append(c.firstOf, int32(max(slices.Index(known, scenery[field.Cell]), 0)*classes))
	}
	c.surplus, c.placeOf = make([]int16, len(known)*classes), make([]int32, len(known)*classes)
	return c
}

func (c *census) replace(field int32, before, after analysis.Content) {
	c.add(c.firstOf[field]+int32(before), -1)
	c.add(c.firstOf[field]+int32(after), 1)
}

func (c *census) add(index int32, count int16) {
	switch c.surplus[index] += count; c.surplus[index] {
	case count:
		c.placeOf[index], c.changed = int32(len(c.changed)), append(c.changed, index)
	case 0:
		place, last := c.placeOf[index], c.changed[len(c.changed)-1]
		c.changed[place], c.placeOf[last] = last, place
		c.changed = c.changed[:len(c.changed)-1]
	}
}

// appendCounts numbers each surplus that is not 0.
func (c *census) appendCounts(counts []uint32) []uint32 {
	for _, index := range c.changed {
		counts = append(counts, uint32(index)<<16|uint32(uint16(c.surplus[index])))
	}
	return counts
}
