package prove

import (
	"image"
	"math/bits"
	"slices"

	"playproof/internal/games/walrus/world"
)

// hauls bounds the girl's own work. A haul is a kind of block that the walrus
// still needs, and of which none stands on a cell where it can serve. Her steps
// across and her steps down the map are counted apart, so the counts add up.
type hauls struct {
	*timetable
	slots []slot
	size  image.Point
	// points gives each cell's place.
	points []image.Point
	// kinds is by first slot.
	kinds []service
}

// service is where a kind of block can serve.
type service struct {
	// within holds those cells, with its Max among them. pushes gives by cell the
	// fewest pushes to one of them.
	within image.Rectangle
	pushes []uint16
	// ends are where the girl may stand once she has pushed a block onto one.
	ends []ending
}

// ending is a place for the girl after her last haul, and the turns that remain.
type ending struct {
	image.Point
	turns int
}

// mostEndings is where the bound starts to cost more than it saves.
const mostEndings = 400

// newHauls is nil if there are none to count.
func newHauls(m *Model) *hauls {
	e := &hauls{timetable: m.Timetable, slots: m.Slots, size: m.Level.Bounds().Size(), kinds: make([]service, len(m.Slots))}
	for cell := range m.Reachability.Fixed {
		e.points = append(e.points, m.Level.Point(cell))
	}
	for i, finish := range e.finish {
		if finish != nil {
			e.kinds[i] = e.newService(m.Reachability, finish)
		}
	}
	if !slices.ContainsFunc(e.kinds, func(s service) bool { return s.pushes != nil }) {
		return nil
	}
	return e
}

// newService is empty if the kind can serve almost anywhere.
func (e *hauls) newService(y *reachability, finish []uint16) (s service) {
	var cells []int
	for cell, turns := range finish {
		if turns == Never {
			continue
		}
		cells = append(cells, cell)
		s.within = s.within.Union(image.Rectangle{e.points[cell], e.points[cell].Add(image.Pt(1, 1))})
		for d, girl := range y.Beside[cell] {
			if girl != world.Nowhere && y.Beside[girl][d] != world.Nowhere {
				// The walrus may execute the block in the very turn of the push.
				s.ends = append(s.ends, ending{e.points[girl], int(turns) - 1})
			}
		}
	}
	if len(s.ends) > mostEndings {
		return service{}
	}
	s.within.Max, s.pushes = s.within.Max.Sub(image.Pt(1, 1)), y.PushesTo(cells...)
	return s
}

// haulCounter is hauls with one goroutine's scratch space.
type haulCounter struct {
	*hauls
	across, down axis
	// endings merges those of each set of hauls met so far.
	endings map[uint64][]ending
}

func (e *hauls) newCounter() *haulCounter {
	if e == nil {
		return nil
	}
	return &haulCounter{hauls: e, across: newAxis(e.size.X), down: newAxis(e.size.Y), endings: map[uint64][]ending{}}
}

// least is a bound on the turns that a win needs from a node, or never.
func (c *haulCounter) least(girl int, blocks []world.Block, node int) int {
	c.across.reset(c.points[girl].X)
	c.down.reset(c.points[girl].Y)
	var open uint64
	for needs := c.needs[node]; needs != 0; needs &= needs - 1 {
		first := bits.TrailingZeros64(needs)
		s := &c.kinds[first]
		if s.pushes == nil {
			continue
		}
		// Any block of the kind may be the one, so only what holds for all of them counts.
		fewest, low, high := uint16(Never), c.size, image.Point{}
		for _, b := range blocks[first:c.slots[first].end] {
			if at := c.points[b.Cell]; s.pushes[b.Cell] != Never {
				fewest = min(fewest, s.pushes[b.Cell])
				low, high = image.Pt(min(low.X, at.X), min(low.Y, at.Y)), image.Pt(max(high.X, at.X), max(high.Y, at.Y))
			}
		}
		if fewest == Never {
			return Never
		} else if fewest > 0 {
			open |= 1 << first
			c.across.add(low.X, high.X, s.within.Min.X, s.within.Max.X)
			c.down.add(low.Y, high.Y, s.within.Min.Y, s.within.Max.Y)
		}
	}
	if open == 0 {
		return 0
	}
	across, down, least := c.across.steps(), c.down.steps(), Never-1
	for _, end := range c.endingsOf(open) {
		least = min(least, across[end.X]+down[end.Y]+end.turns)
	}
	return least
}

func (c *haulCounter) endingsOf(open uint64) []ending {
	const mostKept = 1024
	ends, known := c.endings[open]
	if known {
		return ends
	}
	for rest := open; rest != 0; rest &= rest - 1 {
		for _, end := range c.kinds[bits.TrailingZeros64(rest)].ends {
			if i := slices.IndexFunc(ends, func(other ending) bool { return other.Point == end.Point }); i >= 0 {
				ends[i].turns = min(ends[i].turns, end.turns)
			} else {
				ends = append(ends, end)
			}
		}
	}
	if len(c.endings) == mostKept {
		clear(c.endings)
	}
	c.endings[open] = ends
	return ends
}
