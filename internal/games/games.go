// Package games is the list of the games: the only place that names them all.
package games

import (
	"playproof/internal/carrier"
	"playproof/internal/game"
	"playproof/internal/puzzlescript"
	"playproof/internal/runner"
	"playproof/internal/walrus"
	"playproof/internal/zurk"
)

// All is every game, in the order in which they are shown.
func All() game.List {
	return game.List{
		carrier.Game{},
		walrus.Game{},
		zurk.Game{},
		runner.Game{},
		puzzlescript.Game{},
	}
}
