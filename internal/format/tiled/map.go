// Package tiled reads the maps of the Tiled editor, TMX and TMJ, as plain data.
// It knows no game. Both formats are parsed to one tree of elements under TMX's
// names, so that their meaning is written once.
package tiled

import (
	"iter"
	"sort"

	"playproof/internal/format/diag"
)

// The limits. Each is checked before the work that it guards.
const (
	// MaxFileSize bounds a map, tileset or template file, in bytes.
	MaxFileSize = 4 << 20
	// MaxSide bounds the width and height of a finite map, in cells. An
	// infinite map is kept in chunks, so its extent costs nothing here.
	MaxSide = 256
	// MaxCells bounds the cells of all tile layers together.
	MaxCells = 64 * MaxSide * MaxSide

	maxElements = 100_000
	maxDepth    = 64
	// maxNumber bounds sizes and coordinates, so that sums of them fit an int32.
	maxNumber = 1 << 28
)

// Map is an orthogonal map.
type Map struct {
	// Width and Height are in cells. They mean nothing if the map is Infinite.
	Width, Height int
	Infinite      bool
	// TileWidth and TileHeight are a cell's size in pixels, at least 1.
	TileWidth, TileHeight int
	// Background is "#RRGGBB", "#AARRGGBB" or "".
	Background string
	// Leftward and Upward reverse the order in which a layer's tiles are drawn.
	Leftward, Upward bool
	Class            string
	Properties       []Property
	// PartProperties are those of its layers, groups, objects and own tilesets.
	PartProperties []Property
	// Tilesets are in rising order of FirstGID.
	Tilesets []Tileset
	// Layers are in drawing order, with groups replaced by their layers.
	Layers []Layer
	Groups []Group

	text string
}

// Group is a group of layers.
type Group struct {
	Name, Class string
	At          diag.Span
	// Layers are all that it holds, in groups of their own too.
	Layers []Layer
}

// Resolve finds a tile's tileset, as an index of Tilesets, and its id there.
// It fails for the empty cell and for a tile before the first tileset.
func (m *Map) Resolve(gid GID) (tileset, id int, ok bool) {
	number := gid.Number()
	tileset = sort.Search(len(m.Tilesets), func(i int) bool { return m.Tilesets[i].FirstGID > number }) - 1
	if tileset < 0 {
		return 0, 0, false
	}
	return tileset, number - m.Tilesets[tileset].FirstGID, true
}

// GID is a tile's number across all of a map's tilesets, and how it is flipped.
type GID uint32

// The flips. The diagonal one, which swaps x and y, is made first.
const (
	FlipHorizontal GID = 1 << 31
	FlipVertical   GID = 1 << 30
	FlipDiagonal   GID = 1 << 29

	// numberMask also drops bit 28, which is left over from hexagonal maps.
	numberMask GID = 1<<28 - 1
)

// Number is the GID without its flips. It is 0 for an empty cell.
func (g GID) Number() int { return int(g & numberMask) }

// Turn gives the way that an arrow drawn along dx, dy points once it is flipped.
func (g GID) Turn(dx, dy int) (int, int) {
	if g&FlipDiagonal != 0 {
		dx, dy = dy, dx
	}
	if g&FlipHorizontal != 0 {
		dx = -dx
	}
	if g&FlipVertical != 0 {
		dy = -dy
	}
	return dx, dy
}

// LayerKind says what a layer holds, in words fit for a message.
type LayerKind string

// The kinds of layer.
const (
	TileLayer   LayerKind = "tile layer"
	ObjectLayer LayerKind = "object layer"
	ImageLayer  LayerKind = "image layer"
	// UnknownLayer holds nothing that could be read.
	UnknownLayer LayerKind = "layer"
)

// Layer is a layer of tiles, of objects or of one image.
type Layer struct {
	Kind LayerKind
	// Type is what the file calls an UnknownLayer.
	Type string
	// Class is the layer's own, never its group's. It may be "".
	Name, Class string
	At          diag.Span
	Look
	// Objects are an ObjectLayer's, in drawing order.
	Objects []Object
	// Image is an ImageLayer's, which repeats along the axes named.
	Image            Image
	RepeatX, RepeatY bool

	chunks []chunk
	// chunked is true if the file itself holds chunks, and start is its offset there.
	chunked bool
	start   int
}

// Look is how a layer is drawn, with the effect of the groups around it.
type Look struct {
	Visible bool
	Opacity float64
	// OffsetX and OffsetY are in pixels.
	OffsetX, OffsetY float64
	// ParallaxX and ParallaxY are 1 unless it scrolls at a pace of its own.
	ParallaxX, ParallaxY float64
}

// Tile is a cell that is not empty. In an infinite map X and Y may be negative.
type Tile struct {
	X, Y int
	GID  GID
}

// Tiles yields a TileLayer's tiles: chunk by chunk, and in each row by row.
func (l *Layer) Tiles() iter.Seq[Tile] {
	return func(yield func(Tile) bool) {
		for _, chunk := range l.chunks {
			for i, gid := range chunk.cells {
				if gid.Number() != 0 && !yield(Tile{chunk.x + i%chunk.width, chunk.y + i/chunk.width, gid}) {
					return
				}
			}
		}
	}
}

// Place is where a tile is written in the file, if the layer is CSV with a row
// to a line. Otherwise it is the place of the layer. It is meant for messages,
// and is too slow to call for every tile.
func (l *Layer) Place(tile Tile) diag.Span {
	for _, chunk := range l.chunks {
		if at, ok := chunk.place(tile.X-chunk.x, tile.Y-chunk.y); ok {
			return at
		}
	}
	return l.At
}
