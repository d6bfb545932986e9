package prove

import (
	"slices"

	"playproof/internal/games/runner/world"
)

// Gap is what the winning runs say of the obstacles between two islands. One
// jump carries the body over them all.
type Gap struct {
	// Window is the longest span of winning take-offs, the first of equals, and
	// latest the span that those seen so far end with.
	Window, latest world.Span
	// Forgiving is true if some winning take-off leaves a choice of when to let go.
	Forgiving bool
}

// add takes in a winning take-off. They come in order.
func (g *Gap) add(at int) {
	if g.latest.Empty() || at > g.latest.Last+1 {
		g.latest.First = at
	}
	g.latest.Last = at
	if g.latest.Size() > g.Window.Size() {
		g.Window = g.latest
	}
}

// Gaps describes every gap, for runs from a time that is winnable.
func (p *Prover) Gaps(time int) []Gap {
	gaps := slices.Repeat([]Gap{{Window: world.Never, latest: world.Never}}, len(p.Islands)-1)
	p.explore(time, func(island int, leaps []leap) {
		winning := leaps[:0]
		for _, l := range leaps {
			if l, ok := p.between(l, 0, p.deadline(l.to)); ok {
				winning = append(winning, l)
			}
		}
		p.addTakeOffs(gaps, island, winning)
		for i, to := island, p.forgivingReach(winning); i < to; i++ {
			gaps[i].Forgiving = true
		}
	})
	return gaps
}

// addTakeOffs adds those of an island's winning leaps to each gap that they cross.
func (p *Prover) addTakeOffs(gaps []Gap, island int, winning []leap) {
	end := p.Islands[island].Last
	// furthest is the island that a take-off can win by, indexed by its ticks before the end.
	furthest := make([]int, p.LongestJump()+1)
	for _, l := range winning {
		for at := l.takeOff.First; at <= l.takeOff.Last; at++ {
			furthest[end-at] = max(furthest[end-at], l.to)
		}
	}
	for before, to := range slices.Backward(furthest) {
		for i := island; i < to; i++ {
			gaps[i].add(end - before)
		}
	}
}

// forgivingReach is the furthest island up to which these leaps, which it uses
// up, need no letting go on one exact tick: because some jump still wins if the
// buttons are held one tick longer.
func (p *Prover) forgivingReach(leaps []leap) int {
	reach := 0
	for _, l := range leaps {
		// The fullest jump ends by itself, however long the buttons are held.
		fullest := l.rise == p.LongestRise() && !l.retaining(p.retain).Empty()
		if twoReleases := p.retain > 0 && l.releases.Size() > 1; fullest || twoReleases {
			reach = max(reach, l.to)
		}
	}
	further := slices.DeleteFunc(leaps, func(l leap) bool { return l.to <= reach })
	return max(reach, reachByTwoLeaps(further, p.retain))
}

// reachByTwoLeaps is the furthest island that one take-off gets to, or past, with each of
// two holds a tick apart, where those belong to different leaps. It is 0 if there is none.
func reachByTwoLeaps(leaps []leap, longestRetain int) int {
	slices.SortFunc(leaps, func(a, b leap) int { return b.to - a.to })
	// seen holds, for each rise, the leaps that get at least as far.
	seen := map[int][]leap{}
	for _, l := range leaps {
		byRising := func(other leap) bool { return l.retaining(0).Overlaps(other.retaining(0)) }
		byRetaining := func(other leap) bool { return l.leadsInto(other, longestRetain) || other.leadsInto(l, longestRetain) }
		if slices.ContainsFunc(seen[l.rise-1], byRising) || slices.ContainsFunc(seen[l.rise+1], byRising) || slices.ContainsFunc(seen[l.rise], byRetaining) {
			return l.to
		}
		seen[l.rise] = append(seen[l.rise], l)
	}
	return 0
}

// leadsInto reports whether one of a leap's jumps, retained a tick longer, is one of another's
// with the same rise. They then land on either side of a pit that is less than a tick wide.
func (l leap) leadsInto(longer leap, longestRetain int) bool {
	_, shared := l.within(longer.takeOff, longer.releases.Shift(-1), longestRetain-1)
	return shared && longestRetain > 0
}
