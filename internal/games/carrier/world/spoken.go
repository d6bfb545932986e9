package world

import "playproof/internal/format/phrase"

// Spoken is what players call the cell.
func (p Point) Spoken() *phrase.Phrase { return phrase.Cell(p.X, p.Y) }
