package walrus

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/format/tiled"
)

// stamp is a sprite at a place, in its layer's pixels.
type stamp struct {
	sprite        int
	x, y, opacity float64
}

// draw gives a layer's art as Tiled places it: in one part, unless its objects
// differ in opacity. Shapes and text are not art.
func (g *gallery) draw(layer *tiled.Layer, offset affine) ([]Layer, error) {
	stamps, err := g.stamps(layer)
	if err != nil {
		return nil, err
	}
	var parts []Layer
	place := offset.then(g.toCells())
	for i, each := range stamps {
		if i == 0 || each.opacity != stamps[i-1].opacity {
			parts = append(parts, Layer{Opacity: layer.Opacity * each.opacity, RepeatX: layer.RepeatX, RepeatY: layer.RepeatY})
		}
		x, y := place.apply(each.x, each.y)
		last := &parts[len(parts)-1]
		last.Stamps = append(last.Stamps, [3]float64{float64(each.sprite), x, y})
	}
	return parts, nil
}

func (g *gallery) stamps(layer *tiled.Layer) ([]stamp, error) {
	var stamps []stamp
	add := func(next stamp) error {
		g.stampCount++
		if g.stampCount > maxStamps {
			return fmt.Errorf("the map has too many tiles to draw: the limit is %s", diag.Number(maxStamps))
		}
		stamps = append(stamps, next)
		return nil
	}
	for tile := range layer.Tiles() {
		sprite, err := once(g.tileSprites, tile.GID, func() (int, error) { return g.tileSprite(tile.GID) })
		if err == nil {
			err = add(stamp{sprite, float64(tile.X) * float64(g.drawing.TileWidth), float64(tile.Y) * float64(g.drawing.TileHeight), 1})
		}
		if err != nil {
			return nil, err
		}
	}
	slices.SortFunc(stamps, g.inRenderOrder)
	for _, object := range layer.Objects {
		if object.Shape != tiled.TileObject || !object.Visible {
			continue
		}
		next, err := g.objectStamp(object)
		if err == nil {
			err = add(next)
		}
		if err != nil {
			return nil, err
		}
	}
	if layer.Image.Source == "" {
		return stamps, nil
	}
	whole := layer.Image
	whole.Width = 0 // it is not cut up, so any size will do
	sprite, err := g.sprite(tiled.Sprite{Image: whole}, g.toCells())
	if err == nil {
		err = add(stamp{sprite: sprite, opacity: 1})
	}
	return stamps, err
}

// inRenderOrder says which of two tiles goes on top, if they are larger than cells.
func (g *gallery) inRenderOrder(a, b stamp) int {
	across, down := cmp.Compare(a.x, b.x), cmp.Compare(a.y, b.y)
	if g.drawing.Leftward {
		across = -across
	}
	if g.drawing.Upward {
		down = -down
	}
	return cmp.Or(down, across)
}

func (g *gallery) artOf(gid tiled.GID) (*tiled.Sheet, tiled.Sprite, error) {
	tileset, id, known := g.drawing.Resolve(gid)
	if !known {
		return nil, tiled.Sprite{}, fmt.Errorf("the tile %d belongs to no tileset", gid.Number())
	}
	return g.art(&g.drawing.Tilesets[tileset], id)
}

func (g *gallery) cellSize() image.Point { return image.Pt(g.drawing.TileWidth, g.drawing.TileHeight) }

func (g *gallery) tileSprite(gid tiled.GID) (int, error) {
	sheet, art, err := g.artOf(gid)
	if err != nil {
		return 0, err
	}
	box := sheet.InCell(art, gid, g.cellSize())
	return g.sprite(art, toUnit(art).then(flip(gid), scale(box.Width, box.Height), shift(box.Left, box.Top), g.toCells()))
}

// objectStamp stretches a tile over an object, and turns it about its bottom left corner.
func (g *gallery) objectStamp(object tiled.Object) (stamp, error) {
	sheet, art, err := g.artOf(object.GID)
	if err != nil {
		return stamp{}, err
	}
	object = sheet.AsDrawn(object, art)
	sprite, err := g.sprite(art, toUnit(art).then(flip(object.GID), shift(0, -1), scale(object.Width, object.Height), rotation(object.Rotation), g.toCells()))
	return stamp{sprite, object.X, object.Y, object.Opacity}, err
}
