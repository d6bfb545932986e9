package prove

import "playproof/internal/games/walrus/world"

// lookahead runs ahead of the search to see whether a state could be won in time. It
// follows the walrus's abstract state from turn to turn, and lets it find on each cell any
// block that the girl could have brought there by then. She may do the work for
// every block at once, so if the lookahead finds no win, there is none.
type lookahead struct {
	reachability *reachability
	distances    *distances
	pushTimes    *pushTimes

	blocks []looseBlock
	// turns is the time allowed, and cut off whether it ruled anything out.
	turns  int
	cutOff bool
	// nodesLeft is how many more nodes may be tried before a win is assumed.
	nodesLeft int
	// tried remembers some of the nodes of the present query.
	tried [1 << triedBits]visited
	query uint32
}

const (
	triedBits = 9
	mostNodes = 1024
	// horizon is the turn from which a block may be anywhere that it can ever be.
	// From then on time changes nothing, so a walrus going in circles is seen to.
	horizon = 18
)

// looseBlock is a loose block and its row of the table of push times.
type looseBlock struct {
	world.Block
	soonest []byte
}

// visited is a node in one query, and the soonest turn in which it was tried.
type visited struct {
	key  uint64
	turn int
}

// mayWin is false only if no play wins within the given turns. If it is false and
// the lookahead was not cut off, none wins at all.
func (s *lookahead) mayWin(girl int, blocks []world.Block, abstract, cell, turns int) bool {
	s.blocks = s.blocks[:0]
	for _, b := range blocks {
		s.blocks = append(s.blocks, looseBlock{b, s.pushTimes.row(placing{int32(girl), int32(b.Cell)})})
	}
	s.turns, s.cutOff, s.nodesLeft = turns, false, mostNodes
	s.query++
	return s.visit(abstract, cell, 1)
}

// visit tries each block that the walrus could find on a cell in some turn.
func (s *lookahead) visit(abstract, cell, turn int) bool {
	now := byte(turn)
	if turn >= horizon {
		now = late
	}
	if s.repeats(abstract, cell, now, turn) {
		return false
	}
	s.nodesLeft--
	if s.nodesLeft < 0 {
		return true
	}
	if !s.reachability.Walkable[cell] {
		return s.follow(abstract, cell, turn, s.reachability.Fixed[cell])
	}
	column := s.pushTimes.index[cell]
	for i := range s.blocks {
		if b := &s.blocks[i]; b.Cell == cell && b.soonest[column] > now {
			return s.follow(abstract, cell, turn, b.Char) // it cannot be gone yet
		}
	}
	for i := range s.blocks {
		if b := &s.blocks[i]; b.soonest[column] <= now && s.follow(abstract, cell, turn, b.Char) {
			return true
		}
	}
	return s.follow(abstract, cell, turn, world.NoBlock)
}

// repeats notes a node, and reports whether it was already tried, no later and
// with the same blocks on offer. a distance table has fewer than 1<<24 nodes.
func (s *lookahead) repeats(abstract, cell int, now byte, turn int) bool {
	key := uint64(s.query)<<32 | uint64(abstract*s.distances.Cells+cell)<<8 | uint64(now)
	known := &s.tried[uint32(key)*0x9e3779b1>>(32-triedBits)]
	if known.key == key && known.turn <= turn {
		return true
	}
	*known = visited{key, turn}
	return false
}

// follow tries all that a block may do to an abstract state.
func (s *lookahead) follow(abstract, cell, turn int, char byte) bool {
	for _, t := range s.distances.on(abstract, char) {
		to := s.reachability.Travel(cell, world.Direction(t.abstract)%world.Directions, int(t.distance))
		if s.distances.accepting[t.abstract] && s.reachability.level.Exit[to] && t.distance > 0 {
			return true
		}
		switch least := s.distances.least(int(t.abstract), to); {
		case least == Never:
		case turn+least > s.turns:
			s.cutOff = true
		case s.visit(int(t.abstract), to, turn+1):
			return true
		}
	}
	return false
}
