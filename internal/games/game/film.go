package game

import (
	"image"
	"iter"
)

// Filmed is a level whose play can be drawn without the page.
type Filmed interface {
	// FilmSize is that of each picture.
	FilmSize() image.Point
	// Film yields the pictures of valid solution text, each with the seconds since the one before.
	// Each is the caller's only until it asks for the next.
	Film(solution string) iter.Seq2[*image.RGBA, float64]
}
