package prove

import (
	"sort"

	"playproof/internal/games/runner/world"
)

// An island is a span of times through which the body can stay on the ground.
// Running along one is free, and a jump that lands on the island that it left
// gains nothing, so a course is a graph of islands. Gap i is the obstacles
// between islands i and i+1.

// islands returns them in order. The first holds time 0 and the last has no end.
func islandsOf(c *world.Course) []world.Span {
	holes := make([]world.Span, len(c.Obstacles))
	for i := range c.Obstacles {
		holes[i] = inside(c.Fatal(&c.Obstacles[i], world.Stroke{Ticks: 1}))
	}
	return world.Span{First: 0, Last: world.Forever}.Cut(nil, holes)
}

// inside turns the fatal ticks of level motion into the times strictly among them.
func inside(ticks world.Span) world.Span { return world.Span{First: ticks.First + 1, Last: ticks.Last} }

// leap is a family of safe jumps with one rise: all those that take off and are
// released within its spans, and retain no longer than a jump may.
type leap struct {
	rise              int
	takeOff, releases world.Span
	// to is the island on which they land.
	to int
}

// within narrows a leap to these take-offs and releases, and drops each time
// that is then part of no jump. It reports whether any jump is left.
func (l leap) within(takeOff, releases world.Span, longestRetain int) (leap, bool) {
	l.takeOff, l.releases = l.takeOff.Meet(takeOff), l.releases.Meet(releases)
	if l.takeOff.Empty() {
		return l, false
	}
	l.releases = l.releases.Meet(world.Span{First: l.takeOff.First + l.rise, Last: l.takeOff.Last + l.rise + longestRetain})
	l.takeOff = l.takeOff.Meet(world.Span{First: l.releases.First - l.rise - longestRetain, Last: l.releases.Last - l.rise})
	return l, !l.releases.Empty()
}

// retaining is the take-offs of the leap's jumps that retain for the given ticks.
func (l leap) retaining(ticks int) world.Span {
	return l.takeOff.Meet(l.releases.Shift(-l.rise - ticks))
}

// terrain finds leaps. Its slices are scratch space, good until the next call.
type terrain struct {
	*world.Course
	Islands []world.Span
	retain  int

	solids                            []*world.Obstacle
	holes, takeOffs, corridors, falls []world.Span
	climbs, leaps                     []leap
	// Work counts the spans and leaps worked out.
	Work int64
}

// lookFrom notes the walls and hills that a jump from an island can meet, and
// returns the take-offs from which one can leave it.
func (t *terrain) lookFrom(island int) world.Span {
	end, longest := t.Islands[island].Last, t.LongestJump()
	takeOff := t.Islands[island].Meet(world.Span{First: end - longest, Last: end})
	t.solids = t.solids[:0]
	for _, o := range t.Near(world.Span{First: takeOff.First, Last: end + longest}) {
		if o.Kind != world.Floor {
			t.solids = append(t.solids, o)
		}
	}
	return takeOff
}

// safeStarts appends the times within a span at which a rise or fall can safely begin.
func (t *terrain) safeStarts(pieces []world.Span, within world.Span, path [2]world.Stroke) []world.Span {
	t.holes = t.holes[:0]
	for _, o := range t.solids {
		for i, s := range path {
			if hole := t.Fatal(o, s).Shift(-i * path[0].Ticks); hole.Overlaps(within) {
				t.holes = append(t.holes, hole)
			}
		}
	}
	return within.Cut(pieces, t.holes)
}

// climb returns the jumps with one rise that are safe up to their release.
func (t *terrain) climb(takeOff world.Span, rise int) []leap {
	t.Work += int64(1 + len(t.solids))
	top := t.Top(rise)
	t.takeOffs = t.safeStarts(t.takeOffs[:0], takeOff, world.Strokes(0, top, t.RiseSpeed.PerTick()))
	t.holes = t.holes[:0]
	for _, o := range t.solids {
		if ticks := t.Fatal(o, world.Stroke{From: top, Ticks: 1}); !ticks.Empty() {
			t.holes = append(t.holes, inside(ticks))
		}
	}
	t.corridors, t.climbs = world.Always.Cut(t.corridors[:0], t.holes), t.climbs[:0]
	for _, safe := range t.takeOffs {
		for _, corridor := range t.corridors {
			if l, ok := (leap{rise: rise, takeOff: safe, releases: corridor}).within(corridor.Shift(-rise), world.Always, t.retain); ok {
				t.climbs = append(t.climbs, l)
			}
		}
	}
	return t.climbs
}

// addLeaps adds the safe jumps with one rise from an island to a later one. It
// reports false if none gets to its top, and so none can rise higher.
func (t *terrain) addLeaps(island int, takeOff world.Span, rise int) bool {
	climbs := t.climb(takeOff, rise)
	if len(climbs) == 0 {
		return false
	}
	releases := world.Span{First: climbs[0].releases.First, Last: climbs[len(climbs)-1].releases.Last}
	t.falls = t.safeStarts(t.falls[:0], releases, world.Strokes(t.Top(rise), 0, -t.FallSpeed.PerTick()))
	for _, climb := range climbs {
		for _, safe := range t.falls {
			t.land(island, climb, safe)
		}
	}
	return true
}

// land shares out a climb's safe releases among the islands that they land on.
func (t *terrain) land(from int, l leap, safe world.Span) {
	fall := t.FallTicks(l.rise)
	landings := l.releases.Meet(safe).Shift(fall)
	if landings.Empty() {
		return
	}
	for l.to = max(t.islandFrom(landings.First), from+1); l.to < len(t.Islands) && t.Islands[l.to].First <= landings.Last; l.to++ {
		if landed, ok := l.within(world.Always, landings.Meet(t.Islands[l.to]).Shift(-fall), t.retain); ok {
			t.leaps = append(t.leaps, landed)
			t.Work++
		}
	}
}

// islandFrom is the island that holds a time or, if none does, the next.
func (t *terrain) islandFrom(time int) int {
	return sort.Search(len(t.Islands), func(i int) bool { return t.Islands[i].Last >= time })
}

// GapOf is the gap that an obstacle is part of.
func (t *terrain) GapOf(o *world.Obstacle) int {
	return t.islandFrom(t.Fatal(o, world.Stroke{Ticks: 1}).Last+1) - 1
}
