package push

import (
	"container/heap"
	"slices"
)

// features are what a search knows of a position. Less is better in each.
type features struct {
	// left counts the boxes that are off their ends, or the stages of the plan that remain.
	left int
	// regions counts the parts into which the boxes cut the floor.
	regions int
	// stranded counts the boxes that the plan is about to shut in.
	stranded int
	// crowding is less by one for each island of walls and boxes that the player can walk round.
	crowding int
	distance int
}

// move takes one box any distance. From its highest bits down it has whether no advisor
// chose it, the score of the position after it, and then the box's cells and the player's side.
// So the least move is the one to try first.
type move uint64

const (
	cellBits  = 12
	placeBits = 2*cellBits + 2
	unadvised = 1 << 63
	scoreBits = 63 - placeBits
)

func newMove(score uint64, from, to cell, side uint8) move {
	return move(score<<placeBits | uint64(from)<<(cellBits+2) | uint64(to)<<2 | uint64(side))
}

func (m move) from() cell    { return cell(m >> (cellBits + 2) & (1<<cellBits - 1)) }
func (m move) to() cell      { return cell(m >> 2 & (1<<cellBits - 1)) }
func (m move) side() int     { return int(m & 3) }
func (m move) score() uint64 { return uint64(m&^unadvised) >> placeBits }

// node is a position that a search has expanded.
type node struct {
	matching
	parent *node
	// via is the move from the parent, and untried has the node's own, with the next one last.
	via     move
	untried []move
	player  cell
	// weight counts the moves that no advisor chose, on the way here from the last position that was novel.
	weight uint64
	// frozen is the hash of the boxes that are.
	frozen uint64
	// best is the least score on the way here, and bin the bin of that position.
	best uint64
	bin  *bin
}

// bin has the nodes with moves left to try that are alike in their main features.
type bin []waiting

type waiting struct {
	key  uint64
	node *node
}

func (b *bin) Len() int           { return len(*b) }
func (b *bin) Less(i, j int) bool { return (*b)[i].key < (*b)[j].key }
func (b *bin) Swap(i, j int)      { (*b)[i], (*b)[j] = (*b)[j], (*b)[i] }
func (b *bin) Push(w any)         { *b = append(*b, w.(waiting)) }

func (b *bin) Pop() any {
	*b = (*b)[:len(*b)-1]
	return nil
}

// search is Shoham and Schaeffer's feature space search. It sorts positions into bins by
// their features, and gives the bins turns, so that any kind of progress is followed up.
// Within a bin it tries first the moves that advisors chose, each for improving one feature.
type search struct {
	*course
	style style
	// plan, unless nil, measures progress.
	plan *plan
	// other is the opposite course, whose positions this search hopes to meet.
	other *course
	met   func(own, other *node)

	seen         map[uint64]bool
	bins         map[features]*bin
	order        []*bin
	turn, cursor int
	// visits has those of the positions with each value of the feature left.
	visits map[int]visits
	// best is the node with the least score.
	best  *node
	spent int

	moves  []move
	worths []int32
}

// style is what a search takes for progress.
type style int

const (
	// filling goes by the boxes that are on their ends, or by the plan.
	filling style = iota
	// clearing is filling, but a box that gets to an end is taken off the board.
	clearing
	// nearing goes by the distance, but keeps the floor in few regions.
	nearing
	// greedy goes by one sum of the features, in one bin and with no advisors.
	greedy
)

func (s *search) score(f features) uint64 {
	field := func(value, bits int) uint64 { return uint64(min(max(value, 0), 1<<bits-1)) }
	switch s.style {
	case nearing:
		return field(f.regions, 8)<<29 | field(f.distance, 17)<<10 | field(f.left, 10)
	case greedy:
		return field(f.distance+16*f.regions+3*(f.crowding+100), 20)<<8 | field(f.regions, 8)
	}
	return field(f.left, 9)<<28 | field(f.regions, 6)<<22 | field(f.stranded, 3)<<19 | field(f.crowding+48, 6)<<13 | field(f.distance, 13)
}

func (s *search) binOf(f features) *bin {
	key := features{left: f.left, regions: f.regions, stranded: f.stranded}
	if s.style == greedy {
		key = features{}
	}
	if s.bins[key] == nil {
		s.bins[key] = &bin{}
		s.order = append(s.order, s.bins[key])
	}
	return s.bins[key]
}

// step tries one move, and reports whether there was any. Every other turn goes to the best bin.
func (s *search) step() bool {
	if s.best == nil {
		return false
	}
	b := s.best.bin
	s.turn++
	for tried := 0; len(*b) == 0 || tried == 0 && s.turn%2 == 0; tried++ {
		if tried == len(s.order) {
			return false
		}
		s.cursor = (s.cursor + 1) % len(s.order)
		b = s.order[s.cursor]
	}
	parent := (*b)[0].node
	m := parent.untried[len(parent.untried)-1]
	if parent.untried = parent.untried[:len(parent.untried)-1]; len(parent.untried) == 0 {
		heap.Pop(b)
	} else {
		(*b)[0].key = s.keyOf(parent)
		heap.Fix(b, 0)
	}
	s.try(parent, m)
	return true
}

// keyOf puts a node's best move last, and gives its place in a bin.
func (s *search) keyOf(n *node) uint64 {
	best, last := 0, len(n.untried)-1
	for i, m := range n.untried {
		if m < n.untried[best] {
			best = i
		}
	}
	s.work += last/8 + 8
	n.untried[best], n.untried[last] = n.untried[last], n.untried[best]
	m := n.untried[last]
	if s.style == greedy {
		return m.score()
	}
	return (n.weight+uint64(m>>63))<<scoreBits | m.score()
}

// vanishes reports whether a box that is brought to a cell is taken off the board there.
func (s *search) vanishes(n *node, to cell) bool {
	return s.style == clearing && s.isEnd[to] && !s.other.isEnd[to] && !slices.Contains(n.boxes, to|ghost)
}

// try makes a move, and expands the position after it unless that is known or lost.
func (s *search) try(parent *node, m move) {
	moved, player := m.to(), s.next[m.to()][m.side()]
	hash := s.place(parent.boxes) ^ s.boxKeys[m.from()]
	s.full[m.from()] = false
	if s.vanishes(parent, moved) {
		moved |= ghost
	} else {
		s.full[moved], hash = true, hash^s.boxKeys[moved]
	}
	key := hash ^ s.enter(player)
	if s.seen[key] {
		return
	}
	s.seen[key], s.bytes = true, s.bytes+32
	n := &node{
		matching: matching{slices.Clone(parent.boxes), slices.Clone(parent.prices)},
		parent:   parent, via: m, player: player, weight: parent.weight + uint64(m>>63), best: parent.best, bin: parent.bin, frozen: parent.frozen,
	}
	n.boxes[slices.Index(n.boxes, m.from())] = 0
	s.assign(n.matching, moved)
	s.expand(n, hash, key)
}

// begin adds a position from which the search starts.
func (s *search) begin(m matching, player cell) {
	hash := s.place(m.boxes)
	key := hash ^ s.enter(player)
	s.seen[key] = true
	s.expand(&node{matching: m, player: player}, hash, key)
}

// expand lists the moves of the position that is on the board, and entered. Hash is that
// of its boxes, and key that of it all.
func (s *search) expand(n *node, hash, key uint64) {
	if met := s.other.reached[key]; met != nil && s.style != clearing {
		s.met(n, met)
		return
	}
	f := features{distance: s.distance(n.matching)}
	if f.distance >= never {
		return
	}
	var live []bool
	if live, n.frozen = s.liveCells(n.boxes, n.frozen); live == nil {
		return
	}
	f.regions = s.numberRegions()
	if n.parent != nil && f.regions > 1 {
		sealed, spoilt := s.sealsRegion(n.boxes, n.via.to(), n.player)
		if sealed {
			return
		} else if spoilt {
			s.place(n.boxes)
			s.enter(n.player)
			s.numberRegions()
		}
	}
	s.measure(n, &f)
	if score := s.score(f); n.parent == nil || score < n.best {
		n.best, n.bin = score, s.binOf(f)
		if s.best == nil || score < s.best.best {
			s.best = n
		}
	}
	if s.style != greedy && s.isNovel(n, f) {
		n.weight = 0
	}
	if s.style != clearing {
		s.reached[key] = n
		s.sieve[hash>>(64-sieveBits+6)] |= 1 << (hash & 63)
	}
	n.untried = slices.Clone(s.listMoves(n, f, hash, live))
	s.bytes += int64(200 + 6*len(n.boxes) + 8*len(n.untried))
	s.work += 40
	if len(n.untried) > 0 {
		heap.Push(n.bin, waiting{s.keyOf(n), n})
	}
}

// measure fills in the features that the boxes give one by one.
func (s *search) measure(n *node, f *features) {
	for _, box := range n.boxes {
		if box&ghost == 0 {
			// Boxes are taken off one at a time, so that each contact counts once.
			f.left, f.crowding = f.left+s.cost(box), f.crowding+s.contacts(box)-1
			s.full[box] = false
		}
	}
	f.crowding -= f.regions
	s.place(n.boxes)
	s.work += 2 * len(n.boxes)
	if s.plan != nil {
		s.plan.study()
		stage := s.plan.progress(0, 0)
		f.left = len(s.plan.stages) - 1 - stage
		for _, box := range n.boxes {
			f.stranded += count(s.plan.stages[max(stage, 0)].stranded[box])
		}
	}
}

// cost is what a box on the board adds to the feature left.
func (s *search) cost(box cell) int {
	if s.style == clearing {
		return count(!s.isEnd[box] || !s.other.isEnd[box])
	}
	return count(!s.isEnd[box])
}
