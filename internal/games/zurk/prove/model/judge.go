package model

import (
	"slices"

	"playproof/internal/games/zurk/prove/symbolic"
	"playproof/internal/games/zurk/world"
)

// Judge proves or dismisses what a finder suspects of dead ends.
type Judge interface {
	// Examine records what the last command of a path is proved to show, if anything.
	Examine(path Path)
	// ExamineNext examines each command after a path that may show something new, until done.
	ExamineNext(path Path, done func() bool)
	// IsSuspect reports, with no search, whether the command just run is worth examining.
	IsSuspect(machine *world.Machine, command world.Command, length int) bool
	// IsCause reports whether a clause is known to be a cause.
	IsCause(clause int) bool
	// Fate is what a short search proves of a state of the real game.
	Fate(state world.State) Fate
}

// Fate is what is proved of a state.
type Fate uint8

// The fates.
const (
	Undecided Fate = iota
	Alive
	Dead
)

// QuickFate takes no search. It rests on one fact: to hide a variable lets it be read as
// any value, so a looser system can do all that a tighter one can, and may do more.
//
// So a state with no win in a looser system has none in a tighter one, but a win there
// shows nothing. Take a lamp with 3 turns left, 5 rooms from the way out. The untimed
// system, in which the lamp may always be lit, wins from there, and the state stays
// undecided. If the player has also left the key behind a one-way door, the untimed
// system has no win either, and the state is dead. Only the system's own solved sets can
// call it alive. The brief system is looser than the relevant one but tighter than the
// untimed one, so its "no" is used for the first alone. The relaxed game, in which a
// variable keeps every value that it has had, is looser than any of them.
func (p *Systems) QuickFate(system *symbolic.System, state world.State) Fate {
	exact := p.Models[system]
	rulesOut := func(sets *symbolic.Model) bool {
		isLooser := system == p.Relevant || sets.System != p.Brief
		return isLooser && !sets.CanWin(state)
	}
	switch {
	case exact.Solved() && exact.CanWin(state):
		return Alive
	case exact.Solved(), slices.ContainsFunc(p.SolvedModels(), rulesOut), !p.Planner(system).MayWin(system.Encode(state)):
		return Dead
	}
	return Undecided
}
