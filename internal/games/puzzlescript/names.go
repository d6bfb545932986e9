package puzzlescript

import (
	"regexp"
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/claims"
	"playproof/internal/games/puzzlescript/syntax"
)

// declared lists a file's objects with their other names, and its legend.
func declared(file *syntax.File) (names []game.Name) {
	for _, object := range file.Objects {
		for _, word := range slices.Concat([]diag.Word{object.Name}, object.Aliases) {
			names = append(names, game.Name{Word: word, Kind: "object"})
		}
	}
	for _, definition := range file.Legend {
		names = append(names, game.Name{Word: definition.Name, Kind: "legend"})
	}
	return names
}

func covers(word diag.Word, at diag.Span) bool {
	return word.Line == at.Line && word.Column <= at.Column && at.Column <= word.Column+word.Length
}

// Definitions implements game.Navigable. In a level, each character is a name.
func (Game) Definitions(source *diag.Source, at diag.Span) (found []diag.Span) {
	doc, file, _ := parse(source)
	if doc.collection != nil || doc.page != nil {
		return nil
	}
	names, wanted := declared(file), game.WordAt(source, at).Text
	for _, level := range file.Levels {
		for _, row := range level.Rows {
			if covers(row, at) {
				wanted = string([]rune(row.Text)[min(at.Column-row.Column, row.Length-1)])
			}
		}
	}
	for _, said := range file.Annotations {
		for _, item := range claims.Items(said) {
			if covers(item, at) {
				names, wanted = mechanicHeadings(file), item.Text
			}
		}
	}
	for _, name := range names {
		if name.Text == wanted {
			return spansNamed(names, func(text string) bool { return text == wanted })
		}
	}
	return spansNamed(names, func(text string) bool { return strings.EqualFold(text, wanted) })
}

func spansNamed(names []game.Name, matches func(string) bool) (spans []diag.Span) {
	for _, name := range names {
		if matches(name.Text) {
			spans = append(spans, name.Span)
		}
	}
	return spans
}

func mechanicHeadings(file *syntax.File) (names []game.Name) {
	for _, said := range file.Annotations {
		if items := claims.Items(said); syntax.Key(said.Word) == syntax.MechanicWord && len(items) > 0 {
			names = append(names, game.Name{Word: items[0], Kind: "mechanic"})
		}
	}
	return names
}

// The comment may not be closed yet, so these look only at what is typed before the cursor.
var (
	typingAnnotation = regexp.MustCompile(`(\(|//)\s*@\pL*$`)
	typingMechanic   = regexp.MustCompile(`(?i)@(teaches|mechanic)\b[^)]*$`)
)

// Completions implements game.Navigable.
func (Game) Completions(source *diag.Source, at diag.Span) (names []game.Name) {
	doc, file, _ := parse(source)
	switch typed := string([]rune(source.Lines[at.Line-1])[:at.Column-1]); {
	case doc.collection != nil || doc.page != nil:
	case typingAnnotation.MatchString(typed):
		for _, word := range syntax.AnnotationWords {
			names = append(names, game.Name{Word: diag.Word{Text: word[1:]}, Kind: "annotation"})
		}
	case typingMechanic.MatchString(typed):
		return mechanicHeadings(file)
	case file.Headings["levels"] == 0 || at.Line < file.Headings["levels"]:
		return slices.DeleteFunc(declared(file), func(name game.Name) bool { return name.Length == 1 })
	}
	return names
}
