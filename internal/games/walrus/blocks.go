package walrus

import (
	"image"
	"slices"
	"strings"

	"playproof/internal/format/tiled"
	"playproof/internal/games/walrus/world"
)

// The tiles of the funge sheet, by id.
const (
	characters   = 95 // from space to tilde
	firstLocked  = 0
	firstMovable = 96
	firstSpawn   = 192
	closedExit   = 196
	openExit     = 197
)

// readBlocks reads the level layer: blocks, spawn and exits.
func (r *loader) readBlocks(layer *tiled.Layer) {
	l := r.level
	var spawn *image.Point
	for at := range r.marks(levelRole) {
		cell := r.cellAt(at.Point)
		tileset, id, known := l.drawing.Resolve(at.tile.GID)
		switch {
		case r.log.Full():
			return
		case !known:
			r.errorAt(at, "the tile %d belongs to no tileset", at.tile.GID.Number())
		case tileset != 0:
			r.errorAt(at, "this tile is from the tileset %.80q, but a %q layer takes only the map's first tileset, the funge sheet", l.drawing.Tilesets[tileset].Name, levelRole)
			r.log.Hintf("put decoration on a layer of its own")
		case id < firstLocked+characters:
			l.Locked[cell] = drawnChar(id-firstLocked, at.tile.GID)
		case firstMovable <= id && id < firstMovable+characters:
			l.Movable = append(l.Movable, world.Block{Cell: cell, Char: drawnChar(id-firstMovable, at.tile.GID)})
			if len(l.Movable) == maxMovable+1 {
				r.errorAt(at, "this is one movable block too many: the limit is %d", maxMovable)
			}
		case firstSpawn <= id && id < closedExit && spawn != nil:
			r.errorAt(at, "this is a second spawn, after the one at %d,%d: a level has exactly one", spawn.X, spawn.Y)
		case firstSpawn <= id && id < closedExit:
			spawn, l.Spawn = new(at.Point), world.Pose{Cell: cell, Facing: drawnDirection(world.Direction(id-firstSpawn), at.tile.GID)}
		case id == closedExit || id == openExit:
			l.Exit[cell] = true
		default:
			r.errorAt(at, "the tile with id %d is only art: it is no block, spawn or exit", id)
			r.log.Hintf("put the girl on the %q layer, and decoration on a layer of its own", playerRole)
		}
	}
	// Chunks come in any order, and the same level must have the same hash.
	slices.SortFunc(l.Movable, world.ByCell)
	if spawn == nil {
		r.log.Errorf(layer.At, "layer %.80q has no spawn", layer.Name)
		r.log.Hintf("place one of the tiles with ids %d to %d where the walrus starts", firstSpawn, closedExit-1)
	}
	if !slices.Contains(l.Exit, true) {
		r.log.Errorf(layer.At, "layer %.80q has no exit", layer.Name)
		r.log.Hintf("place the tile with id %d where the walrus must go", closedExit)
	}
}

// drawnChar is the character at an index from space, as its flips show it.
func drawnChar(index int, flips tiled.GID) byte {
	char := byte(' ' + index)
	if arrow := strings.IndexByte(world.Arrows, char); arrow >= 0 {
		return world.Arrows[drawnDirection(world.Direction(arrow), flips)]
	}
	return char
}

func drawnDirection(d world.Direction, flips tiled.GID) world.Direction {
	return world.Direction(slices.Index(world.Offsets[:], image.Pt(flips.Turn(world.Offsets[d].X, world.Offsets[d].Y))))
}
