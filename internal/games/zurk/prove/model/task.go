// Package model is a world as the prover and the finders both see it: paths by the plain
// rules, and the relations with more or less hidden.
package model

import (
	"playproof/internal/games/game"
	"playproof/internal/games/zurk/world"
)

// Task is what to prove.
type Task struct {
	World *world.World
	// Start is where the proof begins, with the game still running.
	Start world.State
	// Request's Known, if any, has only plain commands. Asking for Par spends the whole
	// budget, if need be, on a shortest win.
	game.Request

	// Frozen places, in a game made easier, go back to their first values after each command.
	Frozen []int
}
