package push

import "slices"

// layout is where the boxes and the player are.
type layout struct {
	boxes  []cell
	player cell
}

func (l layout) clone() layout { return layout{slices.Clone(l.boxes), l.player} }

func (s *Solver) beginning() layout { return layout{s.puzzle.Boxes, s.puzzle.Player}.clone() }

// play makes a move, and returns the way that its box takes. It gives nil, and changes nothing, if there is none.
func (c *course) play(l *layout, m move) (way []arrival) {
	box := slices.Index(l.boxes, m.from())
	if box < 0 {
		return nil
	}
	c.place(l.boxes)
	c.enter(l.player)
	c.numberRegions()
	c.findBlocks()
	arrivals := c.carry(m.from(), c.pulls, c.floor)
	for i := 1 + slices.IndexFunc(arrivals[1:], func(a arrival) bool { return a.at == m.to() && a.sides>>m.side()&1 != 0 }); i > 0; i = int(arrivals[i].before) {
		way = append(way, arrivals[i])
	}
	if slices.Reverse(way); way != nil {
		l.boxes[box], l.player = m.to(), c.next[m.to()][m.side()]
	}
	return way
}

// pushesThrough lists those of the win through a position that both courses have reached.
func (s *Solver) pushesThrough(forward, backward *node) (pushes []move) {
	for n := forward; n.parent != nil; n = n.parent {
		pushes = append(pushes, n.via)
	}
	slices.Reverse(pushes)
	for n := backward; n.parent != nil; n = n.parent {
		// A pull is undone from the side that it was begun from.
		if way := s.backward.play(&layout{slices.Clone(n.parent.boxes), n.parent.player}, n.via); way != nil {
			pushes = append(pushes, newMove(n.via.to(), n.via.from(), way[0].side))
		}
	}
	return pushes
}

// spell turns pushes into the player's steps. A clash of hashes could leave no way for one. The steps then fail when they are replayed.
func (s *Solver) spell(pushes []move) []int {
	steps, now := []int{}, s.beginning()
	player, b := now.player, s.board
	for _, m := range pushes {
		box := m.from()
		// The box is left off the board.
		for _, a := range s.forward.play(&now, m) {
			b.full[box] = true
			steps = append(b.appendWalk(steps, player, b.next[box][a.side]), int(a.side^1))
			b.full[box] = false
			player, box = box, a.at
		}
	}
	return steps
}

// appendWalk adds the steps of a shortest way between two cells.
func (b *board) appendWalk(steps []int, from, to cell) []int {
	clear(b.region)
	// A flood lists cells by their distance, so a neighbour that comes first is a step nearer.
	for i, at := range b.flood(to, players) {
		b.region[at] = uint16(i + 1)
	}
	for b.region[from] > 1 {
		best, nearest := 0, b.region[from]
		for direction, beside := range &b.next[from] {
			if rank := b.region[beside]; rank != 0 && rank < nearest {
				best, nearest = direction, rank
			}
		}
		steps, from = append(steps, best), b.next[from][best]
	}
	return steps
}
