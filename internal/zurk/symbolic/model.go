// Package symbolic plays a world on all its states at once, as decision diagrams.
// It runs each command's code on a relation in place of a state, and so assumes
// nothing about what any command is for. docs/internals/zurk-prover.md gives the argument.
package symbolic

import (
	"slices"

	"playproof/internal/game"
	"playproof/internal/zurk/diagram"
	"playproof/internal/zurk/world"
)

// Model is a world as relations between states. Its methods may be called only
// inside Run, and all but Idle and WinFrom only after Explore.
type Model struct {
	world     *world.World
	start     world.State
	commands  map[*world.Verb][]world.Command
	surveying bool
	layout    layout
	store     *diagram.Store

	// steps are the commands that leave the game running, and sightings all else
	// that can happen.
	steps     []diagram.Relation
	sightings []sighting

	forward *diagram.Closure
	// reached is the states that play can come to, with the game still running;
	// winning is those where one command wins; alive is those with a win left.
	reached, winning, alive diagram.Set
}

// event is a kind of thing that can happen.
type event uint8

const (
	won event = iota
	failed
	entered
	ran
)

// sighting says that something happens in the befores of a relation.
type sighting struct {
	event event
	// subject is the room that is entered or the clause that runs or fails.
	subject int
	when    diagram.Relation
}

// New prepares to prove a world from a state. Any command left out must be one
// that is always refused, or that does what one of these does. Survey and Errors
// need surveying.
func New(w *world.World, start world.State, commands map[*world.Verb][]world.Command, surveying bool, meter diagram.Meter) *Model {
	// Any order will do for a proof that has been stopped.
	places := order(w, commands, func() bool { return meter(0, 0) != "" })
	m := &Model{world: w, start: start, commands: commands, surveying: surveying, layout: newLayout(w, start, places)}
	m.store = diagram.NewStore(m.layout.widths, meter)
	return m
}

// Run calls do, and abandons it if the meter says to stop. It may be called again.
func (m *Model) Run(do func()) game.Stop {
	return m.store.Run(func() {
		if m.forward == nil {
			m.steps, m.sightings = m.translate(m.surveying)
			m.forward = m.store.NewClosure(m.steps)
		}
		do()
	})
}

// Work counts the caller's own steps, so that the meter can stop them too.
func (m *Model) Work(steps int) { m.store.Work(steps) }

// Explore finds every state that can be reached, and returns their number.
func (m *Model) Explore() float64 {
	m.reached = m.reach(m.start)
	m.winning = m.winsOf(m.reached)
	return m.store.Count(m.reached)
}

func (m *Model) reach(from world.State) diagram.Set {
	return m.forward.Reach(m.store.Only(m.layout.encode(from)), diagram.Full)
}

// winsOf is the states of a set in which one command wins.
func (m *Model) winsOf(set diagram.Set) (winning diagram.Set) {
	for _, seen := range m.sightings {
		if seen.event == won {
			winning = m.store.Union(winning, m.store.Intersect(set, m.store.Domain(seen.when)))
		}
	}
	return winning
}

// WinFrom returns commands that win from a state that can be reached, or nil if
// none do.
func (m *Model) WinFrom(state world.State) []world.Command {
	winning := m.winsOf(m.reach(state))
	if winning == diagram.Empty {
		return nil
	}
	path, machine := m.way(state, winning)
	return m.extend(path, machine, func(result world.Result) bool { return result == world.Won })
}

// HasDeadEnds reports whether a state can be reached that has no win left.
func (m *Model) HasDeadEnds() bool {
	back := make([]diagram.Relation, len(m.steps))
	for i, step := range m.steps {
		back[i] = m.store.Reverse(step)
	}
	m.alive = m.store.NewClosure(back).Reach(m.winning, m.reached)
	return m.alive != m.reached
}

// DeadEnd returns commands of which the last leaves no win, in a world that can
// be won and HasDeadEnds.
func (m *Model) DeadEnd() []world.Command {
	path, machine := m.way(m.start, m.store.Subtract(m.reached, m.alive))
	copy(machine.State, m.start)
	fatal := slices.IndexFunc(path, func(command world.Command) bool {
		machine.Do(command)
		return !m.CanWin(machine.State)
	})
	return path[:fatal+1]
}

// CanWin reports, after HasDeadEnds, whether a state that was reached has a win left.
func (m *Model) CanWin(state world.State) bool {
	return m.store.Has(m.alive, m.layout.encode(state))
}

// Rescue returns, after HasDeadEnds, a state with a win left that is as like a dead
// one as can be. It would rather change anything than the player's room, and rather
// bring a thing to the player than put it elsewhere.
func (m *Model) Rescue(dead world.State) world.State {
	const carried, here, other, anotherRoom = 4, 5, 6, 64
	return m.layout.decode(m.store.Nearest(m.alive, m.layout.encode(dead), func(level int, value int32) int {
		switch place := m.layout.places[level]; {
		case place == world.PlayerPlace:
			return anotherRoom
		case place == world.None:
			return 0
		case value == m.carriedAs(place):
			return carried
		case m.world.Places[place].IsLocation && int(value) == dead.Room():
			return here
		}
		return other
	}))
}
