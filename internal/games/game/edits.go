package game

import (
	"context"
	"iter"
)

// A game lists small changes of a level, and the prover is asked about each. That
// is all that explaining, mending and generating need of it.

// Divisible is a level made of parts that an author might leave out.
type Divisible interface {
	Parts() []Part
}

// Part is one of those parts.
type Part struct {
	// Name is a noun phrase, such as "the fixed arrow at 3,0".
	Name string
	// Kind, unless "", is what it has in common with other parts: a rule's mechanic, or an object's name.
	Kind string
	// Line is its line in the file, or 0; Cell is its x and y on the board, or nil.
	Line int
	Cell *[2]int
	// Region is its name on the level's map, in a game that has a map and no cells.
	Region string
	// IsRule is true of what a game's levels share, so that no one level must need it.
	IsRule bool
	// OnlyAllows is true if all that it does is allow some moves, so that par cannot fall without it.
	OnlyAllows bool
	// Without makes the level that lacks it. Any goroutine may call it. If that is a
	// whole Level, the page can show it being won.
	Without func() Provable
}

// Walked is a level in which moves take the player from cell to cell.
type Walked interface {
	// Aim is the x and y that a move tries to step into from a session's position,
	// or nil if the move is no step.
	Aim(from Session, move string) *[2]int
}

// Branching is a level in which many moves lead to the same position.
type Branching interface {
	// Branches groups the moves that can follow valid solution text by the position that
	// they lead to. It leaves out those that change nothing.
	Branches(after string) [][]string
}

// Mendable is a level with small edits that an author might make. Its Game is an Editor.
type Mendable interface {
	Level
	// Edits yields them all, in a fixed order: first those likeliest to mend what
	// a report of this level, which may be empty, found wrong.
	Edits(report Report) iter.Seq[Edit]
}

// Edit is one of those edits.
type Edit struct {
	// Text is a command to the author, such as "add a wall at 4,1".
	Text string
	// Change makes it in the file's text, by Editor.Edit.
	Change string
	// Cell is the x and y that it changes, or nil.
	Cell *[2]int
	// Rank orders edits that mend equally well: the lower, the less it changes of
	// what the level is about. Edits of the map have 0.
	Rank int
	// Apply makes the edited level, as loading the changed text would, or nil if that
	// would be invalid. It must be quick, and any goroutine may call it.
	Apply func() Mendable
}

// Extender is a Collection that can make new levels for its author's own rules.
type Extender interface {
	// Extend returns a copy of a file with new levels, all proven, in place of its own,
	// which are given. The same order gives the same text on every platform. With an error,
	// it has the levels made until then.
	Extend(ctx context.Context, levels []Level, order Order) (string, error)
}

// Facts that explain a level. A prover settles those that its game declares when
// Request.Facts names them, or leaves them unsettled.
const (
	// ShortestSolutions counts the solutions that win at par, up to MostCounted.
	ShortestSolutions = "Shortest Solutions"
	// Positions counts those that a player can reach, won ones aside, and
	// LostPositions those of them from which no win is left.
	Positions     = "Positions"
	LostPositions = "Lost Positions"
	// UnneededParts counts the parts without which the level is won at the same par.
	// No prover settles it: it is found by asking about each.
	UnneededParts = "Unneeded Parts"
)

// MostCounted is where counts stop, so that JSON holds them exactly.
const MostCounted = 1 << 53
