package engine

import (
	"playproof/internal/app/engine/playing"
	"playproof/internal/games/game"
)

// Seeded names one run of a game's endless mode.
type Seeded struct {
	Game string `json:"game"`
	Seed uint64 `json:"seed"`
}

func (e *Engine) endless(run Seeded) (playing.Loaded, error) {
	kind, err := able[game.Endless](e.games, run.Game)
	if err != nil {
		return playing.Loaded{}, err
	}
	return e.playing.Keep(kind.Endless(run.Seed), game.RealTime, nil), nil
}
