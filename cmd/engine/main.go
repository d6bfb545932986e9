//go:build js && wasm

// Engine is the WebAssembly entry point, with every game and all that the page can ask.
package main

import (
	"playproof/internal/app/engine"
	"playproof/internal/app/engine/playing"
	"playproof/internal/games"
)

func main() {
	running := engine.New(games.All())
	playing.Serve(func(name, arguments string, interim func(string)) string {
		running.Interim = interim
		return running.Answer(name, arguments)
	})
}
