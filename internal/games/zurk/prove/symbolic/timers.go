package symbolic

import (
	"slices"

	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/diagram"
)

// Timers marks the variables that count as time passes: a Turn steps them from one
// value to the next, or walking out of at least a quarter of the rooms does. It goes
// by what the relations do, and so not by how the counting is written. A step that
// can happen only once, as when a score goes up, is not time passing.
func (s *System) Timers() diagram.Variables {
	repeatable := s.Store.Preserving(s.latches())
	timers, rooms := s.stepped(repeatable.OfEach(s.turnEffects()), s.isDeclared), make([]int, len(s.widths))
	for room := range s.Rooms {
		for variable, steps := range s.stepped(repeatable.OfEach(s.walks(room)), s.isDeclared) {
			if steps {
				rooms[variable]++
				timers[variable] = timers[variable] || rooms[variable] >= max(2, len(s.Rooms)/4)
			}
		}
	}
	for variable, isLoad := range s.Loads() {
		timers[variable] = timers[variable] && !isLoad
	}
	return timers
}

// latches marks the variables of two values that can change in only one direction.
func (s *System) latches() diagram.Variables {
	rises, falls := make(diagram.Variables, len(s.widths)), make(diagram.Variables, len(s.widths))
	s.Store.Visit(s.Effects(), func(variable int, arcs []diagram.Arc) {
		for _, a := range arcs {
			rises[variable], falls[variable] = rises[variable] || a.From < a.To, falls[variable] || a.From > a.To
		}
	})
	latches := make(diagram.Variables, len(s.widths))
	for variable := range latches {
		latches[variable] = len(s.Store.Values(variable)) == 2 && rises[variable] != falls[variable]
	}
	return latches
}

// Wanderers marks the locations of the things that a Turn takes from room to room.
func (s *System) Wanderers() diagram.Variables {
	return s.stepped(s.turnEffects(), func(variable int) bool { return !s.isDeclared(variable) && variable != s.Player && variable != s.load })
}

// walks are the timed commands of a room, where they lead out of it.
func (s *System) walks(room int) (walks []diagram.Relation) {
	for _, effect := range s.Rooms[room].Timed {
		if walk := s.Store.Omit(effect, s.Player, int32(room)); walk != diagram.Never {
			walks = append(walks, walk)
		}
	}
	return walks
}

// stepped marks the variables of some kind, with three values or more, whose new values in some
// relations depend on their old ones.
func (s *System) stepped(relations []diagram.Relation, isOfKind func(variable int) bool) diagram.Variables {
	stepped := make(diagram.Variables, len(s.widths))
	s.Store.Visit(relations, func(variable int, arcs []diagram.Arc) {
		changes := slices.DeleteFunc(arcs, func(a diagram.Arc) bool { return a.From == a.To })
		for i := 1; i < len(changes) && isOfKind(variable) && len(s.Store.Values(variable)) > 2; i++ {
			a, b := changes[i-1], changes[i]
			stepped[variable] = stepped[variable] || a.From != b.From && a.To != b.To && a.Rest == b.Rest
		}
	})
	return stepped
}

// Controls marks the timers, and the variables that decide whether a Turn changes them.
func (s *System) Controls(timers diagram.Variables) diagram.Variables {
	var ticks []diagram.Relation
	timersOnly := s.Store.Ignoring(timers.Others())
	for _, turn := range s.turnEffects() {
		ticks = append(ticks, s.Store.Without(timersOnly.Of(turn), diagram.Same))
	}
	controls := slices.Clone(timers)
	s.Store.Visit(ticks, func(variable int, _ []diagram.Arc) { controls[variable] = controls[variable] || s.isDeclared(variable) })
	return controls
}

// Refills is the goal of being where a command moves one of some timers by a leap.
func (s *System) Refills(timers diagram.Variables) Goal {
	var leaps []diagram.Relation
	nudging := s.Store.Nudging(timers)
	for _, room := range s.Rooms {
		for _, effect := range slices.Concat(room.Timed, room.Free) {
			leaps = append(leaps, s.Store.Without(effect, nudging.Of(effect)))
		}
	}
	return Goal{s.Store.Merge(leaps)}
}

// Keeping hides all but some variables and the player's room.
func (s *System) Keeping(variables diagram.Variables) *System {
	others := variables.Others()
	others[s.Player] = false
	return s.Hiding(others)
}

// Irrelevant marks the variables on which nothing depends but each other: no win, no
// "doom", and no change to another variable. Hiding them changes neither which states
// can be won nor in how many commands.
func (s *System) Irrelevant() diagram.Variables {
	relations := slices.Concat(slices.Concat(s.Turns...), slices.Concat(s.Wins...))
	for _, room := range s.Rooms {
		// A command that can only do what waiting does needs no condition.
		relations = append(relations, room.Waiting)
		for _, effect := range room.Timed {
			relations = append(relations, s.Store.Either(effect, room.Waiting))
		}
		for _, effect := range room.Free {
			relations = append(relations, s.Store.Either(effect, diagram.Same))
		}
	}
	for _, p := range s.parts {
		if p.doom != world.None {
			relations = append(relations, s.projection.Of(p.relation))
		}
	}
	irrelevant := diagram.Variables(slices.Repeat([]bool{true}, len(s.widths)))
	irrelevant[s.Player] = false
	for grown := true; grown; {
		grown = false
		rest := s.Store.Ignoring(slices.Clone(irrelevant)).OfEach(relations)
		s.Store.Visit(rest, func(variable int, _ []diagram.Arc) {
			grown, irrelevant[variable] = grown || irrelevant[variable], false
		})
	}
	return irrelevant
}
