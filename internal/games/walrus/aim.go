package walrus

import (
	"image"
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/games/moves"
	"playproof/internal/games/walrus/world"
)

// Aim implements game.Walked.
func (l playable) Aim(from game.Session, letter string) *[2]int {
	girl := from.View().(View).Girl
	move := world.Move(slices.IndexFunc(turns, func(turn moves.Move) bool { return string(turn.Letter) == letter }))
	if girl == nil || move == world.Wait {
		return nil
	}
	cell := l.Beside(l.Cell(image.Point(girl.Point)), move.Direction())
	if cell == world.Nowhere {
		return nil
	}
	at := l.Point(cell)
	return &[2]int{at.X, at.Y}
}
