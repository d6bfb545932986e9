package push

// visits has, for each cell, whether a box has been there and whether the player could be.
type visits []struct{ byBox, byPlayer bool }

// isNovel records the position that is on the board. It reports whether that is the first, among those
// that are as far on, with a box in some cell or a way to some cell. No advisor may see the use of
// such a move, but it is often the first of a detour that the level needs.
func (s *search) isNovel(n *node, f features) (isNovel bool) {
	seen := s.visits[f.left]
	if seen == nil {
		seen = make(visits, len(s.next))
		s.visits[f.left], s.bytes = seen, s.bytes+int64(2*len(seen))
	}
	for _, box := range n.boxes {
		at := &seen[box&^ghost]
		isNovel, at.byBox = isNovel || !at.byBox, true
	}
	for c, region := range s.region {
		if region == players && !seen[c].byPlayer {
			isNovel, seen[c].byPlayer = true, true
		}
	}
	s.work += len(seen) / 4
	return isNovel
}
