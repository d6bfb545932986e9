package puzzlescript

import (
	"encoding/binary"
	"image"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/world"
)

// Aim implements game.Walked. Where the player is in several cells, no one cell is meant.
func (l *level) Aim(from game.Session, letter string) *[2]int {
	var step image.Point
	for input, move := range inputMoves {
		if string(move.Letter) == letter {
			step = image.Pt(input.Delta())
		}
	}
	if step == (image.Point{}) {
		return nil
	}
	w, grid := l.world(), from.View().(View).Grid
	players := map[int]bool{}
	for place := range w.Grid {
		if w.Player.Objects.Has(world.Object(binary.LittleEndian.Uint16(grid[2*place:]))) {
			players[place/w.Layers] = true
		}
	}
	for cell := range players {
		at := image.Pt(cell%w.Width, cell/w.Width).Add(step)
		if len(players) == 1 && at.In(image.Rect(0, 0, w.Width, w.Height)) {
			return &[2]int{at.X, at.Y}
		}
	}
	return nil
}
