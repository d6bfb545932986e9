package walrus

import (
	"fmt"
	"image"
	"iter"
	"math"

	"playproof/internal/format/diag"
	"playproof/internal/format/tiled"
)

// mark is a cell of the map that a layer uses, by a tile or by an object.
type mark struct {
	image.Point
	layer *tiled.Layer
	// tile is where it is written, which an offset may make another cell.
	tile   tiled.Tile
	object *tiled.Object
}

// marks yields the cells that the layers of some roles use.
func (r *loader) marks(roles ...string) iter.Seq[mark] {
	return func(yield func(mark) bool) {
		for _, role := range roles {
			for _, layer := range r.layers[role] {
				if !r.markLayer(layer, role, yield) {
					return
				}
			}
		}
	}
}

func (r *loader) markLayer(layer *tiled.Layer, role string, yield func(mark) bool) bool {
	shift := r.shiftInCells(layer, role)
	for tile := range layer.Tiles() {
		if !yield(mark{Point: image.Pt(tile.X, tile.Y).Add(shift), layer: layer, tile: tile}) {
			return false
		}
	}
	for i := range layer.Objects {
		object, cells := r.aligned(layer, layer.Objects[i]), r.covered
		if role == playerRole {
			cells = r.centred
		}
		for at := range cells(object) {
			if !yield(mark{Point: at, layer: layer, object: &layer.Objects[i]}) {
				return false
			}
		}
	}
	return true
}

// shiftInCells is how far a layer's offset takes its tiles from the blocks, by the
// rules for objects: the girl is where her centre is, and water covers cells' centres.
func (r *loader) shiftInCells(layer *tiled.Layer, role string) image.Point {
	m := r.level.drawing
	tile := r.aligned(layer, tiled.Object{Width: float64(m.TileWidth), Height: float64(m.TileHeight)})
	if role == playerRole {
		return r.cellOf(tile.Centre())
	}
	return image.Point{}.Sub(r.cellOf(tile.Width/2-tile.X, tile.Height/2-tile.Y))
}

// aligned moves an object to where it is drawn against the blocks.
func (r *loader) aligned(layer *tiled.Layer, object tiled.Object) tiled.Object {
	// Without its tileset, a tile object is taken to stand on its bottom left corner.
	if sheet, art, err := r.art.artOf(object.GID); err == nil {
		object = sheet.AsDrawn(object, art)
	}
	blocks := r.layers[levelRole][0]
	object.X += layer.OffsetX - blocks.OffsetX
	object.Y += layer.OffsetY - blocks.OffsetY
	return object
}

// cellOf is the map's cell that holds a pixel.
func (r *loader) cellOf(x, y float64) image.Point {
	m := r.level.drawing
	return image.Pt(int(math.Floor(x/float64(m.TileWidth))), int(math.Floor(y/float64(m.TileHeight))))
}

// centred yields the one cell that holds an object's centre.
func (r *loader) centred(object tiled.Object) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) { yield(r.cellOf(object.Centre())) }
}

// covered yields the cells whose centres are inside an object.
func (r *loader) covered(object tiled.Object) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		m, box := r.level.drawing, r.around(object)
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				if object.Contains((float64(x)+0.5)*float64(m.TileWidth), (float64(y)+0.5)*float64(m.TileHeight)) && !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// around is a box of the map's cells that holds all that an object covers.
func (r *loader) around(object tiled.Object) image.Rectangle {
	x0, y0, x1, y1 := object.Bounds()
	box := image.Rectangle{r.cellOf(x0, y0), r.cellOf(x1, y1).Add(image.Pt(1, 1))}
	if m := r.level.drawing; !m.Infinite {
		box = box.Intersect(image.Rect(0, 0, m.Width, m.Height))
	}
	return box
}

const templateHint = "put the template back, or in Tiled right-click the object and choose Detach"

// checkObjects refuses shapes that have no meaning, and reports whether the
// rest are few and small enough to be read.
func (r *loader) checkObjects() bool {
	var cells float64
	for _, layer := range r.layers[collideRole] {
		for _, object := range layer.Objects {
			if object.Fault != nil {
				r.log.Errorf(object.At, "layer %.80q, object %d: its template cannot be read, so its shape is not known: %v", layer.Name, object.ID, object.Fault)
				r.log.Hintf(templateHint)
			} else if object.Shape != tiled.Rectangle && object.Shape != tiled.TileObject {
				r.log.Errorf(object.At, "layer %.80q, object %d: the shape %q cannot be used on a %q layer", layer.Name, object.ID, object.Shape, collideRole)
				r.log.Hintf("draw rectangles or tiles instead")
			}
			box := r.around(r.aligned(layer, object))
			cells += float64(box.Dx()) * float64(box.Dy())
			if cells > tiled.MaxCells {
				r.log.Errorf(object.At, "layer %.80q has rectangles over too many cells: the limit is %s in all, on a level of %d × %d",
					layer.Name, diag.Number(tiled.MaxCells), maxSide, maxSide)
				return false
			}
		}
	}
	return true
}

// errorAt records a fault of a cell, naming it and its layer.
func (r *loader) errorAt(at mark, format string, args ...any) {
	place := at.layer.At
	if at.object != nil {
		place = at.object.At
	} else if !r.log.Full() {
		place = at.layer.Place(at.tile)
	}
	r.log.Errorf(place, "layer %.80q, cell %d,%d: %s", at.layer.Name, at.X, at.Y, fmt.Sprintf(format, args...))
}
