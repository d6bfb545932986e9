package tiled

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// markedShapes are those that an object names by a child.
var markedShapes = []Shape{Point, Ellipse, Capsule, Polygon, Polyline, Text}

func (r *reader) objects(layer *element) []Object {
	var objects []Object
	for e := range layer.all("object") {
		merged, fault := r.withTemplate(e)
		object := r.object(merged)
		object.Fault = fault
		r.noteProperties(e, fmt.Sprintf("object %d of %s", object.ID, r.subject))
		objects = append(objects, object)
	}
	if layer.attributes["draworder"] != "index" {
		slices.SortStableFunc(objects, func(a, b Object) int { return cmp.Compare(a.Y, b.Y) })
	}
	return objects
}

func (r *reader) object(e *element) Object {
	object := Object{
		ID: r.integer(e, "id", 0), Name: e.attributes["name"], Class: e.class(), At: e.at,
		Shape: shapeOf(e), Visible: e.flag("visible", true), Opacity: r.opacity(e),
		X: r.number(e, "x", 0), Y: r.number(e, "y", 0), Rotation: r.number(e, "rotation", 0),
		Width: r.number(e, "width", 0), Height: r.number(e, "height", 0),
	}
	switch object.Shape {
	case Polygon, Polyline:
		r.enclose(&object, e)
	case Point:
		object.Width, object.Height = 0, 0
	case TileObject:
		object.GID = r.gid(e)
		// Old versions of Tiled gave a tile object no size.
		object.unsized = object.Width == 0 && object.Height == 0
		object.Width = cmp.Or(object.Width, float64(r.result.TileWidth))
		object.Height = cmp.Or(object.Height, float64(r.result.TileHeight))
	}
	return object
}

// enclose makes an object's rectangle the least that holds its points. TMX has
// them all in one child, and JSON a child for each.
func (r *reader) enclose(object *Object, e *element) {
	var xs, ys []float64
	point := &element{at: e.at, attributes: map[string]string{}}
	for child := range e.all(string(object.Shape)) {
		for pair := range strings.FieldsSeq(cmp.Or(child.attributes["points"], child.attributes["x"]+","+child.attributes["y"])) {
			point.attributes["x"], point.attributes["y"], _ = strings.Cut(pair, ",")
			xs, ys = append(xs, r.number(point, "x", 0)), append(ys, r.number(point, "y", 0))
		}
	}
	if len(xs) > 0 {
		left, top := slices.Min(xs), slices.Min(ys)
		object.X, object.Y = object.turned(left, top)
		object.Width, object.Height = slices.Max(xs)-left, slices.Max(ys)-top
	}
}

func shapeOf(e *element) Shape {
	if e.attributes["template"] != "" {
		return Unknown
	}
	for _, shape := range markedShapes {
		if e.first(string(shape)) != nil {
			return shape
		}
	}
	if e.attributes["gid"] != "" {
		return TileObject
	}
	return Rectangle
}

func (r *reader) gid(object *element) GID {
	gid, err := strconv.ParseUint(object.attributes["gid"], 10, 32)
	if err != nil {
		r.errorf(object.at, "has an object with the gid %.24q, which is not a tile's number", object.attributes["gid"])
	}
	return GID(gid)
}
