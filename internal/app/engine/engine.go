// Package engine is what the page can ask of the games. It runs as WebAssembly,
// twice: once for play, and once in a worker for proofs.
package engine

import (
	"playproof/internal/app/engine/playing"
	"playproof/internal/content/lookup"
)

// Engine answers those of playing.Engine, and all the page's other questions.
type Engine struct {
	playing *playing.Engine
	games   lookup.Games
	// Interim, unless nil, is given as JSON what the call in hand would answer if it had
	// to stop now.
	Interim func(result string)
}

// New returns an engine with nothing open.
func New(games lookup.Games) *Engine { return &Engine{playing: playing.New(games), games: games} }

// Call is one thing that the page can ask.
type Call = playing.Call[*Engine]

// Calls are all that the page can ask, by name.
var Calls = withPlaying(map[string]Call{
	"check":         call((*Engine).check),
	"explain":       call((*Engine).explain),
	"gif":           call((*Engine).gif),
	"mend":          call((*Engine).mend),
	"solutionPath":  call((*Engine).solutionPath),
	"endless":       call((*Engine).endless),
	"text":          call((*Engine).text),
	"starter":       call((*Engine).starter),
	"starterFile":   call((*Engine).starterFile),
	"edit":          call((*Engine).edit),
	"sketch":        call((*Engine).sketch),
	"formerNumbers": call((*Engine).formerNumbers),
	"outline":       call((*Engine).outline),
	"mechanics":     call((*Engine).mechanics),
	"idleRules":     call((*Engine).idleRules),
	"withSolution":  call((*Engine).withSolution),
	"grade":         call((*Engine).grade),
	"stars":         call((*Engine).stars),
	"readCatalogue": call((*Engine).readCatalogue),
	"readProgress":  call((*Engine).readProgress),
	"mergeProgress": call((*Engine).mergeProgress),

	"findSeat":           call((*Engine).findSeat),
	"readRecord":         call((*Engine).readRecord),
	"openRecord":         call((*Engine).openRecord),
	"findKin":            call((*Engine).findKin),
	"adoptWork":          call((*Engine).adoptWork),
	"placeHandIn":        call((*Engine).placeHandIn),
	"examine":            call((*Engine).examine),
	"wishes":             call((*Engine).wishes),
	"gather":             call((*Engine).gather),
	"generators":         call((*Engine).generators),
	"generate":           call((*Engine).generate),
	"bestKnown":          call((*Engine).bestKnown),
	"readRoster":         call((*Engine).readRoster),
	"setWork":            call((*Engine).setWork),
	"packWork":           call((*Engine).packWork),
	"packLink":           call((*Engine).packLink),
	"packLevel":          call((*Engine).packLevel),
	"openLink":           call((*Engine).openLink),
	"qrCode":             call((*Engine).qrCode),
	"reportToPlatform":   call((*Engine).reportToPlatform),
	"resumeFromPlatform": call((*Engine).resumeFromPlatform),
})

func call[Arguments, Result any](method func(*Engine, Arguments) (Result, error)) Call {
	return playing.NewCall(method)
}

func withPlaying(calls map[string]Call) map[string]Call {
	for name, each := range playing.Calls {
		run := func(e *Engine, arguments []byte) (any, error) { return each.Run(e.playing, arguments) }
		calls[name] = Call{Arguments: each.Arguments, Result: each.Result, Run: run}
	}
	return calls
}

// Answer runs a call on JSON arguments, and returns {"result": …} or {"error": …}.
func (e *Engine) Answer(name, arguments string) string {
	return playing.Answer(Calls, e, name, arguments)
}

// Bundle is a level's file with the others that it needs.
type Bundle = playing.Bundle

func (e *Engine) resolve(b Bundle) lookup.Ref { return e.playing.Resolve(b) }
