package walrus

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/format/tiled"
	"playproof/internal/games/game"
	"playproof/internal/games/walrus/world"
)

// The roles of layers. Any other is decoration.
const (
	levelRole   = "level"
	collideRole = "collide"
	playerRole  = "player"
	walrusRole  = "walrus"
)

// playedRoles are those that make a difference to a verdict.
var playedRoles = []string{levelRole, collideRole, playerRole}

func roleOf(layer *tiled.Layer) string {
	return strings.ToLower(cmp.Or(strings.TrimSpace(layer.Class), strings.TrimSpace(layer.Name)))
}

// loader makes a level of a map. Its messages give cells as Tiled shows them.
type loader struct {
	level *drawnLevel
	log   *diag.Log
	// art tells where tiles are drawn, if their tilesets can be read.
	art *gallery
	// layers holds the map's layers by role.
	layers map[string][]*tiled.Layer
}

func newLoader(file game.File, drawing *tiled.Map, log *diag.Log) *loader {
	return &loader{level: &drawnLevel{Level: &world.Level{Girl: world.Nowhere}, file: file, drawing: drawing}, log: log, art: newGallery(drawing), layers: map[string][]*tiled.Layer{}}
}

// Load implements game.Game.
func (Game) Load(file game.File) ([]game.Level, []diag.Problem) {
	drawing, log := tiled.Read(file)
	if drawing == nil {
		return nil, log.Problems()
	}
	r := newLoader(file, drawing, log)
	r.readProperties()
	if r.sortLayers() && r.checkObjects() && r.measure() {
		r.readBlocks(r.layers[levelRole][0])
		for at := range r.marks(collideRole) {
			if cell := r.cellAt(at.Point); cell != world.Nowhere {
				r.level.Collide[cell] = true
			}
		}
		r.placeGirl()
		r.warnOfDisplacedArt()
	}
	if log.Failed() {
		return nil, log.Problems()
	}
	return []game.Level{newPlayable(r.level)}, log.Problems()
}

// sortLayers reports whether there is a layer to read the blocks from.
func (r *loader) sortLayers() bool {
	for i := range r.level.drawing.Layers {
		layer := &r.level.drawing.Layers[i]
		switch role := roleOf(layer); {
		case layer.Kind == tiled.UnknownLayer:
			r.reportUnknown(layer)
		case role == levelRole && layer.Kind != tiled.TileLayer:
			r.log.Errorf(layer.At, "%s %.80q has the class %q, which only a tile layer can have", layer.Kind, layer.Name, role)
		case role == levelRole && len(r.layers[role]) > 0:
			r.log.Errorf(layer.At, "layer %.80q is a second %q layer, after %.80q: a map has exactly one", layer.Name, role, r.layers[role][0].Name)
		case (role == collideRole || role == playerRole) && layer.Kind == tiled.ImageLayer:
			r.log.Errorf(layer.At, "%s %.80q has the class %q, which needs tiles or objects", layer.Kind, layer.Name, role)
		default:
			r.layers[role] = append(r.layers[role], layer)
		}
	}
	r.warnOfMissedRoles()
	r.warnOfMisplacedProperties()
	if len(r.layers[levelRole]) == 0 {
		r.log.Errorf(diag.Span{}, "the map has no %q layer", levelRole)
		r.log.Hintf("in Tiled, select the tile layer with the blocks and set its Class to %s", levelRole)
		return false
	}
	return true
}

// reportUnknown refuses a layer that cannot be read, unless it is decoration.
func (r *loader) reportUnknown(layer *tiled.Layer) {
	severity := diag.Warning
	if slices.Contains(playedRoles, roleOf(layer)) {
		severity = diag.Error
	}
	r.log.Add(r.log.Problem(severity, layer.At, "layer %.80q has the unknown type %.40q, so it cannot be read", layer.Name, layer.Type))
	r.log.Hintf("Tiled writes tile layers, object layers, image layers and groups")
}

// measure sizes the level, and reports whether it is within the limit.
func (r *loader) measure() bool {
	l := r.level
	box := image.Rect(0, 0, l.drawing.Width, l.drawing.Height)
	if l.drawing.Infinite {
		box = image.Rectangle{}
		for at := range r.marks(playedRoles...) {
			box = box.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
		}
	}
	if max(box.Dx(), box.Dy()) > maxSide {
		r.log.Errorf(diag.Span{}, "the level spans %d × %d cells, from %d,%d to %d,%d: the limit is %d × %d",
			box.Dx(), box.Dy(), box.Min.X, box.Min.Y, box.Max.X-1, box.Max.Y-1, maxSide, maxSide)
		return false
	}
	l.origin, l.Width, l.Height = box.Min, box.Dx(), box.Dy()
	cells := l.Width * l.Height
	l.Locked, l.Collide, l.Exit = make([]byte, cells), make([]bool, cells), make([]bool, cells)
	return true
}

// cellAt is the level's cell for one of the map's, or nowhere.
func (r *loader) cellAt(at image.Point) int {
	at = at.Sub(r.level.origin)
	if at.In(r.level.Bounds()) {
		return r.level.Cell(at)
	}
	return world.Nowhere
}

func (r *loader) placeGirl() {
	var first *mark
	for at := range r.marks(playerRole) {
		if first != nil {
			r.errorAt(at, "this is a second start for the girl, after the one at %d,%d", first.X, first.Y)
			r.log.Hintf("a %q layer holds one tile or object, or none", playerRole)
			return
		}
		first = &at
		switch cell := r.cellAt(at.Point); {
		case at.object != nil && at.object.Shape == tiled.Unknown:
			r.errorAt(at, "this object's template cannot be read, so the girl's start is not known: %v", at.object.Fault)
			r.log.Hintf(templateHint)
		case cell == world.Nowhere:
			r.errorAt(at, "the girl starts outside the map")
		case r.level.Start().CharAt(cell) != world.NoBlock:
			r.errorAt(at, "the girl starts on a block")
		case r.level.Collide[cell]:
			r.errorAt(at, "the girl starts on a %q cell", collideRole)
		default:
			r.level.Girl = cell
		}
	}
}
