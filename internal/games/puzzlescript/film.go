package puzzlescript

import (
	"image"
	"iter"
	"slices"

	"playproof/internal/games/moves"
	"playproof/internal/games/puzzlescript/picture"
	"playproof/internal/games/puzzlescript/world"
)

// secondsForAMove is slow enough to follow.
const secondsForAMove = 0.2

// FilmSize implements game.Filmed.
func (l *level) FilmSize() image.Point { return picture.NewCamera(l.world(), &l.program.Look).Size() }

// Film implements game.Filmed. Each turn is a picture.
func (l *level) Film(solution string) iter.Seq2[*image.RGBA, float64] {
	return func(yield func(*image.RGBA, float64) bool) {
		look := &l.program.Look
		camera, position := picture.NewCamera(l.world(), look), l.world().Start(nil)
		goesOn := yield(camera.Draw(position.Grid), 0)
		var seconds float64
		show := func(grid world.Grid, _ world.Events) {
			goesOn, seconds = goesOn && yield(camera.Draw(grid), seconds), look.AgainInterval
		}
		for _, letter := range l.Split(solution) {
			if !goesOn || position.Status == world.Won {
				return
			}
			move := slices.IndexFunc(l.Moves, func(move moves.Move) bool { return string(move.Letter) == letter })
			if seconds = secondsForAMove; l.program.Game.Inputs()[move] == world.Still && look.TickInterval > 0 {
				seconds = look.TickInterval
			}
			_ = l.step(position, move, show) // The text is valid.
			show(position.Grid, world.Events{})
		}
	}
}
