//go:build js && wasm

// Engine is the WebAssembly entry point: it gives the page one function.
package main

import (
	"syscall/js"

	"playproof/internal/app/engine"
	"playproof/internal/format/phrase"
	"playproof/internal/games"
)

func main() {
	phrase.Translate = func(id, plural string, values map[string]any) string {
		return js.Global().Call("playproofWord", id, plural, values).String()
	}
	running := engine.New(games.All())
	js.Global().Set("playproofEngine", js.FuncOf(func(_ js.Value, args []js.Value) any {
		running.Interim = nil
		if len(args) > 2 && args[2].Truthy() {
			running.Interim = func(result string) { args[2].Invoke(result) }
		}
		return running.Answer(args[0].String(), args[1].String())
	}))
	select {}
}
