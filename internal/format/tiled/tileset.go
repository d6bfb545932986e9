package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// Tileset is a map's mention of a tileset. Open reads the rest.
type Tileset struct {
	FirstGID int
	// Name is the path of an external tileset, or the name of an embedded one.
	Name string

	element *element
	home    game.File
}

// file is where the tileset is written, which may be in the map.
func (t Tileset) file() (game.File, error) {
	if source := t.element.attributes["source"]; source != "" {
		return named(t.home, source)
	}
	return t.home, nil
}

// Open reads how the tileset is drawn, from its own file if it has one.
func (t Tileset) Open() (*Sheet, error) {
	file, err := t.file()
	if err != nil {
		return nil, fmt.Errorf("tileset %q: %w", t.Name, err)
	}
	root, log := t.element, diag.NewLog(diag.NewSource(file.Name, ""))
	if t.element.attributes["source"] != "" {
		root, log = parseNamed(file, "tileset")
	}
	var sheet *Sheet
	if root != nil {
		sheet = (&reader{file: file, log: log, subject: "it"}).sheet(root)
	}
	if log.Failed() {
		return nil, fmt.Errorf("tileset %q: %s", t.Name, log.Problems()[0].Message)
	}
	return sheet, nil
}

// Image is a mention of a picture, which has not been read.
type Image struct {
	// Source is the path as it is written, or "" if there is no picture.
	Source string
	// File is that path from the map or tileset that holds it.
	File game.File
	// Fault, unless nil, says why there is no File.
	Fault error
	// Width and Height are 0 where they are not given.
	Width, Height int
	// Transparent is a colour to leave out, as "RRGGBB", or "".
	Transparent string
}

// Sprite is the part of an image that shows a tile.
type Sprite struct {
	Image Image
	// Area is empty if it is the whole of an image whose size is not given.
	Area image.Rectangle
}

// Sheet is how a tileset is drawn: from a grid on one image, or as a collection
// with an image for each tile.
type Sheet struct {
	// Offset shifts every tile, in pixels.
	Offset image.Point
	// AnchorX and AnchorY say which point of a tile object its X and Y give,
	// from 0 at the left or top to 1 at the right or bottom.
	AnchorX, AnchorY float64

	// fitsGrid scales a layer's tiles to the cell, and keepsAspect never stretches one.
	fitsGrid, keepsAspect    bool
	grid                     Image
	tileSize                 image.Point
	margin, spacing, columns int
	collection               map[int]Sprite
}

// Sprite finds a tile by its id in the tileset.
func (s *Sheet) Sprite(id int) (Sprite, bool) {
	if s.grid.Source == "" {
		sprite, ok := s.collection[id]
		return sprite, ok
	}
	corner := image.Pt(s.margin+id%s.columns*(s.tileSize.X+s.spacing), s.margin+id/s.columns*(s.tileSize.Y+s.spacing))
	area := image.Rectangle{corner, corner.Add(s.tileSize)}
	return Sprite{s.grid, area}, s.grid.Height == 0 || area.Max.Y <= s.grid.Height
}

func (r *reader) sheet(e *element) *Sheet {
	sheet := &Sheet{grid: r.image(e), collection: map[int]Sprite{}}
	sheet.AnchorX, sheet.AnchorY = anchor(e.attributes["objectalignment"])
	sheet.fitsGrid, sheet.keepsAspect = e.attributes["tilerendersize"] == "grid", e.attributes["fillmode"] == "preserve-aspect-fit"
	if offset := e.first("tileoffset"); offset != nil {
		sheet.Offset = image.Pt(r.integer(offset, "x", 0), r.integer(offset, "y", 0))
	}
	if sheet.grid.Source != "" {
		sheet.tileSize = image.Pt(r.positive(e, "tilewidth"), r.positive(e, "tileheight"))
		sheet.margin, sheet.spacing = r.integer(e, "margin", 0), max(r.integer(e, "spacing", 0), 0)
		fitting := (sheet.grid.Width - sheet.margin + sheet.spacing) / (sheet.tileSize.X + sheet.spacing)
		sheet.columns = cmp.Or(r.integer(e, "columns", 0), fitting)
		if sheet.columns < 1 {
			r.errorf(e.at, "gives neither its columns nor the width of its image")
		}
		return sheet
	}
	for tile := range e.all("tile") {
		if picture := r.image(tile); picture.Source != "" {
			corner := image.Pt(r.integer(tile, "x", 0), r.integer(tile, "y", 0))
			size := image.Pt(r.integer(tile, "width", picture.Width), r.integer(tile, "height", picture.Height))
			sheet.collection[r.integer(tile, "id", 0)] = Sprite{picture, image.Rectangle{corner, corner.Add(size)}}
		}
	}
	return sheet
}

func (r *reader) image(owner *element) Image {
	e := owner.first("image")
	if e == nil {
		return Image{}
	}
	source := e.attributes["source"]
	file, fault := named(r.file, source)
	if source == "" && e.first("data") != nil {
		source, fault = "(embedded)", errors.New("an image inside a map or tileset is not read: save it as a file of its own")
	}
	return Image{
		Source: source, File: file, Fault: fault,
		Width: r.integer(e, "width", 0), Height: r.integer(e, "height", 0),
		Transparent: strings.TrimPrefix(e.attributes["trans"], "#"),
	}
}

// anchor reads an alignment such as "topright", "left" or "center".
func anchor(alignment string) (x, y float64) {
	if alignment == "" || alignment == "unspecified" {
		alignment = "bottomleft"
	}
	along := func(low, high string) float64 {
		switch {
		case strings.Contains(alignment, low):
			return 0
		case strings.Contains(alignment, high):
			return 1
		}
		return 0.5
	}
	return along("left", "right"), along("top", "bottom")
}
