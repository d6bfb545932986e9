package tiled

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// Read reads a map and the templates of its objects, but no tileset's file and
// no image. The map is nil exactly when the log has failed. The log is never
// nil, and the caller may add its own problems at the places that the map gives.
func Read(file game.File) (*Map, *diag.Log) {
	root, log := parse(file, "map")
	if root == nil {
		return nil, log
	}
	r := &reader{file: file, log: log, subject: "the map", templates: map[string]template{}}
	r.result.text = log.Text
	r.readHeader(root)
	if log.Failed() {
		return nil, log
	}
	r.result.Properties = propertiesOf(root, "the map")
	r.readTilesets(root)
	r.readLayers(root, Look{Visible: true, Opacity: 1, ParallaxX: 1, ParallaxY: 1})
	if log.Failed() {
		return nil, log
	}
	return &r.result, log
}

// reader gives elements their meaning.
type reader struct {
	file game.File
	log  *diag.Log
	// subject is what is being read, for messages.
	subject   string
	result    Map
	cells     int
	templates map[string]template
}

func (r *reader) errorf(at diag.Span, format string, args ...any) {
	r.log.Errorf(at, "%s %s", r.subject, fmt.Sprintf(format, args...))
}

// number reads an attribute that may be absent.
func (r *reader) number(e *element, name string, fallback float64) float64 {
	text := strings.TrimSpace(e.attributes[name])
	if text == "" {
		return fallback
	}
	value, err := strconv.ParseFloat(text, 64)
	switch {
	case math.Abs(value) > maxNumber:
		r.errorf(e.at, "has the %s %.24s: the limit is %s", name, text, diag.Number(maxNumber))
	case err != nil || math.IsNaN(value):
		r.errorf(e.at, "has the %s %.24q, which is not a number", name, text)
	default:
		return value
	}
	return fallback
}

func (r *reader) integer(e *element, name string, fallback int) int {
	value := r.number(e, name, float64(fallback))
	if value != math.Trunc(value) {
		r.errorf(e.at, "has the %s %v, which is not a whole number", name, value)
		return fallback
	}
	return int(value)
}

// positive reads an attribute that must be there, and be at least 1.
func (r *reader) positive(e *element, name string) int {
	value := r.integer(e, name, 1)
	if strings.TrimSpace(e.attributes[name]) == "" {
		r.errorf(e.at, "has no %s", name)
	} else if value < 1 {
		r.errorf(e.at, "has the %s %d, but it must be at least 1", name, value)
	}
	return max(value, 1)
}

func (r *reader) readHeader(root *element) {
	if orientation := cmp.Or(root.attributes["orientation"], "orthogonal"); orientation != "orthogonal" {
		r.errorf(root.at, "has the orientation %.24q, but only orthogonal maps can be played", orientation)
		r.log.Hintf("in Tiled, choose Map > Map Properties and set Orientation to Orthogonal")
	}
	m := &r.result
	m.Background, m.Class = root.attributes["backgroundcolor"], root.attributes["class"]
	m.Leftward, m.Upward = strings.HasPrefix(root.attributes["renderorder"], "left"), strings.HasSuffix(root.attributes["renderorder"], "up")
	m.TileWidth, m.TileHeight = r.positive(root, "tilewidth"), r.positive(root, "tileheight")
	m.Infinite = root.flag("infinite", false)
	if m.Infinite {
		return
	}
	if strings.TrimSpace(root.attributes["width"]+root.attributes["height"]) == "" {
		r.errorf(root.at, "has no width or height")
		return
	}
	m.Width, m.Height = r.positive(root, "width"), r.positive(root, "height")
	if max(m.Width, m.Height) > MaxSide {
		r.errorf(root.at, "is %d × %d cells: the limit is %d × %d", m.Width, m.Height, MaxSide, MaxSide)
	}
}

func (r *reader) readTilesets(root *element) {
	for e := range root.all("tileset") {
		name := cmp.Or(e.attributes["source"], e.attributes["name"])
		r.subject = fmt.Sprintf("tileset %.80q", name)
		r.noteProperties(e, r.subject)
		r.result.Tilesets = append(r.result.Tilesets, Tileset{FirstGID: r.positive(e, "firstgid"), Name: name, element: e, home: r.file})
	}
	slices.SortStableFunc(r.result.Tilesets, func(a, b Tileset) int { return a.FirstGID - b.FirstGID })
}

var layerKinds = map[string]LayerKind{"layer": TileLayer, "objectgroup": ObjectLayer, "imagelayer": ImageLayer}

func (r *reader) readLayers(group *element, outer Look) {
	for _, e := range group.children {
		r.subject = fmt.Sprintf("layer %.80q", e.attributes["name"])
		switch kind, known := layerKinds[e.tag]; {
		case e.tag == "group":
			r.noteProperties(e, r.subject)
			first := len(r.result.Layers)
			r.readLayers(e, r.look(e, outer))
			r.result.Groups = append(r.result.Groups, Group{e.attributes["name"], e.class(), e.at, r.result.Layers[first:]})
		case known:
			r.result.Layers = append(r.result.Layers, r.layer(e, kind, outer))
		case e.isUnknownLayer():
			r.result.Layers = append(r.result.Layers, Layer{Kind: UnknownLayer, Type: cmp.Or(e.attributes["type"], e.tag), Name: e.attributes["name"], Class: e.attributes["class"], At: e.at, Look: outer})
		}
	}
}

// isUnknownLayer tells one from the other unknown elements, which Tiled's manual asks readers to ignore.
func (e *element) isUnknownLayer() bool {
	return e.tag == unknownLayerTag || e.tag != "tileset" && e.tag != "property" && (e.first("data") != nil || e.first("object") != nil)
}

func (r *reader) opacity(e *element) float64 { return min(max(r.number(e, "opacity", 1), 0), 1) }

func (r *reader) look(e *element, outer Look) Look {
	return Look{
		Visible:   outer.Visible && e.flag("visible", true),
		Opacity:   outer.Opacity * r.opacity(e),
		OffsetX:   outer.OffsetX + r.number(e, "offsetx", 0),
		OffsetY:   outer.OffsetY + r.number(e, "offsety", 0),
		ParallaxX: outer.ParallaxX * r.number(e, "parallaxx", 1),
		ParallaxY: outer.ParallaxY * r.number(e, "parallaxy", 1),
	}
}

func (r *reader) layer(e *element, kind LayerKind, outer Look) Layer {
	layer := Layer{Kind: kind, Name: e.attributes["name"], Class: e.class(), At: e.at, Look: r.look(e, outer), start: e.start}
	r.noteProperties(e, r.subject)
	switch kind {
	case TileLayer:
		// Tiled no longer lets a layer be moved by whole cells, but still draws one so.
		layer.OffsetX += r.number(e, "x", 0) * float64(r.result.TileWidth)
		layer.OffsetY += r.number(e, "y", 0) * float64(r.result.TileHeight)
		layer.chunks = r.chunks(e)
		layer.chunked = e.first("data") != nil && e.first("data").first("chunk") != nil
	case ObjectLayer:
		layer.Objects = r.objects(e)
	case ImageLayer:
		if _, modern := e.attributes["offsetx"]; !modern {
			layer.OffsetX, layer.OffsetY = layer.OffsetX+r.number(e, "x", 0), layer.OffsetY+r.number(e, "y", 0)
		}
		layer.Image = r.image(e)
		layer.RepeatX, layer.RepeatY = e.flag("repeatx", false), e.flag("repeaty", false)
	}
	return layer
}
