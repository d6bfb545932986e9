package tiled

import (
	"math"

	"playproof/internal/format/diag"
)

// Shape is the kind of an object, in words fit for a message.
type Shape string

// The shapes.
const (
	Rectangle  Shape = "rectangle"
	TileObject Shape = "tile"
	Point      Shape = "point"
	Ellipse    Shape = "ellipse"
	Capsule    Shape = "capsule"
	Polygon    Shape = "polygon"
	Polyline   Shape = "polyline"
	Text       Shape = "text"
	// Unknown is the shape of an object whose template cannot be read.
	Unknown Shape = "template that cannot be read"
)

// Object is a shape or a tile placed freely. Its measures are in pixels, and
// leave out its layer's offset.
type Object struct {
	ID          int
	Name, Class string
	At          diag.Span
	Shape       Shape
	// X and Y are the top left corner, but the bottom left of a TileObject.
	// A Polygon or Polyline has the rectangle around its points.
	X, Y, Width, Height float64
	// Rotation is in degrees, clockwise about X, Y.
	Rotation float64
	Visible  bool
	Opacity  float64
	// GID is a TileObject's tile. It is 0 if that is of a template's tileset
	// which the map does not have.
	GID GID
	// Fault says why the shape is Unknown.
	Fault error

	// unsized is true of a TileObject that is given a cell's size for want of its own.
	unsized bool
}

// Centre is the middle of the object as it is drawn.
func (o Object) Centre() (x, y float64) { return o.turned(o.Width/2, o.top()+o.Height/2) }

// turned is where a point so far from X, Y is drawn, once the object is rotated.
func (o Object) turned(across, down float64) (x, y float64) {
	sin, cos := o.sincos()
	return o.X + across*cos - down*sin, o.Y + across*sin + down*cos
}

// Contains reports whether a point is in the object's turned rectangle, which
// has its top and left edges but not the other two.
func (o Object) Contains(x, y float64) bool {
	sin, cos := o.sincos()
	across := (x-o.X)*cos + (y-o.Y)*sin
	down := (y-o.Y)*cos - (x-o.X)*sin - o.top()
	return across >= 0 && across < o.Width && down >= 0 && down < o.Height
}

// Bounds is the least upright box around the object's turned rectangle.
func (o Object) Bounds() (left, top, right, bottom float64) {
	x, y := o.Centre()
	sin, cos := o.sincos()
	across := (math.Abs(o.Width*cos) + math.Abs(o.Height*sin)) / 2
	down := (math.Abs(o.Width*sin) + math.Abs(o.Height*cos)) / 2
	return x - across, y - down, x + across, y + down
}

// top is the distance from Y down to the top edge, before rotation.
func (o Object) top() float64 {
	if o.Shape == TileObject {
		return -o.Height
	}
	return 0
}

// sincos is exact for quarter turns, where edges often lie on cells' centres.
func (o Object) sincos() (sin, cos float64) {
	sin, cos = math.Sincos(o.Rotation * math.Pi / 180)
	if math.Mod(o.Rotation, 90) == 0 {
		return math.Round(sin), math.Round(cos)
	}
	return sin, cos
}
