package symbolic

import (
	"iter"
	"slices"

	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/diagram"
)

type eventKind uint8

const (
	won eventKind = iota
	failed
	entered
	ran
)

// event says that something happens, at a phase, in the befores of a relation.
type event struct {
	kind eventKind
	// subject is the room that is entered or the clause that runs or fails.
	subject, phase int
	when           diagram.Relation
	// within, unless nil, is the shared cond at whose start those befores are.
	within *sharedCond
}

// conditions yields relations in whose befores, at the start of its phase, an event happens.
func (s *System) conditions(e event) iter.Seq[diagram.Relation] {
	arrivals := []diagram.Relation{diagram.Same}
	if e.within != nil {
		arrivals = e.within.arrivals
	}
	return func(yield func(diagram.Relation) bool) {
		for _, arrival := range arrivals {
			if !yield(s.projection.Of(s.Store.Compose(arrival, e.when))) {
				return
			}
		}
	}
}

// Coverage marks the rooms that can be entered, and by ID the clauses that can run
// and those whose "error" can. If variables are hidden it may mark too much, never too little.
type Coverage struct{ Entered, Ran, Failed []bool }

// Coverage may be called after Explore. The spare commands are those left out of
// the system, which only print.
func (m *Model) Coverage(spare []world.Command) Coverage {
	clauses := len(m.world.Clauses)
	marks := map[eventKind][]bool{entered: make([]bool, len(m.world.Rooms)), ran: make([]bool, clauses), failed: make([]bool, clauses)}
	m.mark(marks, m.events)
	for _, command := range spare {
		if m.mayShowMore(command.Verb.Body, &command.Arguments, marks[ran]) {
			m.mark(marks, m.eventsOf(command))
		}
	}
	return Coverage{marks[entered], marks[ran], marks[failed]}
}

func (m *Model) mark(marks map[eventKind][]bool, events []event) {
	for _, e := range events {
		marked := marks[e.kind]
		if marked == nil || marked[e.subject] {
			continue
		}
		for when := range m.conditions(e) {
			if m.happens(e.phase, m.Store.Domain(when)) {
				marked[e.subject] = true
				break
			}
		}
	}
}

func (m *Model) happens(phase int, set diagram.Set) bool {
	if phase == 0 {
		return m.Store.Meets(m.reached, set)
	}
	for _, turn := range slices.Backward(m.turns[:phase-1]) {
		set = m.preimage(turn, set)
	}
	return m.crossing(m.reached, m.timed, set) != nil
}

// crossing is a state of one set from which one of the relations leads into another, or nil.
func (m *Model) crossing(from diagram.Set, relations []diagram.Relation, into diagram.Set) diagram.State {
	for _, r := range relations {
		if before, found := m.Store.Crossing(from, r, into, m.Start); found {
			return before
		}
	}
	return nil
}

// mayShowMore is false only if a cond runs no clause that is still unmarked.
func (m *Model) mayShowMore(cond world.Cond, arguments *world.Arguments, marked []bool) bool {
	m.Store.Work(len(cond))
	for clause := range m.world.MayRun(cond, arguments) {
		inside := func(statement world.Statement) bool { return m.mayShowMore(statement.Cond, arguments, marked) }
		if !marked[clause.ID] || slices.ContainsFunc(clause.Body, inside) {
			return true
		}
	}
	return false
}
