// Package push solves puzzles in which a player walks about and pushes like boxes, one at
// a time, onto as many goals. It knows nothing of rules. Package find tries whether a level
// plays that way, and replays what is found here, so no verdict rests on any of it.
package push

import (
	"cmp"
	"slices"
)

// Puzzle is a floor of numbered places.
type Puzzle struct {
	// Next has the places above, below, left and right of each. Place 0 stands for every wall.
	Next         [][4]uint16
	Boxes, Goals []uint16
	Player       uint16
}

// MostPlaces is the most that a Puzzle may have, and MostBoxes the most boxes.
const (
	MostPlaces = 1 << cellBits
	MostBoxes  = 500
)

// Solver runs searches of several styles in turns, forward from the start and backward from
// the goals, until one meets a position that a search of the other way has reached.
type Solver struct {
	puzzle            Puzzle
	board             *board
	forward, backward *course
	searches          []*search
	// planner looks for a plan, which planned follows. Planned is nil until there is one.
	planner, planned *search
	// replanAt is the planner's work at which the best that it has will do.
	replanAt    int
	plannedFrom *node
	win         []int
}

// New prepares a solver, for a puzzle with one or more boxes, and as many goals.
func New(puzzle Puzzle) *Solver {
	const firstPlanWork = 1 << 20
	b := newBoard(puzzle.Next)
	s := &Solver{puzzle: puzzle, board: b, forward: newCourse(b, puzzle.Goals, false), backward: newCourse(b, puzzle.Boxes, true), replanAt: firstPlanWork}
	s.planner = s.start(s.backward, clearing, nil)
	s.searches = []*search{s.planner, s.start(s.backward, filling, nil)}
	for _, style := range []style{nearing, greedy} {
		s.searches = append(s.searches, s.start(s.forward, style, nil), s.start(s.backward, style, nil))
	}
	return s
}

func (s *Solver) start(c *course, style style, p *plan) *search {
	n := &search{course: c, style: style, plan: p, seen: map[uint64]bool{}, bins: map[features]*bin{}, visits: map[int]visits{}, worths: make([]int32, len(c.next))}
	if !c.pulls {
		n.other, n.met = s.backward, s.join
		n.begin(c.match(s.puzzle.Boxes), s.puzzle.Player)
		return n
	}
	n.other, n.met = s.forward, func(own, other *node) { s.join(other, own) }
	// The player may end in any region.
	m := c.match(s.puzzle.Goals)
	c.place(m.boxes)
	clear(c.region)
	var ends []cell
	for at, full := range c.full {
		if !full && c.region[at] == 0 {
			ends = append(ends, c.flood(cell(at), players)[0])
		}
	}
	for _, player := range ends {
		n.begin(m, player)
	}
	return n
}

// Work counts what has been done, in visits to places.
func (s *Solver) Work() int64 { return int64(s.board.work) }

// Bytes is about the memory that the solver holds.
func (s *Solver) Bytes() int64 { return s.forward.bytes + s.backward.bytes }

// Continue searches for about the given work. It returns the directions of a win if it has
// found one, and whether there is anything more to try.
func (s *Solver) Continue(work int64) (win []int, more bool) {
	const turnWork = 1 << 13
	for end := s.Work() + work; s.win == nil && len(s.searches) > 0 && s.Work() < end; {
		n := slices.MinFunc(s.searches, func(a, b *search) int { return a.spent - b.spent })
		before, goesOn := s.board.work, true
		for goesOn && s.win == nil && s.board.work < before+turnWork {
			goesOn = n.step()
		}
		n.spent += (s.board.work - before) / (1 + count(n == s.planned)) // That one wins most often, so it has two shares.
		if n == s.planner {
			goesOn = s.adoptPlan(!goesOn)
		}
		if !goesOn {
			s.drop(n)
		}
	}
	return s.win, s.win == nil && len(s.searches) > 0
}

func (s *Solver) drop(n *search) {
	s.searches = slices.DeleteFunc(s.searches, func(other *search) bool { return other == n })
}

// adoptPlan starts a search by the planner's best plan, if that is complete or it is time
// to make do. It reports whether the planner should go on.
func (s *Solver) adoptPlan(ended bool) bool {
	best := s.planner.best
	if best == nil {
		return false
	}
	ended = ended || s.backward.distance(best.matching) == 0
	if !ended && s.planner.spent < s.replanAt {
		return true
	}
	s.replanAt *= 4
	if best != s.plannedFrom {
		s.drop(s.planned)
		s.planned, s.plannedFrom = s.start(s.forward, filling, newPlan(s.forward, best)), best
		s.planned.spent = s.planner.spent
		s.searches = append(s.searches, s.planned)
	}
	return !ended
}

// join spells out the win through a position that both courses have reached.
func (s *Solver) join(forward, backward *node) {
	var earlier []*node
	for n := forward; n.parent != nil; n = n.parent {
		earlier = append(earlier, n)
	}
	w := walker{board: s.board, player: s.puzzle.Player, floor: s.forward.floor, steps: []int{}}
	for _, n := range slices.Backward(earlier) {
		w.bring(n.parent.boxes, n.via.from(), n.via.to(), n.player)
	}
	for n := backward; n.parent != nil; n = n.parent {
		w.bring(n.boxes, n.via.to(), n.via.from(), n.parent.player)
	}
	s.win = w.steps
}

// walker turns moves of boxes into the player's steps.
type walker struct {
	*board
	floor  []bool
	player cell
	steps  []int
}

// bring pushes one of some boxes to a cell, so that the player can then walk to another.
func (w *walker) bring(boxes []cell, from, to, after cell) {
	w.place(boxes)
	w.full[from], w.full[to] = false, true
	w.enter(after)
	sides := w.sidesIn(to, players)
	w.place(boxes)
	w.enter(w.player)
	w.numberRegions()
	w.findBlocks()
	arrivals := w.carry(from, false, w.floor)
	var way []arrival
	// A clash of hashes could leave no way. The steps then fail when they are replayed.
	for i := slices.IndexFunc(arrivals, func(a arrival) bool { return a.at == to && a.sides&sides != 0 }); i > 0; i = int(arrivals[i].before) {
		way = append(way, arrivals[i])
	}
	for _, a := range slices.Backward(way) {
		w.full[from] = true
		w.walk(w.next[from][a.side])
		w.full[from] = false
		w.steps, w.player, from = append(w.steps, int(a.side^1)), from, a.at
	}
}

// walk takes a shortest way to a cell.
func (w *walker) walk(to cell) {
	clear(w.region)
	// A flood lists cells by their distance, so a neighbour that comes first is a step nearer.
	for i, at := range w.flood(to, players) {
		w.region[at] = uint16(i + 1)
	}
	for w.region[w.player] > 1 {
		best, nearest := 0, w.region[w.player]
		for direction, beside := range &w.next[w.player] {
			if rank := w.region[beside]; rank != 0 && rank < nearest {
				best, nearest = direction, rank
			}
		}
		w.steps, w.player = append(w.steps, best), w.next[w.player][best]
	}
}

// Step takes the player one step if it can, which may push one of some boxes, and returns where they are.
func (p Puzzle) Step(player uint16, boxes []uint16, direction int) uint16 {
	to := p.Next[player][direction]
	if i := slices.Index(boxes, to); i >= 0 {
		beyond := p.Next[to][direction]
		if beyond == 0 || slices.Contains(boxes, beyond) {
			return player
		}
		boxes[i] = beyond
	}
	return cmp.Or(to, player)
}
