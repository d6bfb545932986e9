package push

// The advisors, each of which chooses the best of the moves that do one thing.
const (
	improvesScore = iota
	joinsRegions
	freesStranded
	lessensCrowding
	opensRegion
	getsNearer
	advisorCount
)

// listMoves scores the moves of the position that is on the board.
func (s *search) listMoves(n *node, f features, hash uint64, live []bool) []move {
	s.moves = s.moves[:0]
	clear(s.worths)
	s.findBlocks()
	own, advised := s.score(f), [advisorCount]int{}
	for _, box := range s.urgentBoxes(n.boxes, f.regions, live) {
		// The parent had every move of the box that has just moved.
		if box&ghost != 0 || n.parent != nil && box == n.via.to() || !s.canShift(box, live) {
			continue
		}
		lifted, touched := f, s.regionsBeside(box)
		lifted.left -= s.cost(box)
		lifted.regions -= touched - 1
		lifted.crowding -= s.contacts(box) - touched
		lifted.distance -= s.worthOf(n, box)
		for _, a := range s.carry(box, s.pulls, live)[1:] {
			after := s.featuresAfter(n, f, lifted, box, a)
			score := s.score(after)
			m := newMove(score, box, a.at, a.side) | unadvised
			if to := hash ^ s.boxKeys[box] ^ s.boxKeys[a.at]; s.style != clearing && s.other.sieve[to>>(64-sieveBits+6)]>>(to&63)&1 != 0 {
				m = newMove(0, box, a.at, a.side) // It may well meet the other course.
			}
			s.moves = append(s.moves, m)
			if after.left > f.left && s.style != nearing {
				continue
			}
			for advisor, approves := range [advisorCount]bool{
				improvesScore: score < own, joinsRegions: after.regions < f.regions, freesStranded: after.stranded < f.stranded,
				lessensCrowding: after.crowding < f.crowding && after.regions <= f.regions, opensRegion: touched > 1,
				getsNearer: after.distance < f.distance && after.regions <= f.regions,
			} {
				if approves && (advised[advisor] == 0 || m < s.moves[advised[advisor]-1]) {
					advised[advisor] = len(s.moves)
				}
			}
		}
		s.full[box] = true
	}
	s.work += 5 * len(s.moves)
	for a, number := range advised {
		if number != 0 && s.style != greedy && (s.style != nearing || a == improvesScore) {
			s.moves[number-1] &^= unadvised
		}
	}
	return s.moves
}

func (s *search) canShift(box cell, live []bool) bool {
	for side, beside := range &s.next[box] {
		if s.region[beside] == players && live[s.shift(box, side, s.pulls)] {
			return true
		}
	}
	return false
}

func (s *search) worthOf(n *node, at cell) int {
	if s.worths[at] == 0 {
		s.worths[at] = s.worth(n.matching, at) + 1
	}
	return int(s.worths[at])
}

// featuresAfter gives the features after a move, from those before it and those with its box lifted off.
func (s *search) featuresAfter(n *node, before, lifted features, box cell, a arrival) features {
	after := lifted
	if s.vanishes(n, a.at) {
		// The boxes that are quickest to fetch are the last to be put in.
		after.distance = int(a.steps)
		return after
	}
	after.left += s.cost(a.at)
	after.regions += int(a.regions) - 1
	after.crowding += s.contacts(a.at) - int(a.regions)
	after.distance += s.worthOf(n, a.at)
	if s.plan != nil {
		last := len(s.plan.stages) - 1
		stranded := s.plan.stages[max(last-before.left, 0)].stranded
		after.left, after.stranded = last-s.plan.progress(box, a.at), before.stranded-count(stranded[box])+count(stranded[a.at])
	}
	return after
}
