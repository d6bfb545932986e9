// Package push solves puzzles in which a player walks about and pushes like boxes, one at
// a time, onto as many goals. It knows nothing of rules. Package find tries whether a level
// plays that way, and replays what is found here, so no verdict rests on any of it.
package push

import (
	"cmp"
	"slices"
	"sync"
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
	policies          *Policies
	board             *board
	forward, backward *course
	searches          []*search
	// planner looks for a plan, which planned follows. Planned is nil until there is one.
	planner, planned *search
	// replanAt is the planner's work at which the best that it has will do.
	replanAt    int
	plannedFrom *node
	// win has the steps of the pushes that win.
	pushes []move
	win    []int
}

// Fitted gives the policies that cmd/fitpush has fitted.
var Fitted = sync.OnceValue(func() *Policies { return NewPolicies(&fitted) })

// New prepares a solver, for a puzzle with one or more boxes.
func New(puzzle Puzzle, policies *Policies) *Solver {
	const firstPlanWork = 1 << 20
	b := newBoard(puzzle.Next)
	s := &Solver{puzzle: puzzle, policies: policies, board: b, forward: newCourse(b, puzzle.Goals, false), backward: newCourse(b, puzzle.Boxes, true), replanAt: firstPlanWork}
	s.planner = s.start(s.backward, clearing, nil)
	s.searches = []*search{s.planner, s.start(s.backward, filling, nil)}
	for _, style := range []style{nearing, greedy} {
		s.searches = append(s.searches, s.start(s.forward, style, nil), s.start(s.backward, style, nil))
	}
	return s
}

func (s *Solver) newSearch(c *course, style style, p *plan) *search {
	n := &search{
		course: c, style: style, plan: p, other: s.backward, met: s.join,
		seen: map[uint64]bool{}, bins: map[features]*bin{}, visits: map[int]visits{}, worths: make([]int32, len(c.next)),
	}
	if c.pulls {
		n.other, n.met = s.forward, func(own, other *node) { s.join(other, own) }
	}
	if style != greedy {
		n.policy = &s.policies[count(c.pulls)]
	}
	return n
}

func (s *Solver) start(c *course, style style, p *plan) *search {
	n := s.newSearch(c, style, p)
	if !c.pulls {
		n.begin(c.match(s.puzzle.Boxes), s.puzzle.Player)
		return n
	}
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

// join notes the win through a position that both courses have reached.
func (s *Solver) join(forward, backward *node) {
	s.pushes = s.pushesThrough(forward, backward)
	s.win = s.spell(s.pushes)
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
