package find

import (
	"slices"

	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/world"
)

// meeting is the things that a rule needs near each other: the rarest of them, and its companions.
type meeting struct {
	anchor     *tracked
	companions []companion
	direction  world.Motion
	// depth counts the rules between this one and the win condition that it serves.
	depth int
}

// companion belongs some steps from the anchor, in the meeting's direction, or anywhere near it if that is 0.
type companion struct {
	*tracked
	offset int
}

const (
	mostMeetings, mostCompanions = 12, 3
	// deepestCause is how many rules back the making of an object is followed.
	deepestCause = 5
)

// meetings gathers those that lead to one end.
type meetings struct {
	*Rater
	found    []meeting
	followed map[*analysis.Rule]bool
}

// meetingsFor lists the meetings of the rules that serve an end, and of those that make what they lack.
func (r *Rater) meetingsFor(serves func(*analysis.Rule) bool) []meeting {
	m := meetings{Rater: r, followed: map[*analysis.Rule]bool{}}
	m.follow(serves, 0)
	return m.found
}

func (m *meetings) follow(serves func(*analysis.Rule) bool, depth int) {
	var lacking []*tracked
	for _, rule := range m.Rules {
		if len(m.found) < mostMeetings && !m.followed[rule] && serves(rule) {
			m.followed[rule] = true
			lacking = append(lacking, m.add(rule, depth)...)
		}
	}
	if len(lacking) > 0 && depth < deepestCause {
		m.follow(func(rule *analysis.Rule) bool {
			return slices.ContainsFunc(lacking, func(t *tracked) bool { return makes(rule, t.selector.Objects) })
		}, depth+1)
	}
}

// add keeps a rule's meeting, and returns the things that it needs more of than there are.
func (m *meetings) add(rule *analysis.Rule, depth int) (lacking []*tracked) {
	type need struct {
		*tracked
		// stretch numbers the runs of cells with no gap between them.
		stretch, place int
	}
	var needs []need
	wanted, stretch := map[*tracked]int{}, 0
	for _, bracket := range rule.Brackets {
		stretch++
		for place, cell := range bracket {
			if cell.Ellipsis {
				stretch++
			}
			for _, given := range cell.Needs {
				t := m.track(world.Selector{Objects: given.Objects})
				if wanted[t]++; wanted[t] == t.kind.Count+1 {
					lacking = append(lacking, t)
				}
				if !given.Objects.Meets(m.Game.Player.Objects) {
					needs = append(needs, need{t, stretch, place})
				}
			}
		}
	}
	slices.SortStableFunc(needs, func(a, b need) int { return a.kind.Count - b.kind.Count })
	if len(needs) == 0 {
		return lacking
	}
	made := meeting{anchor: needs[0].tracked, depth: depth}
	for _, other := range needs[1:min(len(needs), mostCompanions+1)] {
		c := companion{tracked: other.tracked}
		if other.stretch == needs[0].stretch && other.mobile && other.place != needs[0].place {
			c.offset, made.direction = other.place-needs[0].place, rule.Direction
		}
		made.companions = append(made.companions, c)
	}
	if made.companions == nil {
		made.companions = []companion{{tracked: m.player}}
	}
	if !slices.ContainsFunc(m.found, made.equals) {
		m.found = append(m.found, made)
	}
	return lacking
}

func objectsOf(meetings []meeting) (objects trackedSet) {
	for _, m := range meetings {
		objects |= m.anchor.self
		for _, c := range m.companions {
			objects |= c.self
		}
	}
	return objects
}

func (m meeting) equals(other meeting) bool {
	return m.anchor == other.anchor && m.direction == other.direction && slices.Equal(m.companions, other.companions)
}

// makes reports whether a rule puts one of some objects where it needs none.
func makes(rule *analysis.Rule, objects world.Set) bool {
	return slices.ContainsFunc(rule.Rewrites, func(rewrite analysis.Rewrite) bool { return objects.Has(rewrite.Put) }) && !needsAny(rule, objects)
}

// removes reports whether a rule leaves fewer of some objects than it needs.
func removes(rule *analysis.Rule, objects world.Set) bool {
	surplus := 0
	for _, cell := range slices.Concat(rule.Brackets...) {
		for _, effect := range cell.Effects {
			was := slices.ContainsFunc(cell.Needs, func(need world.Need) bool { return need.Layer == effect.Layer && need.Objects.Meets(objects) })
			if is := objects.Has(effect.Put); is && !was {
				surplus++
			} else if was && !is && (effect.Put != world.None || effect.Remove.Meets(objects)) {
				surplus--
			}
		}
	}
	return surplus < 0
}

func needsAny(rule *analysis.Rule, objects world.Set) bool {
	return slices.ContainsFunc(slices.Concat(rule.Brackets...), func(cell world.Cell) bool {
		return slices.ContainsFunc(cell.Needs, func(need world.Need) bool { return need.Objects.Meets(objects) })
	})
}

// nearestMeeting is about the fewest steps that bring about any of some meetings. One that only
// makes what another lacks counts as further off.
func (r *Rater) nearestMeeting(meetings []meeting) int {
	var best *meeting
	var astray located
	fewest, at := (deepestCause+4)*r.far, 0
	for i := range meetings {
		m := &meetings[i]
		if best != nil && m.depth > best.depth {
			break
		}
		r.left = appendCells(r.left[:0], m.anchor, nil, 0)
		pairs := 0
		for j, c := range m.companions {
			r.nearby[j] = appendCells(r.nearby[j][:0], c.tracked, nil, 0)
			pairs += len(r.left) * len(r.nearby[j])
		}
		if pairs > mostPairs {
			continue
		}
		for _, anchor := range r.left {
			if steps, last, possible := r.gather(m, anchor); possible && (best == nil || steps+m.depth*r.far < fewest) {
				best, fewest, at, astray = m, steps+m.depth*r.far, anchor, last
			}
		}
	}
	if best != nil {
		r.noteChore(best.anchor, at, astray.tracked, astray.cell)
	}
	return fewest
}

// located is one object of a kind.
type located struct {
	*tracked
	cell int
}

// gather adds up the steps of the nearest companions to an anchor, and gives the last that has any to take.
func (r *Rater) gather(m *meeting, anchor int) (total int, astray located, possible bool) {
	var taken [mostCompanions]int
	astray = located{m.companions[0].tracked, anchor}
	for i, c := range m.companions {
		direction, offset := m.direction, c.offset
		if offset < 0 {
			direction, offset = analysis.Opposite(direction), -offset
		}
		if offset > 0 && r.Room(anchor, direction) < offset {
			return 0, astray, false
		}
		nearest, fewest := -1, 0
		for _, cell := range r.nearby[i] {
			if cell == anchor && c.tracked == m.anchor || slices.Contains(taken[:i], cell) {
				continue
			}
			var steps int
			if offset > 0 {
				steps = r.steps(c.tracked, cell, anchor+offset*r.Stride(direction))
			} else {
				steps = r.apart(m.anchor, anchor, c.tracked, cell)
			}
			if nearest < 0 || steps < fewest {
				nearest, fewest = cell, steps
			}
		}
		if nearest < 0 {
			return 0, astray, false
		}
		if taken[i], total = nearest, total+fewest; fewest > 0 {
			astray = located{c.tracked, nearest}
		}
	}
	return total, astray, true
}
