// Package playing is the part of the engine that a player needs: levels, moves and hints.
// A game that is shipped by itself holds no more, so this imports as little as it can.
package playing

import (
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
}

// New returns an engine with nothing open.
func New(games lookup.Games) *Engine {
	return &Engine{games: games, levels: map[int]game.Level{}, sessions: map[int]game.Session{}}
}

// Calls are all that can be asked of it, by name.
var Calls = map[string]Call[*Engine]{
	"load":   NewCall((*Engine).load),
	"open":   NewCall((*Engine).open),
	"do":     NewCall((*Engine).do),
	"replay": NewCall((*Engine).replay),
	"split":  NewCall((*Engine).split),
	"before": NewCall((*Engine).before),
	"close":  NewCall((*Engine).close),
	"hint":   NewCall((*Engine).hint),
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

// Resolve names the level of a bundle.
func (e *Engine) Resolve(b Bundle) lookup.Ref {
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
