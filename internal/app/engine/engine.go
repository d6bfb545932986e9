// Package engine is what the page can ask of the games. It runs as WebAssembly,
// twice: once for play, and once in a worker for proofs.
package engine

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing/fstest"

	"playproof/internal/content/lookup"
	"playproof/internal/games/game"
)

// Engine holds the levels and sessions that the page has open, by number.
type Engine struct {
	games    lookup.Games
	levels   map[int]game.Level
	sessions map[int]game.Session
	handles  int
	// Interim, unless nil, is given as JSON what the call in hand would answer if it had
	// to stop now.
	Interim func(result string)
}

// New returns an engine with nothing open.
func New(games lookup.Games) *Engine {
	return &Engine{games: games, levels: map[int]game.Level{}, sessions: map[int]game.Session{}}
}

// Call is one thing that the page can ask. Its types are there for the
// generator of the page's TypeScript types.
type Call struct {
	Arguments, Result reflect.Type
	run               func(*Engine, []byte) (any, error)
}

// Calls are all that the page can ask, by name.
var Calls = map[string]Call{
	"load":          call((*Engine).load),
	"open":          call((*Engine).open),
	"do":            call((*Engine).do),
	"replay":        call((*Engine).replay),
	"split":         call((*Engine).split),
	"before":        call((*Engine).before),
	"close":         call((*Engine).close),
	"check":         call((*Engine).check),
	"explain":       call((*Engine).explain),
	"mend":          call((*Engine).mend),
	"solutionPath":  call((*Engine).solutionPath),
	"hint":          call((*Engine).hint),
	"endless":       call((*Engine).endless),
	"text":          call((*Engine).text),
	"starter":       call((*Engine).starter),
	"starterFile":   call((*Engine).starterFile),
	"edit":          call((*Engine).edit),
	"sketch":        call((*Engine).sketch),
	"formerNumbers": call((*Engine).formerNumbers),
	"hashes":        call((*Engine).hashes),
	"grade":         call((*Engine).grade),
	"stars":         call((*Engine).stars),
	"readCatalogue": call((*Engine).readCatalogue),
	"readProgress":  call((*Engine).readProgress),
	"mergeProgress": call((*Engine).mergeProgress),

	"findPupil":          call((*Engine).findPupil),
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
}

func call[Arguments, Result any](method func(*Engine, Arguments) (Result, error)) Call {
	return Call{reflect.TypeFor[Arguments](), reflect.TypeFor[Result](), func(engine *Engine, encoded []byte) (any, error) {
		var arguments Arguments
		if err := json.Unmarshal(encoded, &arguments); err != nil {
			return nil, err
		}
		return method(engine, arguments)
	}}
}

// Answer runs a call on JSON arguments, and returns {"result": …} or {"error": …}.
func (e *Engine) Answer(name, arguments string) string {
	var answer []byte
	result, err := e.run(name, arguments)
	if err == nil {
		answer, err = json.Marshal(map[string]any{"result": result})
	}
	if err != nil {
		answer, _ = json.Marshal(map[string]string{"error": err.Error()})
	}
	return string(answer)
}

// run turns a panic into an error, since one would end the engine and all play.
func (e *Engine) run(name, arguments string) (result any, err error) {
	defer func() {
		if failure := recover(); failure != nil {
			err = fmt.Errorf("this is a bug in Playproof: %q failed with %v", name, failure)
		}
	}()
	wanted, known := Calls[name]
	if !known {
		return nil, fmt.Errorf("the engine has no call %q", name)
	}
	return wanted.run(e, []byte(arguments))
}

// Bundle is a level's file with the others that it needs.
type Bundle struct {
	Path  string            `json:"path"`
	Files map[string][]byte `json:"files"`
	// Number is the level's place in the file, as in catalog.Entry.
	Number int `json:"number,omitempty"`
	// Text, if given, stands in for the level's own file: an editor's draft.
	Text *string `json:"text,omitempty"`
	// Without, if given, is the index of a part that "load" leaves out.
	Without *int `json:"without,omitempty"`
}

func (e *Engine) resolve(b Bundle) lookup.Ref {
	files := fstest.MapFS{}
	for name, data := range b.Files {
		files[name] = &fstest.MapFile{Data: data}
	}
	if b.Text != nil {
		files[b.Path] = &fstest.MapFile{Data: []byte(*b.Text)}
	}
	ref := e.games.Resolve(game.File{FS: files, Path: b.Path, Name: b.Path})
	ref.Number = b.Number
	return ref
}
