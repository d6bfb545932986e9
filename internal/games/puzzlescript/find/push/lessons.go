package push

import "slices"

// Lesson is a position on the way to a win, from which a policy is fitted.
type Lesson struct {
	Pulls bool
	// Moves describes those that a search would list, and Right says of each whether the win could go on by it.
	Moves []Cues
	Right []bool
}

// Lessons follows a win forward, with a plan and without, and backward. The solver must have found that win, and is of no more use.
func (s *Solver) Lessons() []Lesson {
	start := s.beginning()
	pushes := s.forward.tidy(start, s.pushes)
	if len(pushes) == 0 {
		return nil
	}
	end := start.clone()
	var pulls []move
	for _, m := range pushes {
		// The box is pulled back from the side that it was first pushed from.
		pulls = append(pulls, newMove(m.to(), m.from(), s.forward.play(&end, m)[0].side))
	}
	slices.Reverse(pulls)
	return slices.Concat(
		s.newSearch(s.forward, filling, newPlan(s.forward, s.planner.best)).follow(start, pushes),
		s.newSearch(s.forward, filling, nil).follow(start, pushes),
		s.newSearch(s.backward, filling, nil).follow(end, pulls),
	)
}

// Detours counts the moves of its win, once that is tidied, that take a box anywhere but its last cell.
func (s *Solver) Detours() (detours int) {
	pushes := s.forward.tidy(s.beginning(), s.pushes)
	for i, m := range pushes {
		detours += count(slices.ContainsFunc(pushes[i+1:], func(later move) bool { return later.from() == m.to() }))
	}
	return detours
}

// follow expands the positions of a win.
func (s *search) follow(start layout, win []move) (lessons []Lesson) {
	// A later move that could as well be made now is right too, but only so many are tried.
	const foresight = 30
	clear(s.other.reached)
	now, n := start.clone(), &node{}
	for i, made := range win {
		lesson := Lesson{Pulls: s.pulls}
		n.matching, n.player, s.described = s.match(now.boxes), now.player, &lesson.Moves
		hash := s.place(now.boxes)
		s.expand(n, hash, hash^s.enter(now.player))
		for _, o := range s.options[:len(lesson.Moves)] {
			m := o.move
			j := i + slices.IndexFunc(win[i:min(i+foresight, len(win))], func(later move) bool { return later.from() == m.from() && later.to() == m.to() })
			lesson.Right = append(lesson.Right, j >= i && s.allows(now, slices.Concat([]move{m}, win[i:j], win[j+1:min(j+2, len(win))])))
		}
		if slices.Contains(lesson.Right, true) {
			lessons = append(lessons, lesson)
		}
		if s.play(&now, made) == nil {
			break
		}
		n = &node{parent: n, via: made, best: n.best, bin: n.bin}
	}
	return lessons
}

// allows reports whether some moves can be made one after another.
func (c *course) allows(start layout, moves []move) bool {
	now := start.clone()
	return !slices.ContainsFunc(moves, func(m move) bool { return c.play(&now, m) == nil })
}

// tidy joins two moves of a box into one wherever it can, since a search makes many that its win does not need.
func (c *course) tidy(start layout, win []move) []move {
	now := start.clone()
	for i, first := range win {
		if j := i + slices.IndexFunc(win[i:], func(m move) bool { return m.from() == first.to() }); j > i {
			var joined []move
			if first.from() != win[j].to() {
				joined = []move{newMove(first.from(), win[j].to(), win[j].side())}
			}
			// One move after the second, the player is where they were.
			between, after := win[i+1:j], min(j+2, len(win))
			for _, instead := range [...][]move{slices.Concat(joined, between), slices.Concat(between, joined)} {
				if c.allows(now, slices.Concat(instead, win[j+1:after])) {
					return c.tidy(start, slices.Concat(win[:i], instead, win[j+1:]))
				}
			}
		}
		if c.play(&now, first) == nil {
			return nil
		}
	}
	return win
}
