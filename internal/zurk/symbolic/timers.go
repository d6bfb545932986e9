package symbolic

import (
	"slices"

	"playproof/internal/zurk/diagram"
	"playproof/internal/zurk/world"
)

// Timers marks the variables that count as time passes: a Turn steps them from one
// value to the next, or walking out of at least a quarter of the rooms does. It goes
// by what the relations do, and so not by how the counting is written. A step that
// can happen only once, as when a score goes up, is not time passing.
func (s *System) Timers() diagram.Levels {
	repeatable := s.Store.Preserving(s.latches())
	timers, rooms := s.stepped(repeatable.OfEach(s.turnEffects()), s.isVariable), make([]int, len(s.widths))
	for room := range s.Rooms {
		for level, steps := range s.stepped(repeatable.OfEach(s.walks(room)), s.isVariable) {
			if steps {
				rooms[level]++
				timers[level] = timers[level] || rooms[level] >= max(2, len(s.Rooms)/4)
			}
		}
	}
	for level, isLoad := range s.Loads() {
		timers[level] = timers[level] && !isLoad
	}
	return timers
}

// latches marks the levels of two values that can change in only one direction.
func (s *System) latches() diagram.Levels {
	rises, falls := make(diagram.Levels, len(s.widths)), make(diagram.Levels, len(s.widths))
	s.Store.Visit(s.Effects(), func(level int, arcs []diagram.Arc) {
		for _, a := range arcs {
			rises[level], falls[level] = rises[level] || a.From < a.To, falls[level] || a.From > a.To
		}
	})
	latches := make(diagram.Levels, len(s.widths))
	for level := range latches {
		latches[level] = len(s.Store.Values(level)) == 2 && rises[level] != falls[level]
	}
	return latches
}

// Wanderers marks the locations of the things that a Turn takes from room to room.
func (s *System) Wanderers() diagram.Levels {
	return s.stepped(s.turnEffects(), func(level int) bool { return !s.isVariable(level) && level != s.Player && level != s.load })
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

// stepped marks the levels of some kind, with three values or more, whose new values in some
// relations depend on their old ones.
func (s *System) stepped(relations []diagram.Relation, isOfKind func(level int) bool) diagram.Levels {
	stepped := make(diagram.Levels, len(s.widths))
	s.Store.Visit(relations, func(level int, arcs []diagram.Arc) {
		changes := slices.DeleteFunc(arcs, func(a diagram.Arc) bool { return a.From == a.To })
		for i := 1; i < len(changes) && isOfKind(level) && len(s.Store.Values(level)) > 2; i++ {
			a, b := changes[i-1], changes[i]
			stepped[level] = stepped[level] || a.From != b.From && a.To != b.To && a.Rest == b.Rest
		}
	})
	return stepped
}

// Controls marks the timers, and the variables that decide whether a Turn changes them.
func (s *System) Controls(timers diagram.Levels) diagram.Levels {
	var ticks []diagram.Relation
	timersOnly := s.Store.Ignoring(timers.Others())
	for _, turn := range s.turnEffects() {
		ticks = append(ticks, s.Store.Without(timersOnly.Of(turn), diagram.Same))
	}
	controls := slices.Clone(timers)
	s.Store.Visit(ticks, func(level int, _ []diagram.Arc) { controls[level] = controls[level] || s.isVariable(level) })
	return controls
}

// Refills is the goal of being where a command moves one of some timers by a leap.
func (s *System) Refills(timers diagram.Levels) Goal {
	var leaps []diagram.Relation
	nudging := s.Store.Nudging(timers)
	for _, room := range s.Rooms {
		for _, effect := range slices.Concat(room.Timed, room.Free) {
			leaps = append(leaps, s.Store.Without(effect, nudging.Of(effect)))
		}
	}
	return Goal{s.Store.Merge(leaps)}
}

// Keeping hides all but some levels and the player's room.
func (s *System) Keeping(levels diagram.Levels) *System {
	others := levels.Others()
	others[s.Player] = false
	return s.Hiding(others)
}

// Irrelevant marks the levels on which nothing depends but each other: no win, no
// "doom", and no change to another level. Hiding them changes neither which states
// can be won nor in how many commands.
func (s *System) Irrelevant() diagram.Levels {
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
	irrelevant := diagram.Levels(slices.Repeat([]bool{true}, len(s.widths)))
	irrelevant[s.Player] = false
	for grown := true; grown; {
		grown = false
		rest := s.Store.Ignoring(slices.Clone(irrelevant)).OfEach(relations)
		s.Store.Visit(rest, func(level int, _ []diagram.Arc) { grown, irrelevant[level] = grown || irrelevant[level], false })
	}
	return irrelevant
}
