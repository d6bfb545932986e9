package push

import "math"

// move takes one box any distance. From its highest bits down it has its rank, and then the box's cells and the
// player's side. So the least move is the one to try first.
type move uint64

const (
	cellBits  = 12
	placeBits = 2*cellBits + 2
)

func newMove(from, to cell, side uint8) move {
	return move(from)<<(cellBits+2) | move(to)<<2 | move(side)
}

func (m move) from() cell   { return cell(m >> (cellBits + 2) & (1<<cellBits - 1)) }
func (m move) to() cell     { return cell(m >> 2 & (1<<cellBits - 1)) }
func (m move) side() uint8  { return uint8(m & 3) }
func (m move) rank() uint64 { return uint64(m) >> placeBits }

// In a search with a policy, a rank is a move's doubt, and then tieBits that order the moves with as much.
const tieBits = 27

// doubt is how much less the policy thinks of a move than of the position's best, in eighths of a nat.
func (m move) doubt() uint64 { return m.rank() >> tieBits }

// option is a move that has not been ranked yet.
type option struct {
	move
	// score is that of the position after it, and appeal what the policy thinks of it.
	score  uint64
	appeal int
	// isDue says that it comes first, whatever its appeal.
	isDue bool
}

// listOptions weighs the moves of the position that is on the board.
func (s *search) listOptions(n *node, f features, hash uint64, live []bool) {
	s.options = s.options[:0]
	clear(s.worths)
	s.findBlocks()
	var ofPosition, ofBox sums
	if s.policy != nil {
		s.describePosition(n, f)
		ofPosition = s.policy.add(noSums, &s.cues, 0, firstBoxCue)
	}
	for _, box := range s.urgentBoxes(n.boxes, f.regions, live) {
		// The parent had every move of the box that has just moved.
		if box&ghost != 0 || n.parent != nil && box == n.via.to() || !s.canShift(box, live) {
			continue
		}
		lifted, touched, contacts := f, s.regionsBeside(box), s.contacts(box)
		lifted.left -= s.cost(box)
		lifted.regions -= touched - 1
		lifted.crowding -= contacts - touched
		lifted.distance -= s.worthOf(n, box)
		if s.policy != nil {
			s.describeBox(box, touched, contacts)
			ofBox = s.policy.add(ofPosition, &s.cues, firstBoxCue, firstArrivalCue)
		}
		for _, a := range s.carry(box, s.pulls, live)[1:] {
			contacts := s.contacts(a.at)
			after := s.featuresAfter(n, f, lifted, box, a, contacts)
			o := option{move: newMove(box, a.at, a.side), score: s.score(after)}
			if s.policy != nil {
				s.describeArrival(box, a, contacts, &f, &after, live)
				o.appeal = s.policy.add(ofBox, &s.cues, firstArrivalCue, CueCount).appeal()
			}
			if s.described != nil {
				*s.described = append(*s.described, s.cues)
			}
			if to := hash ^ s.boxKeys[box] ^ s.boxKeys[a.at]; s.style != clearing && s.other.sieve[to>>(64-sieveBits+6)]>>(to&63)&1 != 0 {
				o.isDue, o.score = true, 0 // It may well meet the other course.
			}
			s.options = append(s.options, o)
		}
		s.full[box] = true
	}
	s.work += (5 + 5*count(s.policy != nil)) * len(s.options)
}

// rankOptions gives the moves that were last listed, of a position with some score.
func (s *search) rankOptions(own uint64) []move {
	const mostDoubt = 1<<9 - 1
	best, leader, moves := math.MinInt, -1, make([]move, len(s.options))
	for i, o := range s.options {
		if !o.isDue {
			best = max(best, o.appeal)
		}
		// Where there is an order to fill the goals in, plain progress is often right though the policy doubts it.
		if (s.style == filling || s.style == clearing) && !o.isDue && o.score < own {
			leader, own = i, o.score
		}
	}
	if s.style == clearing { // The policy knows nothing of boxes that vanish, so even its best move is in doubt.
		best += AppealPerNat
	}
	for i, o := range s.options {
		rank := uint64(min((best-o.appeal)*8/AppealPerNat, mostDoubt))<<tieBits | uint64(1<<(tieBits-1)-o.appeal)
		if s.policy == nil {
			rank = o.score
		} else if o.isDue || i == leader {
			rank = o.score >> (scoreBits - tieBits)
		}
		moves[i] = move(rank<<placeBits) | o.move
	}
	return moves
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
func (s *search) featuresAfter(n *node, before, lifted features, box cell, a arrival, contacts int) features {
	after := lifted
	if s.vanishes(n, a.at) {
		// The boxes that are quickest to fetch are the last to be put in.
		after.distance = int(a.steps)
		return after
	}
	after.left += s.cost(a.at)
	after.regions += int(a.regions) - 1
	after.crowding += contacts - int(a.regions)
	after.distance += s.worthOf(n, a.at)
	if s.plan != nil {
		last := len(s.plan.stages) - 1
		stranded := s.plan.stages[max(last-before.left, 0)].stranded
		after.left, after.stranded = last-s.plan.progress(box, a.at), before.stranded-count(stranded[box])+count(stranded[a.at])
	}
	return after
}
