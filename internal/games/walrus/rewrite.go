package walrus

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"playproof/internal/format/tiled"
	"playproof/internal/games/game"
)

// waterTile closes a cell, in a map that has no tile of its own for that.
const waterTile = 200

// Edit implements game.Editor. A change is lines, in the level's own cells:
//
//	block X,Y locked CODE
//	block X,Y movable CODE
//	block X,Y none
//	collide X,Y on
//	collide X,Y off
//
// CODE is a character's number. The level need not be valid between the lines.
func (Game) Edit(text, change string) (string, error) {
	var w rewriter
	if err := w.read(text, nil); err != nil {
		return "", err
	}
	if !w.checkObjects() || !w.measure() {
		return "", game.Refusal(w.log.Problems())
	}
	// An infinite map's corner moves with its outermost cells, and the change's cells must not.
	w.origin = w.level.origin
	for line := range strings.Lines(strings.TrimSpace(change)) {
		if err := w.apply(strings.Fields(line)); err != nil {
			return "", err
		}
	}
	if strings.Contains(text, "\r\n") {
		return strings.ReplaceAll(w.log.Text, "\n", "\r\n"), nil
	}
	return w.log.Text, nil
}

// rewriter is a map as the last change left it.
type rewriter struct {
	*loader
	origin image.Point
}

// read takes the result of a change to the text.
func (w *rewriter) read(text string, failure error) error {
	if failure != nil {
		return failure
	}
	file := game.Memory("map.tmx", []byte(text))
	drawing, log := tiled.Read(file)
	if drawing != nil {
		w.loader = newLoader(file, drawing, log)
	}
	if drawing == nil || !w.sortLayers() {
		return game.Refusal(log.Problems())
	}
	if len(drawing.Tilesets) == 0 {
		return errors.New("the map has no tileset")
	}
	return nil
}

func (w *rewriter) apply(words []string) error {
	var at image.Point
	var code int
	line := strings.Join(words, " ")
	matches := func(format string, more ...any) bool {
		_, err := fmt.Sscanf(line+"\n", format+"\n", append([]any{&at.X, &at.Y}, more...)...)
		at = at.Add(w.origin)
		return err == nil && (len(more) == 0 || ' ' <= code && code < ' '+characters)
	}
	switch blocks := w.layers[levelRole][0]; {
	case matches("block %d,%d locked %d", &code):
		return w.set(blocks, at, w.fungeTile(firstLocked+code-' '))
	case matches("block %d,%d movable %d", &code):
		return w.set(blocks, at, w.fungeTile(firstMovable+code-' '))
	case matches("block %d,%d none"):
		return w.set(blocks, at, 0)
	case matches("collide %d,%d on"):
		return w.close(at)
	case matches("collide %d,%d off"):
		return w.open(at)
	}
	return fmt.Errorf("%q is no change to a map", line)
}

func (w *rewriter) fungeTile(id int) tiled.GID {
	return tiled.GID(w.level.drawing.Tilesets[0].FirstGID + id)
}

// set puts a tile where it will be drawn on a cell of the map.
func (w *rewriter) set(layer *tiled.Layer, at image.Point, gid tiled.GID) error {
	at = at.Sub(w.shiftInCells(layer, roleOf(layer)))
	return w.read(w.level.drawing.WithTile(layer, tiled.Tile{X: at.X, Y: at.Y, GID: gid}))
}

// closing finds a tile or object that closes a cell.
func (w *rewriter) closing(cell image.Point) (mark, bool) {
	for at := range w.marks(collideRole) {
		if at.Point == cell {
			return at, true
		}
	}
	return mark{}, false
}

func (w *rewriter) open(cell image.Point) error {
	// Many layers may close it, but never more than there are.
	for range w.layers[collideRole] {
		at, closed := w.closing(cell)
		if !closed {
			break
		} else if at.object != nil {
			return fmt.Errorf("cell %d,%d is closed by object %d of layer %.80q: change that in Tiled", cell.X, cell.Y, at.object.ID, at.layer.Name)
		} else if err := w.set(at.layer, cell, 0); err != nil {
			return err
		}
	}
	return nil
}

func (w *rewriter) close(cell image.Point) error {
	if _, closed := w.closing(cell); closed {
		return nil
	}
	for _, layer := range w.layers[collideRole] {
		if layer.Kind == tiled.TileLayer && w.set(layer, cell, w.commonestTile(layer)) == nil {
			return nil
		}
	}
	blocks := w.layers[levelRole][0]
	if err := w.read(w.level.drawing.WithLayer(collideRole, blocks), nil); err != nil {
		return err
	}
	layers := w.level.drawing.Layers
	added := slices.IndexFunc(layers, func(layer tiled.Layer) bool { return roleOf(&layer) == levelRole }) - 1
	return w.set(&layers[added], cell, w.fungeTile(waterTile))
}

// commonestTile is the first to reach the highest count, or water in an empty layer.
func (w *rewriter) commonestTile(layer *tiled.Layer) tiled.GID {
	commonest, counts := w.fungeTile(waterTile), map[tiled.GID]int{}
	for tile := range layer.Tiles() {
		counts[tile.GID]++
		if counts[tile.GID] > counts[commonest] {
			commonest = tile.GID
		}
	}
	return commonest
}
