package push

import "math/bits"

// Cues are what a policy knows of a move, as small numbers. None tells one direction from another.
type Cues [CueCount]uint8

// CueValues bounds the values of a cue.
const CueValues = 18

// The cues of the position come first, then those of the box, and then those of where it is taken.
const (
	cueRegions = iota
	cueBoxesOff
	// cueLastGain is what the last move did for the feature left.
	cueLastGain
	cuePlanned

	// cueFromPlace and cueToPlace tell the cells in which boxes begin and end.
	cueFromPlace
	cueFromRegions
	cueFromContacts
	cueFromTraffic
	cueFromClearness
	cueFromBoxes
	// cueRest is how many moves ago the box last moved.
	cueRest

	cueToPlace
	cueToRegions
	cueToContacts
	cueToTraffic
	cueToClearness
	cueSteps
	cueDistance
	// cueDetour counts the steps that do not bring the box nearer.
	cueDetour
	cueLeft
	cueStranded
	// cueSurroundings tells floor, boxes and walls apart, beyond the box and at its flanks.
	cueSurroundings
	// cueFreedom counts the ways in which the box could go on, and those of them that the player can get to.
	cueFreedom
	// cueFreshness tells whether the move, or any of that box, could have been made one move earlier.
	cueFreshness

	// CueCount is how many there are.
	CueCount

	firstBoxCue, firstArrivalCue = cueFromPlace, cueToPlace
)

// magnitude is the count of a number's binary digits, up to a most.
func magnitude(number, most int) uint8 { return uint8(min(bits.Len(uint(max(number, 0))), most)) }

// change numbers the differences from -most to most from 0.
func change(difference, most int) uint8 { return uint8(min(max(difference, -most), most) + most) }

// unordered numbers the pairs of numbers, whichever comes first.
func unordered(a, b int) int { return max(a, b)*(max(a, b)+1)/2 + min(a, b) }

// describePosition begins the cues of the moves of the position that is on the board.
func (s *search) describePosition(n *node, f features) {
	s.traffic.survey(s.course, n.boxes)
	s.past.recall(n)
	off := 0
	for _, box := range n.boxes {
		off += count(box&ghost == 0 && !s.isEnd[box&^ghost])
	}
	s.cues = Cues{cueRegions: uint8(min(f.regions, 5)), cueBoxesOff: magnitude(off, 6), cuePlanned: uint8(count(s.plan != nil))}
	if n.parent != nil {
		s.cues[cueLastGain] = 1 + change(int(n.left-n.parent.left), 1)
		s.work += len(n.parent.moves) / 4
	}
}

func (s *search) placeKind(at cell) uint8 {
	return uint8(count(s.isEnd[at]) + 2*count(s.other.isEnd[at]))
}

// describeBox adds the cues of a box, which touches some regions and has some contacts.
func (s *search) describeBox(box cell, regions, contacts int) {
	c, boxes := &s.cues, 0
	for _, beside := range &s.next[box] {
		boxes += count(beside != 0 && s.full[beside])
	}
	c[cueFromPlace], c[cueFromRegions], c[cueFromContacts], c[cueFromBoxes] = s.placeKind(box), uint8(regions), uint8(contacts), uint8(boxes)
	c[cueFromTraffic], c[cueFromClearness], c[cueRest] = magnitude(int(s.traffic.at[box].routes), 5), s.traffic.at[box].clearness, magnitude(s.past.restOf(box), 4)
}

// describeArrival adds the rest of the cues of a move, which changes the features from before to after.
func (s *search) describeArrival(box cell, a arrival, contacts int, before, after *features, live []bool) {
	c, to, farther := &s.cues, a.at, after.distance-before.distance
	c[cueToPlace], c[cueToRegions], c[cueToContacts] = s.placeKind(to), a.regions, uint8(contacts)
	c[cueToTraffic], c[cueToClearness] = magnitude(int(s.traffic.at[to].routes), 5), s.traffic.at[to].clearness
	c[cueSteps], c[cueDetour] = magnitude(int(a.steps)-1, 5), magnitude((int(a.steps)+farther)/2, 4)
	c[cueDistance] = 5 + magnitude(farther, 5) - magnitude(-farther, 5)
	c[cueLeft], c[cueStranded] = change(after.left-before.left, 2), change(after.stranded-before.stranded, 1)

	filling := func(side uint8) int { return count(s.full[s.next[to][side&3]]) + count(s.next[to][side&3] == 0) }
	c[cueSurroundings] = uint8(6*filling(a.side^1) + unordered(filling(a.side^2), filling(a.side^3)))
	var ways uint8
	for side := range 4 {
		ways |= uint8(count(live[s.shift(to, side, s.pulls)])) << side
	}
	c[cueFreedom] = uint8(unordered(bits.OnesCount8(ways), bits.OnesCount8(ways&a.sides)))
	c[cueFreshness] = s.past.freshnessOf(box, to)
}
