package walrus

import (
	"fmt"

	"playproof/internal/diag"
	"playproof/internal/tiled"
)

// stamps places a layer's art as Tiled does. Shapes and text are not art.
func (g *gallery) stamps(layer *tiled.Layer, offset affine) ([][3]float64, error) {
	var stamps [][3]float64
	place := offset.then(g.toCells())
	add := func(sprite int, x, y float64) error {
		g.stampCount++
		if g.stampCount > maxStamps {
			return fmt.Errorf("the map has too many tiles to draw: the limit is %s", diag.Number(maxStamps))
		}
		x, y = place.apply(x, y)
		stamps = append(stamps, [3]float64{float64(sprite), x, y})
		return nil
	}
	for tile := range layer.Tiles() {
		sprite, err := once(g.tileSprites, tile.GID, func() (int, error) { return g.tileSprite(tile.GID) })
		if err == nil {
			err = add(sprite, float64(tile.X)*float64(g.drawing.TileWidth), float64(tile.Y)*float64(g.drawing.TileHeight))
		}
		if err != nil {
			return nil, err
		}
	}
	for _, object := range layer.Objects {
		if object.Shape != tiled.TileObject || !object.Visible {
			continue
		}
		sprite, err := g.objectSprite(object)
		if err == nil {
			err = add(sprite, object.X, object.Y)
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
		err = add(sprite, 0, 0)
	}
	return stamps, err
}

func (g *gallery) artOf(gid tiled.GID) (*tiled.Sheet, tiled.Sprite, error) {
	tileset, id, known := g.drawing.Resolve(gid)
	if !known {
		return nil, tiled.Sprite{}, fmt.Errorf("the tile %d belongs to no tileset", gid.Number())
	}
	return g.art(&g.drawing.Tilesets[tileset], id)
}

// tileSprite keeps a tile's own size, standing on its cell's bottom left corner.
func (g *gallery) tileSprite(gid tiled.GID) (int, error) {
	sheet, art, err := g.artOf(gid)
	if err != nil {
		return 0, err
	}
	width, height := float64(art.Area.Dx()), float64(art.Area.Dy())
	if gid&tiled.FlipDiagonal != 0 {
		width, height = height, width
	}
	stand := shift(float64(sheet.Offset.X), float64(sheet.Offset.Y+g.drawing.TileHeight)-height)
	return g.sprite(art, toUnit(art).then(flip(gid), scale(width, height), stand, g.toCells()))
}

// objectSprite stretches a tile over an object, and turns it about its anchor.
func (g *gallery) objectSprite(object tiled.Object) (int, error) {
	sheet, art, err := g.artOf(object.GID)
	if err != nil {
		return 0, err
	}
	nudgeX, nudgeY := toUnit(art).apply(float64(sheet.Offset.X), float64(sheet.Offset.Y))
	anchor := shift(nudgeX-sheet.AnchorX, nudgeY-sheet.AnchorY)
	return g.sprite(art, toUnit(art).then(flip(object.GID), anchor, scale(object.Width, object.Height), rotation(object.Rotation), g.toCells()))
}
