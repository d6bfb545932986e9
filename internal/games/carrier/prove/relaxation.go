package prove

import (
	"cmp"
	"slices"

	"playproof/internal/games/carrier/world"
	"playproof/internal/prove/proof"
)

// landmark is a group of squares that every winning run must pass.
type landmark struct {
	squares []int
	// passes is the fewest times that it must do so.
	passes int
}

// landmarkSet has one bit for each of a problem's landmarks.
type landmarkSet uint8

const (
	// maxLandmarks keeps the table of turns small: it doubles with each landmark.
	maxLandmarks = 5
	// maxCandidates bounds the time spent looking for landmarks.
	maxCandidates = 32
)

// resizers is what every winning program holds of plus and minus.
type resizers struct {
	kinds kindSet
	count int
}

// relaxation asks what can be delivered if an empty square could hold a different
// symbol at each visit. What is impossible even then is impossible.
type relaxation struct {
	*grid
	allow   kindSet
	reached []bool
	meter   *proof.Meter
}

// terms are the conditions of one question put to a relaxation.
type terms struct {
	banned kindSet
	// avoid are squares that no gem may touch.
	avoid []int
	// goOn counts a delivery only if a spawner can be reached after it.
	goOn bool
}

// deliverable counts the gems that could be delivered: inTurn those that have
// only such gems before them in their queues, and singly all.
func (s relaxation) deliverable(t terms) (inTurn, singly int) {
	good := s.goodGems(t)
	for _, spawner := range s.spawners {
		if slices.Contains(t.avoid, spawner.at) {
			continue
		}
		leaving, stuck := s.goodOnLeaving(spawner.at, good), false
		for _, gem := range spawner.queue {
			if leaving&setOf(gem) == 0 {
				stuck = true
				continue
			}
			singly++
			if !stuck {
				inTurn++
			}
		}
	}
	return inTurn, singly
}

func (s relaxation) goodOnLeaving(at int, good []GemSet) (leaving GemSet) {
	for facing := range world.Up + 1 {
		if out := wayOut(at, facing); s.reached[out] {
			leaving |= good[out]
		}
	}
	return leaving
}

// goodGems gives, for each way, the gems that could be delivered from there, and
// noGem if a spawner could be reached.
func (s relaxation) goodGems(t terms) []GemSet {
	good, avoided := make([]GemSet, 4*len(s.squares)), make([]bool, len(s.squares))
	for _, at := range t.avoid {
		avoided[at] = true
	}
	allow := s.allow &^ t.banned
	s.meter.Spend(s.settle(func(at int, facing world.Direction) bool {
		in := s.wayInto(at, facing)
		before := good[in]
		if !avoided[at] {
			good[in] = s.squares[at].goodBefore(facing, good[wayOut(at, 0):][:4], allow, t.goOn)
		}
		return good[in] != before
	}))
	return good
}

// goodBefore works out the gems that are good on arriving at a square from
// those that are good on leaving it in each direction.
func (s Square) goodBefore(facing world.Direction, after []GemSet, allow kindSet, goOn bool) GemSet {
	good, empty := after[facing], after[facing]&setOf(world.NoGem)
	switch s.Kind {
	case world.Empty:
		if allow.has(world.Plus) {
			good |= after[facing].shrunk()
		}
		if allow.has(world.Minus) {
			good |= after[facing].grown()
		}
		if allow.has(world.Split) {
			good |= after[world.Down] & anyGem
		}
		if allow.has(world.Arrow) {
			good |= after[world.Right] | after[world.Down] | after[world.Left] | after[world.Up]
		}
	case world.Arrow:
		good = after[s.Facing]
	case world.Plus:
		good = good.shrunk() | empty
	case world.Minus:
		good = good.grown() | empty
	case world.Split:
		good = good&^s.gems | after[world.Down]&s.gems
	case world.Recolour:
		good = good&^(oneColour<<(s.from*world.SizeCount)) | good.repainted(s.to, s.from)
	case world.Spawner:
		good |= setOf(world.NoGem)
	case world.Goal:
		if !goOn || empty != 0 {
			good |= s.gems
		}
	}
	return good
}

func (s relaxation) enough(t terms) bool {
	inTurn, _ := s.deliverable(t)
	return inTurn >= s.Need
}

// feasible reports whether enough gems can be delivered, all but the last at
// goals that are no dead end.
func (s relaxation) feasible() bool {
	if s.Need > 1 {
		if beforeLast, _ := s.deliverable(terms{goOn: true}); beforeLast < s.Need-1 {
			return false
		}
	}
	return s.enough(terms{})
}

func (s relaxation) resizers() resizers {
	var needed resizers
	if s.allow&kindsOf(world.Plus, world.Minus) == 0 || s.enough(terms{banned: kindsOf(world.Plus, world.Minus)}) {
		return needed
	}
	for _, kind := range []world.Kind{world.Plus, world.Minus} {
		if !s.enough(terms{banned: kindsOf(kind)}) {
			needed.kinds |= kindsOf(kind)
			needed.count++
		}
	}
	needed.count = max(needed.count, 1)
	return needed
}

// landmarks finds the groups of squares that too few gems can do without, those
// passed most often first. Each gem that cannot avoid one is a pass of its own.
func (s relaxation) landmarks(candidates [][]int) []landmark {
	var landmarks []landmark
	for _, group := range candidates {
		if s.meter.Stopped() != "" {
			break
		}
		if inTurn, singly := s.deliverable(terms{avoid: group}); inTurn < s.Need {
			landmarks = append(landmarks, landmark{group, max(s.Need-singly, 1)})
		}
	}
	slices.SortStableFunc(landmarks, func(a, b landmark) int { return cmp.Compare(b.passes, a.passes) })
	return landmarks
}

// candidates groups the squares that act on gems: like with like, then all
// spawners and all goals.
func (s relaxation) candidates() [][]int {
	var alike [][]int
	numbers, ofKind := map[Square]int{}, map[world.Kind][]int{}
	for at, here := range s.squares {
		if !kindsOf(world.Spawner, world.Goal, world.Recolour, world.Plus, world.Minus).has(here.Kind) {
			continue
		}
		if _, known := numbers[here]; !known {
			numbers[here], alike = len(alike), append(alike, nil)
		}
		alike[numbers[here]] = append(alike[numbers[here]], at)
		ofKind[here.Kind] = append(ofKind[here.Kind], at)
	}
	groups := alike[:min(len(alike), maxCandidates)]
	for _, all := range [][]int{ofKind[world.Spawner], ofKind[world.Goal]} {
		if !slices.ContainsFunc(groups, func(group []int) bool { return slices.Equal(group, all) }) {
			groups = append(groups, all)
		}
	}
	return groups
}

// moreCandidates adds, for each colour, the goals that take it.
func (s relaxation) moreCandidates() [][]int {
	groups := s.candidates()
	for colour := range world.ColourNames {
		var goals []int
		for at, here := range s.squares {
			if here.Kind == world.Goal && here.gems&(oneColour<<(colour*world.SizeCount)) != 0 {
				goals = append(goals, at)
			}
		}
		if goals != nil && !slices.ContainsFunc(groups, func(group []int) bool { return slices.Equal(group, goals) }) {
			groups = append(groups, goals)
		}
	}
	return groups
}

// needsLoop reports whether a landmark must be passed more often than there are
// ways through it.
func (s relaxation) needsLoop(landmarks []landmark) bool {
	return slices.ContainsFunc(landmarks, func(needed landmark) bool {
		ways := 0
		for _, at := range needed.squares {
			for facing := range world.Up + 1 {
				if s.reached[wayOut(at, facing)] {
					ways++
				}
			}
		}
		return ways < needed.passes
	})
}
