package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"playproof/internal/games/game"
)

// maxTemplates bounds the files that one map makes the reader open.
const maxTemplates = 64

// template is what objects may take from a template's file, or why they cannot.
type template struct {
	object *element
	fault  error
}

// withTemplate fills in what an object leaves to its template. If that cannot
// be read the object stays as it is, since it may be mere decoration.
func (r *reader) withTemplate(object *element) (*element, error) {
	source := object.attributes["template"]
	if source == "" {
		return object, nil
	}
	taken, known := r.templates[source]
	if !known {
		if len(r.templates) == maxTemplates {
			r.errorf(object.at, "uses too many templates: the limit is %d", maxTemplates)
		} else if len(r.templates) < maxTemplates {
			taken.object, taken.fault = r.readTemplate(source)
		}
		r.templates[source] = taken
	}
	if taken.object == nil {
		return object, fmt.Errorf("template %.200q: %w", source, cmp.Or(taken.fault, errors.New("there are too many")))
	}
	merged := *object
	merged.attributes = maps.Clone(taken.object.attributes)
	maps.Copy(merged.attributes, object.attributes)
	delete(merged.attributes, "template")
	if !slices.ContainsFunc(markedShapes, func(shape Shape) bool { return object.first(string(shape)) != nil }) {
		merged.children = taken.object.children
	}
	return &merged, nil
}

func (r *reader) readTemplate(source string) (*element, error) {
	file, err := named(r.file, source)
	if err != nil {
		return nil, err
	}
	root, log := parseNamed(file, "template")
	if root == nil {
		return nil, errors.New(log.Problems()[0].Message)
	}
	object := root.first("object")
	if object == nil {
		return nil, errors.New("it holds no object")
	}
	// Places in the template are not places in the map's log.
	object.at.Line = 0
	taken := &element{attributes: map[string]string{}}
	for _, name := range []string{"name", "type", "class", "width", "height", "rotation", "visible", "opacity"} {
		if value, ok := object.attributes[name]; ok {
			taken.attributes[name] = value
		}
	}
	switch shape := shapeOf(object); shape {
	case TileObject:
		taken.attributes["gid"] = strconv.FormatUint(uint64(r.renumber(object, root.first("tileset"), file)), 10)
	case Polygon, Polyline:
		// Two corners stand for all the points, which each instance would read again.
		var box Object
		box.Shape = shape
		r.enclose(&box, object)
		taken.adopt(string(shape), map[string]string{"points": fmt.Sprintf("%v,%v %v,%v", box.X, box.Y, box.X+box.Width, box.Y+box.Height)})
	default:
		taken.adopt(string(shape), nil)
	}
	return taken, nil
}

// renumber gives the map's GID for the tile of a template, which has its own.
func (r *reader) renumber(object, tileset *element, template game.File) GID {
	if tileset == nil {
		return 0
	}
	tileset.at.Line = 0
	wanted, err := named(template, tileset.attributes["source"])
	for _, own := range r.result.Tilesets {
		if file, _ := own.file(); err == nil && file.Path == wanted.Path {
			return r.gid(object) + GID(own.FirstGID-r.integer(tileset, "firstgid", 1))
		}
	}
	return 0
}
