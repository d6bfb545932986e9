//go:build js && wasm

package playing

import (
	"syscall/js"

	"playproof/internal/format/phrase"
)

// Serve gives the page its one function, and never returns. Interim is nil unless the page
// wants to hear of a call's results on the way.
func Serve(answer func(name, arguments string, interim func(result string)) string) {
	phrase.Translate = func(id, plural string, values map[string]any) string {
		return js.Global().Call("playproofWord", id, plural, values).String()
	}
	js.Global().Set("playproofEngine", js.FuncOf(func(_ js.Value, args []js.Value) any {
		var interim func(string)
		if len(args) > 2 && args[2].Truthy() {
			interim = func(result string) { args[2].Invoke(result) }
		}
		return answer(args[0].String(), args[1].String(), interim)
	}))
	select {}
}
