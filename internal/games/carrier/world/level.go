package world

import (
	"fmt"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
	"playproof/internal/games/game"
)

// The limits of a level.
const (
	MaxSide      = 64
	MaxSpawners  = 16
	MaxQueue     = 15
	maxFileBytes = 1 << 20
	NewestFormat = 1
)

// Level is a board with its limits on the player.
type Level struct {
	Translations  *phrase.Translations
	Title, Brief  string
	Width, Height int
	Cells         []Cell
	Launcher      Point
	Spawners      []Point
	Allow         []Kind
	// Limit is the most symbols that may be placed, or noLimit.
	Limit   int
	Need    int
	Start   Program
	Teaches []Claim
	// HidesRoute keeps the page from drawing where the carrier will go. It does not affect play.
	HidesRoute bool

	Source               *diag.Source
	StartSpan, AllowSpan diag.Span
}

// NoLimit is the Limit of a level that sets none.
const NoLimit = -1

// Claim is one entry of "teaches".
type Claim struct {
	Concept Concept
	Span    diag.Span
}

// Contains reports whether a point is on the board.
func (l *Level) Contains(p Point) bool {
	return p.X >= 0 && p.X < l.Width && p.Y >= 0 && p.Y < l.Height
}

// Index is a point's place in Cells.
func (l *Level) Index(p Point) int { return p.Y*l.Width + p.X }

// Point is the reverse of Index.
func (l *Level) Point(i int) Point { return Point{i % l.Width, i / l.Width} }

// CellAt is the level's own cell, without the player's symbols.
func (l *Level) CellAt(p Point) Cell { return l.Cells[l.Index(p)] }

// Gems counts the gems of all the spawners.
func (l *Level) Gems() int {
	gems := 0
	for _, at := range l.Spawners {
		gems += len(l.CellAt(at).Gems)
	}
	return gems
}

// CellWith is the cell at p once the program is laid on the board.
func (l *Level) CellWith(program Program, p Point) Cell {
	if symbol, placed := program[p]; placed {
		return symbol
	}
	return l.CellAt(p)
}

// Info implements game.Level.
func (l *Level) Info() game.Info {
	var play strings.Builder
	fmt.Fprintf(&play, "carrier %dx%d allow %v limit %d need %d\n", l.Width, l.Height, l.Allow, l.Limit, l.Need)
	for _, cell := range l.Cells {
		play.WriteString(cell.String() + "\n")
	}
	return game.Info{Title: l.Title, Brief: l.Brief, Translations: l.Translations, Hash: game.Hash(play.String()), Start: l.Start.String()}
}
