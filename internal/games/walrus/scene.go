package walrus

import (
	"fmt"
	"maps"
	"slices"

	"playproof/internal/format/tiled"
	"playproof/internal/games/walrus/world"
)

// Scene is what the page draws that no move changes. It measures in cells.
type Scene struct {
	Board
	// CellShape is a cell's height over its width.
	CellShape float64 `json:"cellShape"`
	// Background is a CSS colour, or "".
	Background string    `json:"background"`
	Pictures   []Picture `json:"pictures"`
	Sprites    []Sprite  `json:"sprites"`
	// Funge gives the sprites of the level's blocks by their ids on the sheet,
	// and those of the exit, the girl and the walrus.
	Funge map[int]int `json:"funge"`
	// Layers are in drawing order.
	Layers []Layer `json:"layers"`
	// MarkCollide is true if no art can be showing which cells are closed.
	MarkCollide bool `json:"markCollide"`
	// Notes say what cannot be drawn, and why.
	Notes []string `json:"notes"`
}

// MissingArt implements game.Illustrated.
func (s Scene) MissingArt() []string { return s.Notes }

// Layer is still art, or the depth of something that moves.
type Layer struct {
	// Role is "level", "player" or "walrus", each once at most, or "" for art.
	Role    string  `json:"role"`
	Opacity float64 `json:"opacity"`
	// Stamps are each the index of a sprite, and the x and y to draw it at.
	Stamps [][3]float64 `json:"stamps"`
	// RepeatX and RepeatY tile the stamps along an axis.
	RepeatX bool `json:"repeatX"`
	RepeatY bool `json:"repeatY"`
}

// The tiles of the funge sheet that the page draws, besides blocks. A redrawn
// sheet may end before the poses.
const (
	walrusTile = 199
	firstPose  = 208
	lastPose   = 216
)

// Scene implements game.Level.
func (l *drawnLevel) Scene() any {
	scene := Scene{
		Board: boardOf(l.Level), CellShape: float64(l.drawing.TileHeight) / float64(l.drawing.TileWidth),
		Background: cssColour(l.drawing.Background), Layers: []Layer{}, Notes: []string{},
	}
	art := newGallery(l.drawing)
	var err error
	if scene.Funge, err = art.funge(&l.drawing.Tilesets[0], l.fungeIDs()); err != nil {
		scene.Notes = append(scene.Notes, fmt.Sprintf("the funge sheet cannot be drawn, so the built-in one is used: %v", err))
		starter, _ := tiled.Read(starterFile("starter.tmx"))
		scene.Funge, _ = art.funge(&starter.Tilesets[0], l.fungeIDs())
	}
	l.addLayers(&scene, art)
	scene.Pictures, scene.Sprites = art.pictures, art.sprites
	return scene
}

// fungeIDs lists the tiles without which the level cannot be shown.
func (l *drawnLevel) fungeIDs() []int {
	ids := map[int]bool{}
	for id := closedExit; id <= walrusTile; id++ {
		ids[id] = true
	}
	for _, char := range l.Locked {
		if char != world.NoBlock {
			ids[firstLocked+int(char-' ')] = true
		}
	}
	for _, b := range l.Movable {
		ids[firstMovable+int(b.Char-' ')] = true
	}
	return slices.Sorted(maps.Keys(ids))
}

func (l *drawnLevel) addLayers(scene *Scene, art *gallery) {
	depths := map[string]*tiled.Layer{}
	for i := range l.drawing.Layers {
		if layer := &l.drawing.Layers[i]; depths[roleOf(layer)] == nil {
			depths[roleOf(layer)] = layer
		}
	}
	addDepth := func(role string) { scene.Layers = append(scene.Layers, Layer{Role: role, Stamps: [][3]float64{}}) }
	anyArt := false
	for i := range l.drawing.Layers {
		layer := &l.drawing.Layers[i]
		switch role := roleOf(layer); {
		case role == levelRole && depths[walrusRole] == nil:
			addDepth(levelRole)
			addDepth(walrusRole)
		case role == levelRole || role == playerRole || role == walrusRole:
			if depths[role] == layer {
				addDepth(role)
			}
		case layer.Visible:
			parts, err := art.draw(layer, l.shiftOf(layer, depths[levelRole]))
			if err != nil {
				scene.Notes = append(scene.Notes, fmt.Sprintf("layer %.80q is not drawn: %v", layer.Name, err))
				scene.MarkCollide = scene.MarkCollide || role == collideRole
			}
			anyArt, scene.Layers = anyArt || len(parts) > 0, append(scene.Layers, parts...)
			if lost := slices.IndexFunc(layer.Objects, func(object tiled.Object) bool { return object.Fault != nil }); lost >= 0 {
				scene.Notes = append(scene.Notes, fmt.Sprintf("an object of layer %.80q is not drawn: %v", layer.Name, layer.Objects[lost].Fault))
			}
		}
	}
	scene.MarkCollide = scene.MarkCollide || !anyArt
}

// shiftOf takes a layer's pixels to those of the blocks, from the level's corner.
func (l *drawnLevel) shiftOf(layer, blocks *tiled.Layer) affine {
	return shift(
		layer.OffsetX-blocks.OffsetX-float64(l.origin.X)*float64(l.drawing.TileWidth),
		layer.OffsetY-blocks.OffsetY-float64(l.origin.Y)*float64(l.drawing.TileHeight))
}

// cssColour moves the alpha of Tiled's "#AARRGGBB" to the end.
func cssColour(colour string) string {
	if len(colour) == len("#AARRGGBB") {
		return "#" + colour[3:] + colour[1:3]
	}
	return colour
}
