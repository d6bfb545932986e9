package engine

import (
	"fmt"

	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// able finds a game by name, if it can do what Ability asks.
func able[Ability any](games lookup.Games, name string) (Ability, error) {
	kind, err := games.Named(name)
	ability, can := kind.(Ability)
	if err == nil && !can {
		err = fmt.Errorf("%s cannot do that", name)
	}
	return ability, err
}

// text decodes a level's file for an editor.
func (*Engine) text(data []byte) (string, error) {
	source, problems := diag.Decode("", data)
	if source == nil {
		return "", game.Refusal(problems)
	}
	return source.Text, nil
}

func (e *Engine) starter(name string) (string, error) {
	kind, err := e.games.Named(name)
	if err != nil {
		return "", err
	}
	file := lookup.Starter(kind)
	return string(kind.Starter(file.Path)[file.Path]), nil
}

// Editing is a level in an editor, with a change to make to it.
type Editing struct {
	Game   string `json:"game"`
	Text   string `json:"text"`
	Change string `json:"change,omitempty"`
}

func (e *Engine) edit(editing Editing) (string, error) {
	editor, err := able[game.Editor](e.games, editing.Game)
	if err != nil {
		return "", err
	}
	return editor.Edit(editing.Text, editing.Change)
}

func (e *Engine) sketch(editing Editing) (any, error) {
	editor, err := able[game.Sketcher](e.games, editing.Game)
	if err != nil {
		return nil, err
	}
	return editor.Sketch(editing.Text), nil
}

// Revising is a file's text before and after some changes.
type Revising struct {
	Game   string `json:"game"`
	Before string `json:"before"`
	After  string `json:"after"`
}

func (e *Engine) formerNumbers(revising Revising) ([]int, error) {
	kind, err := e.games.Named(revising.Game)
	return append([]int{}, lookup.FormerNumbers(kind, revising.Before, revising.After)...), err
}
