package walrus

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"path"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/format/tiled"
)

// Picture is an image file.
type Picture struct {
	// URL is a data URL, since the page asks for nothing beyond itself.
	URL string `json:"url"`
	// Transparent is a colour to leave out, as "RRGGBB", or "".
	Transparent string `json:"transparent"`
}

// Sprite is a part of a picture, at the size and turn that it is drawn.
type Sprite struct {
	Picture int `json:"picture"`
	// Area is x, y, width and height in pixels, or all 0 for the whole picture.
	Area [4]int `json:"area"`
	// Matrix takes the area's pixels to cells, from the place of its stamp.
	Matrix [6]float64 `json:"matrix"`
}

// The limits of a map's art. A layer that is past one is not drawn.
const (
	maxPictureBytes = 16 << 20 // of all its pictures together
	maxTilesets     = 64
	maxStamps       = 1 << 19
)

var pictureTypes = map[string]string{
	".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".bmp": "bmp", ".webp": "webp", ".svg": "svg+xml",
}

// attempt remembers a result or its failure, so that no file is read twice.
type attempt[Value any] struct {
	value Value
	err   error
}

func once[Key comparable, Value any](attempts map[Key]attempt[Value], key Key, try func() (Value, error)) (Value, error) {
	result, tried := attempts[key]
	if !tried {
		result.value, result.err = try()
		attempts[key] = result
	}
	return result.value, result.err
}

// gallery reads the pictures that a map's layers use, and no others.
type gallery struct {
	drawing  *tiled.Map
	pictures []Picture
	sprites  []Sprite

	sheets                map[*tiled.Tileset]attempt[*tiled.Sheet]
	pictureOf             map[[2]string]attempt[int]
	spriteOf              map[Sprite]int
	tileSprites           map[tiled.GID]attempt[int]
	byteCount, stampCount int
}

func newGallery(drawing *tiled.Map) *gallery {
	return &gallery{
		drawing: drawing, sheets: map[*tiled.Tileset]attempt[*tiled.Sheet]{}, pictureOf: map[[2]string]attempt[int]{},
		spriteOf: map[Sprite]int{}, tileSprites: map[tiled.GID]attempt[int]{},
	}
}

func (g *gallery) picture(source tiled.Image) (int, error) {
	if source.Fault != nil {
		return 0, fmt.Errorf("image %.80q: %w", source.Source, source.Fault)
	}
	return once(g.pictureOf, [2]string{source.File.Name, source.Transparent}, func() (int, error) {
		kind, known := pictureTypes[strings.ToLower(path.Ext(source.Source))]
		if !known {
			return 0, fmt.Errorf("image %.80q is not PNG, JPEG, GIF, BMP, WebP or SVG", source.Source)
		}
		data, err := source.File.Bytes(maxPictureBytes)
		g.byteCount += len(data)
		if err == nil && g.byteCount > maxPictureBytes {
			err = errors.New("the map's images are too large: the limit is " + diag.Size(maxPictureBytes) + " in all")
		}
		if err = cmp.Or(err, checkWidth(data, source.Width)); err != nil {
			return 0, fmt.Errorf("image %.80q: %w", source.Source, err)
		}
		g.pictures = append(g.pictures, Picture{"data:image/" + kind + ";base64," + base64.StdEncoding.EncodeToString(data), source.Transparent})
		return len(g.pictures) - 1, nil
	})
}

// checkWidth refuses a PNG that its tileset would cut up in the wrong places.
func checkWidth(data []byte, declared int) error {
	const header = "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"
	size, isPNG := bytes.CutPrefix(data, []byte(header))
	if !isPNG || len(size) < 4 || declared == 0 || int(binary.BigEndian.Uint32(size)) == declared {
		return nil
	}
	return fmt.Errorf("it is %d pixels wide, but its tileset says %d", binary.BigEndian.Uint32(size), declared)
}

// sprite gives the index of art drawn with a transform from its pixels to cells.
func (g *gallery) sprite(art tiled.Sprite, matrix affine) (int, error) {
	picture, err := g.picture(art.Image)
	if err != nil {
		return 0, err
	}
	sprite := Sprite{picture, [4]int{art.Area.Min.X, art.Area.Min.Y, art.Area.Dx(), art.Area.Dy()}, matrix}
	if _, known := g.spriteOf[sprite]; !known {
		g.spriteOf[sprite] = len(g.sprites)
		g.sprites = append(g.sprites, sprite)
	}
	return g.spriteOf[sprite], nil
}

// art finds a tile. One whose size is not given is taken to be a cell's.
func (g *gallery) art(tileset *tiled.Tileset, id int) (*tiled.Sheet, tiled.Sprite, error) {
	sheet, err := once(g.sheets, tileset, func() (*tiled.Sheet, error) {
		if len(g.sheets) >= maxTilesets {
			return nil, fmt.Errorf("the map uses too many tilesets: the limit is %d", maxTilesets)
		}
		return tileset.Open()
	})
	if err != nil {
		return nil, tiled.Sprite{}, err
	}
	art, found := sheet.Sprite(id)
	if !found {
		return nil, art, fmt.Errorf("tileset %.80q has no tile with id %d", tileset.Name, id)
	}
	if art.Area.Empty() {
		art.Area = image.Rect(0, 0, g.drawing.TileWidth, g.drawing.TileHeight)
	}
	return sheet, art, nil
}

// toUnit takes art's pixels to the unit square.
func toUnit(art tiled.Sprite) affine {
	return scale(1/float64(art.Area.Dx()), 1/float64(art.Area.Dy()))
}

func (g *gallery) toCells() affine {
	return scale(1/float64(g.drawing.TileWidth), 1/float64(g.drawing.TileHeight))
}

// funge gives sprites that fill a cell, for some ids and any poses there are.
func (g *gallery) funge(tileset *tiled.Tileset, ids []int) (map[int]int, error) {
	sprites := map[int]int{}
	add := func(id int) error {
		_, art, err := g.art(tileset, id)
		if err != nil {
			return err
		}
		sprite, err := g.sprite(art, toUnit(art))
		if err == nil {
			sprites[id] = sprite
		}
		return err
	}
	for _, id := range ids {
		if err := add(id); err != nil {
			return nil, err
		}
	}
	for id := firstPose; id <= lastPose; id++ {
		_ = add(id) // the page does without
	}
	return sprites, nil
}
