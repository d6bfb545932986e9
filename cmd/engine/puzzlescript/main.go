//go:build js && wasm

// Puzzlescript is the engine of a shipped PuzzleScript game: its rules and hints, and nothing else.
package main

import (
	"playproof/internal/app/engine/playing"
	"playproof/internal/content/lookup"
	"playproof/internal/games/puzzlescript"
)

func main() {
	running := playing.New(lookup.Games{puzzlescript.Game{}})
	playing.Serve(func(name, arguments string, _ func(string)) string {
		return playing.Answer(playing.Calls, running, name, arguments)
	})
}
