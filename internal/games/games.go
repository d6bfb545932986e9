// Package games is the list of the games: the only place that names them all.
package games

import (
	"playproof/internal/content/lookup"
	"playproof/internal/games/carrier"
	"playproof/internal/games/puzzlescript"
	"playproof/internal/games/python"
	"playproof/internal/games/runner"
	"playproof/internal/games/walrus"
	"playproof/internal/games/zurk"
)

// All is every game, in the order in which they are shown.
func All() lookup.Games {
	return lookup.Games{
		carrier.Game{},
		python.Game{},
		walrus.Game{},
		zurk.Game{},
		runner.Game{},
		puzzlescript.Game{},
	}
}
