package game

import "context"

// What some games can do, and not all.

// Collection is a Game whose files hold many levels, named FILE#N.
type Collection interface {
	// Recognises reports whether a file that was met in a folder is one of the
	// game's. One that the user names is always read as one.
	Recognises(file File) bool
}

// Editor is a Game that can change the text of its files.
type Editor interface {
	// Edit applies one change, written as text, to a level file's text. Comments
	// and whatever else the change does not touch stay as they are.
	Edit(text, change string) (string, error)
}

// Sketcher is an Editor whose levels the page can draw while they are changed.
type Sketcher interface {
	Editor
	// Sketch is what the editor draws of a level that may be invalid for the
	// moment: a struct that marshals to JSON.
	Sketch(text string) any
}

// Illustrated is a Scene that is drawn with pictures from other files.
type Illustrated interface {
	// MissingArt says what cannot be drawn, and why.
	MissingArt() []string
}

// Endless is a Game that can go on for ever.
type Endless interface {
	// Endless returns the same level for the same seed, on every platform.
	Endless(seed uint64) Level
}

// Generator is a Game that can make levels.
type Generator interface {
	// Generate returns the texts of proven levels, no two alike. The same
	// order gives the same levels on every platform. With an error come those made until then.
	Generate(ctx context.Context, order Order) ([]string, error)
}

// Order asks a Generator for levels.
type Order struct {
	Seed  uint64
	Count int
	// Difficulty runs from 0 to 1.
	Difficulty float64
	// Teaches names some of About.Concepts, which each level must provably need.
	Teaches []string
	// Symbols, unless nil, names those of About.Symbols that may appear.
	Symbols []string
	// Bugs, unless 0, asks for levels that start with a program which needs that many changes.
	Bugs int
	// Rising asks for the easiest level first, and the last at Difficulty. See generate.Fill.
	Rising bool
	Jobs   int
	// Progress, unless nil, is told of each new level, by one goroutine at a time.
	Progress func(made int)
}

// Witnessed is a level with facts that a play can show. It belongs to the plain
// rules, so that a prover does not say what would count as its own evidence.
type Witnessed interface {
	// WitnessTest returns what the outcome of a play must pass to show that a
	// fact has a value, or nil if no play could show that.
	WitnessTest(fact string, value any) func(Outcome) bool
}
