package symbolic

import (
	"slices"

	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/diagram"
)

// Model holds all the states of a system, as sets. Each of its methods computes
// what it needs once, and loses little if it is stopped and called again.
type Model struct {
	*System
	// steps are whole commands, Turns and all. timed and turns are merged by phase.
	steps, timed      []diagram.Relation
	turns             [][]diagram.Relation
	forward, backward *diagram.Closure
	// reached is the states that play can come to, with the game still running, and passed
	// adds those between two phases. Of these, alive have a win left, and winning one at once.
	reached, passed, alive, winning diagram.Set
	hasDeadEnds                     bool
	solved                          bool
}

// NewModel prepares to explore a system.
func (s *System) NewModel() *Model { return &Model{System: s} }

func (m *Model) prepare() {
	m.mergePhases()
	m.steps = nil
	for _, room := range m.Rooms {
		m.steps = append(m.steps, room.Free...)
		for _, effect := range room.AllTimed() {
			if step := m.withTurns(effect); m.Store.Without(step, diagram.Same) != diagram.Never {
				m.steps = append(m.steps, step)
			}
		}
	}
	m.forward = m.Store.NewClosure(m.steps)
}

func (m *Model) mergePhases() {
	if len(m.turns) == len(m.Turns) {
		return
	}
	var timed []diagram.Relation
	for _, room := range m.Rooms {
		timed = append(timed, room.AllTimed()...)
	}
	m.timed = m.Store.Merge(timed)
	for _, turn := range m.Turns[len(m.turns):] {
		m.turns = append(m.turns, m.Store.Merge(turn))
	}
}

func (m *Model) withTurns(now diagram.Relation) diagram.Relation {
	for _, turn := range m.Turns {
		if now == diagram.Never {
			break
		}
		next := diagram.Never
		for room, inRoom := range cases(m.Store, now, m.Player) {
			next = m.Store.Either(next, m.Store.Compose(inRoom, turn[room]))
		}
		now = next
	}
	return now
}

// Explore finds every state that can be reached.
func (m *Model) Explore() {
	if m.forward == nil {
		m.prepare()
	}
	m.reached = m.forward.Reach(m.Store.Only(m.Start, m.Hidden), diagram.Full)
}

// Count is, after Explore, how many states can be reached in a system that hides nothing.
func (m *Model) Count() float64 { return m.Store.Count(m.reached) }

// CountDead is, after Solve, how many of those have no win left.
func (m *Model) CountDead() float64 { return m.Store.Count(m.Store.Subtract(m.reached, m.alive)) }

// Way returns the states from the start to one where a command
// meets a goal, or nil if there is none.
func (m *Model) Way(goal Goal) []diagram.State {
	m.Explore()
	meeting := m.meeting(m.reached, goal)
	if meeting == diagram.Empty {
		return nil
	}
	return m.WayTo(m.Store.Nearest(meeting, m.Start, func(int, int32) int { return 1 }))
}

// WayTo returns the states from the start to one that was reached.
func (m *Model) WayTo(state diagram.State) []diagram.State {
	return m.forward.Trace(m.Store.Only(m.Start, m.Hidden), diagram.Full, state)
}

// WayFrom returns the states from one that CanWin to one where a command wins.
func (m *Model) WayFrom(state world.State) []diagram.State {
	trace := m.backward.Trace(m.winning, m.passed, m.Encode(state))
	slices.Reverse(trace)
	return trace
}

// meeting is the states of a set in which one command meets a goal.
func (m *Model) meeting(set diagram.Set, goal Goal) diagram.Set {
	later := diagram.Empty
	for phase := len(goal) - 1; phase > 0; phase-- {
		later = m.Store.Union(m.preimage(goal[phase], diagram.Full), m.preimage(m.turns[phase-1], later))
	}
	return m.Store.Intersect(set, m.Store.Union(m.preimage(goal[0], diagram.Full), m.preimage(m.timed, later)))
}

// Solve finds the states that have a win left, and reports whether any that can be
// reached has none.
func (m *Model) Solve() (hasDeadEnds bool) {
	if m.solved {
		return m.hasDeadEnds
	}
	m.Explore()
	if m.backward == nil {
		back := make([]diagram.Relation, len(m.steps))
		for i, step := range m.steps {
			back[i] = m.Store.Reverse(step)
		}
		m.backward = m.Store.NewClosure(back)
	}
	m.passed = m.withMiddleStates()
	m.winning = m.meeting(m.passed, m.Wins)
	m.alive = m.backward.Reach(m.winning, m.passed)
	m.hasDeadEnds, m.solved = m.Store.Subtract(m.reached, m.alive) != diagram.Empty, true
	return m.hasDeadEnds
}

// withMiddleStates adds to what is reached the states that a Turn can begin in, and
// all that they lead to. Whether those have a win left tells a Turn's harm from a command's.
func (m *Model) withMiddleStates() diagram.Set {
	if !m.TurnsAct() {
		return m.reached
	}
	all, now := m.reached, m.reached
	for _, phase := range slices.Concat([][]diagram.Relation{m.timed}, m.turns[:len(m.turns)-1]) {
		next := diagram.Empty
		for _, r := range phase {
			next = m.Store.Union(next, m.Store.Image(now, r))
		}
		all, now = m.Store.Union(all, next), next
	}
	return m.forward.Reach(all, diagram.Full)
}

// Solved reports whether Solve has finished. A nil model never has.
func (m *Model) Solved() bool { return m != nil && m.solved }

// CanWin reports, after Solve, whether a state that play can pass through has a win left.
func (m *Model) CanWin(state world.State) bool { return m.Store.Has(m.alive, m.Encode(state)) }

// NearestAlive returns, after Solve, a state with a win left that is as like a dead
// one as can be. It would rather change anything than the player's room, and rather
// bring a thing to the player than put it elsewhere.
func (m *Model) NearestAlive(dead world.State) world.State {
	const carried, here, other, anotherRoom = 4, 5, 6, 64
	return m.Decode(m.Store.Nearest(m.alive, m.Encode(dead), func(variable int, value int32) int {
		switch place := m.places[variable]; {
		case place == world.PlayerPlace:
			return anotherRoom
		case place == world.None:
			return 0
		case value == m.Carried(variable):
			return carried
		case m.world.Places[place].IsLocation && int(value) == dead.Room():
			return here
		}
		return other
	}))
}
