package walrus

import (
	"cmp"
	"image"
	"iter"
	"regexp"
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/format/tiled"
)

// What an author probably meant to count, and does not.

var (
	// roleWords find a role in names such as "Collisions" and "Copy of player".
	roleWords = map[string]*regexp.Regexp{
		levelRole:   regexp.MustCompile(`(?i)\blevels?\b`),
		collideRole: regexp.MustCompile(`(?i)coll?i[ds]`),
		playerRole:  regexp.MustCompile(`(?i)\b(players?|girl)\b`),
	}
	// solidWords are weaker signs, since art may be called so too.
	solidWords = regexp.MustCompile(`(?i)^(solids?|walls?|obstacles?|blocked|blocking|barriers?)$`)
)

// meantRole is the role that a name is or nearly is, or "". Beside a layer that
// has the role already, only "collide" can be meant, since it may have many.
func (r *loader) meantRole(name string) string {
	name = strings.TrimSpace(name)
	for _, role := range playedRoles {
		missing := len(r.layers[role]) == 0
		near := roleWords[role].MatchString(name) || diag.Nearest(name, []string{role}) != "" && !strings.HasPrefix(strings.ToLower(name), "layer")
		if near && (missing || role == collideRole) || missing && role == collideRole && solidWords.MatchString(name) {
			return role
		}
	}
	return ""
}

func (r *loader) warnOfMissedRoles() {
	for _, group := range r.level.drawing.Groups {
		role := cmp.Or(r.meantRole(group.Class), r.meantRole(group.Name))
		if role != "" && slices.ContainsFunc(group.Layers, func(layer tiled.Layer) bool { return isDecoration(&layer) }) {
			r.log.Warnf(group.At, "group %.80q gives no role to the layers in it, so those with none of their own are only decoration", group.Name)
			r.log.Hintf("set the Class of each layer that counts to %s", role)
		}
	}
	for i := range r.level.drawing.Layers {
		if layer := &r.level.drawing.Layers[i]; isDecoration(layer) && !r.log.Full() {
			r.warnOfDecoration(layer)
		}
	}
}

func isDecoration(layer *tiled.Layer) bool {
	return layer.Kind != tiled.UnknownLayer && roleOf(layer) != walrusRole && !slices.Contains(playedRoles, roleOf(layer))
}

func (r *loader) warnOfDecoration(layer *tiled.Layer) {
	if role := r.meantRole(layer.Class); role != "" {
		r.log.Warnf(layer.At, "layer %.80q has the class %q, so it is only decoration", layer.Name, layer.Class)
		r.log.Hintf("did you mean %q?", role)
	} else if role := r.meantRole(layer.Name); role != "" && layer.Class == "" {
		r.log.Warnf(layer.At, "layer %.80q has no role, so it is only decoration", layer.Name)
		r.log.Hintf("did you mean %q? If not, set its Class to art", role)
	} else if role != "" && strings.EqualFold(layer.Name, role) {
		r.log.Warnf(layer.At, "layer %.80q has the class %q, which counts instead of its name, so it is only decoration", layer.Name, layer.Class)
		r.log.Hintf("clear its Class, or give it another name")
	}
	for _, object := range layer.Objects {
		if role := r.meantRole(cmp.Or(object.Class, object.Name)); role == collideRole || role == playerRole {
			r.log.Warnf(object.At, "object %d is called %.80q, but is only decoration on layer %.80q", object.ID, cmp.Or(object.Class, object.Name), layer.Name)
			r.log.Hintf("a role belongs to a layer: put the object on one of the class %s", role)
			return
		}
	}
}

func (r *loader) warnOfMisplacedProperties() {
	m := r.level.drawing
	misplaced := slices.Clone(m.PartProperties)
	for _, property := range m.Properties {
		for _, member := range property.Parts {
			member.Owner = "the property " + property.Name
			misplaced = append(misplaced, member)
		}
	}
	for _, property := range misplaced {
		// A sign on the map may well have a title of its own.
		switch meant := diag.Nearest(strings.TrimSpace(property.Name), propertyNames); {
		case meant != "" && (strings.Contains(meant, "-") || strings.HasPrefix(property.Owner, "layer")):
			r.log.Warnf(property.At, "the property %.80q has no effect on %s", property.Name, property.Owner)
			r.log.Hintf("choose Map > Map Properties, and set %s there", meant)
		case roleWords[collideRole].MatchString(property.Name) && len(r.layers[collideRole]) == 0:
			r.log.Warnf(property.At, "the property %.80q has no effect on %s", property.Name, property.Owner)
			r.log.Hintf("what stops the girl goes on a layer of the class %s", collideRole)
		}
	}
	if m.Class != "" && r.level.WinStack == nil && r.level.WinDisplay == nil {
		r.log.Warnf(diag.Span{}, "the exit is always open: the defaults of the map's class %.80q are in Tiled's project, which is not read", m.Class)
		r.log.Hintf("set win-stack or win-display on the map itself, or clear its Class")
	}
}

// warnOfDisplacedArt names what Tiled shows in one place, and is played or drawn in another.
func (r *loader) warnOfDisplacedArt() {
	blocks := r.layers[levelRole][0]
	for i := range r.level.drawing.Layers {
		layer := &r.level.drawing.Layers[i]
		played := slices.Contains(playedRoles, roleOf(layer))
		if (played || layer.Visible) && (layer.ParallaxX != blocks.ParallaxX || layer.ParallaxY != blocks.ParallaxY) {
			r.log.Warnf(layer.At, "layer %.80q has a parallax factor of its own, which is ignored: it stays level with the blocks", layer.Name)
		}
		if played {
			r.warnOfTileOffset(layer)
		}
	}
	for _, layer := range r.layers[collideRole] {
		for _, object := range layer.Objects {
			if !r.log.Failed() && isEmpty(r.covered(r.aligned(layer, object))) {
				r.log.Warnf(object.At, "layer %.80q, object %d: it covers the centre of no cell, so it stops nothing", layer.Name, object.ID)
			}
		}
	}
}

func isEmpty(cells iter.Seq[image.Point]) bool {
	for range cells {
		return false
	}
	return true
}

func (r *loader) warnOfTileOffset(layer *tiled.Layer) {
	cell := r.art.cellSize()
	x, y := float64(cell.X)/2, float64(cell.Y)/2
	for tile := range layer.Tiles() {
		sheet, art, err := r.art.artOf(tile.GID)
		if err != nil || sheet.Offset == (image.Point{}) {
			continue
		}
		if box := sheet.InCell(art, tile.GID, cell); x < box.Left || x > box.Left+box.Width || y < box.Top || y > box.Top+box.Height {
			r.log.Warnf(layer.Place(tile), "layer %.80q, cell %d,%d: the tileset's drawing offset shows this tile away from the cell where it counts", layer.Name, tile.X, tile.Y)
			r.log.Hintf("in Tiled, edit the tileset and set its Drawing Offset to 0, or move the layer instead")
			return
		}
	}
}
