package game

import "iter"

// Plain is a level whose plain rules can be searched with no knowledge of the game, for a
// second opinion. It belongs with those rules, and must use nothing of the prover's.
type Plain interface {
	// NodeAfter is the position that valid solution text reaches.
	NodeAfter(solution string) Node
}

// Node is a position of a Plain level.
type Node struct {
	// Key is equal for two positions only if they have the same futures. It is "" if
	// a plain search could not be sure of those, as after chance.
	Key    string
	Status Status
	// Steps yields all that a player can do next, while the game is Unfinished.
	Steps iter.Seq[Step]
}

// Step leads to another position.
type Step struct {
	To Node
	// Free is true if it adds nothing to a solution's cost, and false if it adds 1.
	Free bool
	// Doom is true if the author has said that it loses the game, so that it is no dead end.
	Doom bool
	// Restarts is true of a restart key, which counts towards a win. Dead ends are worked out without it.
	Restarts bool
}
