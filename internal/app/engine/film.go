package engine

import (
	"errors"

	"playproof/internal/format/animation"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// Filming is solution text for the level of a bundle.
type Filming struct {
	Bundle   Bundle `json:"bundle"`
	Solution string `json:"solution"`
}

// gif draws a play as a GIF file.
func (e *Engine) gif(play Filming) ([]byte, error) {
	level, problems, err := e.playing.Level(play.Bundle)
	if level != nil {
		_, problems = level.Replay(play.Solution)
	}
	filmed, canBeDrawn := level.(game.Filmed)
	switch {
	case err != nil:
		return nil, err
	case diag.HasErrors(problems):
		return nil, game.Refusal(problems)
	case !canBeDrawn:
		return nil, errors.New("this game's plays cannot be drawn as a GIF")
	}
	return animation.GIF(filmed, play.Solution)
}
