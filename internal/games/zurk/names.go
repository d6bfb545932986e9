package zurk

import (
	"slices"
	"strings"
	"unicode"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/zurk/wdl"
)

// namesFor lists the declared names that may stand at a word. After "lamp." those are the
// lamp's variables or, if it is not known what the owner is, every object's.
func namesFor(source *diag.Source, word diag.Word) (names []game.Name) {
	file := wdl.Parse(diag.NewLog(source))
	if file == nil {
		return nil
	}
	add := func(name diag.Word, kind string) {
		if name.Text != "" {
			names = append(names, game.Name{Word: name, Kind: kind})
		}
	}
	if word.Column > 1 && []rune(source.Lines[word.Line-1])[word.Column-2] == '.' {
		owner := game.WordAt(source, diag.Span{Line: word.Line, Column: word.Column - 1}).Text
		owns := func(variable *wdl.Variable) bool { return strings.EqualFold(variable.Owner.Text, owner) }
		isKnown := slices.ContainsFunc(file.Variables, owns)
		for _, variable := range file.Variables {
			if !isKnown || owns(variable) {
				add(variable.Name, "variable")
			}
		}
		return names
	}
	for _, room := range file.Rooms {
		add(room.Name, "room")
	}
	for _, object := range file.Objects {
		add(object.Name, map[bool]string{false: "object", true: "topic"}[object.IsTopic])
	}
	for _, action := range file.Actions {
		add(action.Name, "action")
	}
	for _, variable := range file.Variables {
		add(variable.Name, "variable")
		for value := range variable.Values() {
			if strings.ContainsFunc(value.Text, unicode.IsLetter) {
				add(value, "value")
			}
		}
	}
	return names
}

// Definitions implements game.Navigable.
func (Game) Definitions(source *diag.Source, at diag.Span) (found []diag.Span) {
	word := game.WordAt(source, at)
	for _, name := range namesFor(source, word) {
		if strings.EqualFold(name.Text, word.Text) {
			found = append(found, name.Span)
		}
	}
	return found
}

// Completions implements game.Navigable.
func (Game) Completions(source *diag.Source, at diag.Span) []game.Name {
	return namesFor(source, game.WordAt(source, at))
}
