// Package world is the rules of walrus: a level, a turn, and the language Walfunge.
package world

import (
	"fmt"
	"image"

	"playproof/internal/games/game"
)

// Level is a map as play begins. A cell is a number, counted row by row.
type Level struct {
	Width, Height int
	// Locked is the character of each cell's locked block, or noBlock.
	Locked        []byte
	Collide, Exit []bool
	// Movable is in order of cell.
	Movable []Block
	// Girl is where she starts, or nowhere.
	Girl  int
	Spawn Pose

	Lifo                   bool
	StackSize, DisplaySize int
	// Unlimited says that a full stack drops nothing, and holds the walrus instead.
	Unlimited bool
	// WinDisplay is in code page 863. winStack is nil if any stack will do.
	WinDisplay, WinStack []byte
}

// No cell, and no block's character.
const (
	Nowhere      = -1
	NoBlock byte = 0
)

// Block is a movable block.
type Block struct {
	Cell int
	Char byte
}

// ByCell orders blocks row by row.
func ByCell(a, b Block) int { return a.Cell - b.Cell }

// Direction is in the order of the spawn tiles.
type Direction uint8

// The directions, and their count.
const (
	right Direction = iota
	down
	left
	up
	Directions
)

// Arrows are the blocks that turn the walrus, by Direction.
const Arrows = ">v<^"

// Each direction as a word, and as a step.
var (
	DirectionNames = [Directions]string{"right", "down", "left", "up"}
	Offsets        = [Directions]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
)

// Opposite is the way back.
func (d Direction) Opposite() Direction { return d ^ 2 }

// Bounds holds the level's points.
func (l *Level) Bounds() image.Rectangle { return image.Rect(0, 0, l.Width, l.Height) }

// Cell is the number of a point.
func (l *Level) Cell(p image.Point) int { return p.Y*l.Width + p.X }

// Point is the reverse of Cell.
func (l *Level) Point(cell int) image.Point { return image.Pt(cell%l.Width, cell/l.Width) }

// Beside is the next cell for the girl or a block, or nowhere past an edge.
func (l *Level) Beside(cell int, d Direction) int {
	if p := l.Point(cell).Add(Offsets[d]); p.In(l.Bounds()) {
		return l.Cell(p)
	}
	return Nowhere
}

// Ahead is the cell so far on for the walrus, which wraps at the edges.
func (l *Level) Ahead(cell int, d Direction, distance int) int {
	return l.Cell(l.Point(cell).Add(Offsets[d].Mul(distance)).Mod(l.Bounds()))
}

// Solid reports whether a cell is for ever closed to the girl and to blocks.
func (l *Level) Solid(cell int) bool {
	return cell == Nowhere || l.Collide[cell] || l.Locked[cell] != NoBlock
}

// Hash covers all that affects play. Progress files hold it, so it never changes.
func (l *Level) Hash() string {
	play := fmt.Appendf(nil, "walrus %dx%d girl %d walrus %d %c\n", l.Width, l.Height, l.Girl, l.Spawn.Cell, Arrows[l.Spawn.Facing])
	play = fmt.Appendf(play, "lifo %t stack %d %t %x display %x\n", l.Lifo, l.StackSize, l.WinStack != nil, l.WinStack, l.WinDisplay)
	if l.Unlimited {
		play = append(play, "unlimited\n"...)
	}
	for cell, char := range l.Locked {
		if l.Solid(cell) || l.Exit[cell] {
			play = fmt.Appendf(play, "cell %d %d %t %t\n", cell, char, l.Solid(cell), l.Exit[cell])
		}
	}
	for _, b := range l.Movable {
		play = fmt.Appendf(play, "movable %d %d\n", b.Cell, b.Char)
	}
	return game.Hash(string(play))
}
