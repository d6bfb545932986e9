// Package world is the rules of carrier: a level, a program, and its run.
package world

import "fmt"

// Direction is the way that the carrier faces.
type Direction uint8

// The directions, clockwise.
const (
	Right Direction = iota
	Down
	Left
	Up
)

// DirectionNames are by Direction.
var DirectionNames = []string{"right", "down", "left", "up"}

func (d Direction) String() string { return DirectionNames[d] }

// Point is a cell's place, counted from 0,0 at the top left.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

func (p Point) String() string { return fmt.Sprintf("%d,%d", p.X, p.Y) }

// Next is the neighbour in a direction.
func (p Point) Next(facing Direction) Point {
	return Point{p.X + [4]int{1, 0, -1, 0}[facing], p.Y + [4]int{0, 1, 0, -1}[facing]}
}

// The words for gems.
var (
	ColourNames = []string{"orange", "green", "blue"}
	sizeNames   = []string{"triangle", "square", "pentagon", "hexagon", "circle"}
)

// How many sizes and gems there are.
const (
	SizeCount = 5
	GemCount  = 15
)

// Gem is a colour and a size, numbered so that the next size is the next gem.
type Gem uint8

// NoGem is what an empty carrier holds.
const NoGem Gem = GemCount

// GemOf finds a gem by the indexes of its colour and size.
func GemOf(colour, size int) Gem { return Gem(colour*SizeCount + size) }

// Colour is an index of ColourNames.
func (g Gem) Colour() int { return int(g) / SizeCount }

// Size counts from 0 for a triangle.
func (g Gem) Size() int      { return int(g) % SizeCount }
func (g Gem) String() string { return ColourNames[g.Colour()] + " " + sizeNames[g.Size()] }

// Kind is what sort of thing a cell holds.
type Kind uint8

// The kinds. A player may place those from Arrow to Split.
const (
	Empty Kind = iota
	Arrow
	Plus
	Minus
	Split
	Wall
	Launcher
	Spawner
	Goal
	Recolour
)

var kindNames = []string{"empty", "arrow", "plus", "minus", "split", "wall", "launcher", "spawner", "goal", "recolour"}

// Placeable are the kinds that a level may allow.
var Placeable = []Kind{Arrow, Plus, Minus, Split}

func (k Kind) String() string { return kindNames[k] }

// NamesOf words kinds as files do.
func NamesOf(kinds []Kind) []string {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = kind.String()
	}
	return names
}

// Cell is what one square of the board holds.
type Cell struct {
	Kind Kind
	// Facing is an arrow's or a launcher's direction.
	Facing Direction
	// Gems is a spawner's queue, a goal's wants, or a split's one gem.
	Gems []Gem
	// From and To are a recolour's colours.
	From, To int
	// Spawner numbers a spawner among the level's, in reading order.
	Spawner int
}

// String writes the cell as a legend or a solution does.
func (c Cell) String() string {
	text := c.Kind.String()
	switch c.Kind {
	case Arrow, Launcher:
		return text + " " + c.Facing.String()
	case Recolour:
		return text + " " + ColourNames[c.From] + " " + ColourNames[c.To]
	}
	for i, gem := range c.Gems {
		if i > 0 {
			text += ","
		}
		text += " " + gem.String()
	}
	return text
}
