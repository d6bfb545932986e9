package game

import (
	"unicode"

	"playproof/internal/format/diag"
)

// Navigable is a Game whose files declare names, for an editor to find and to complete.
// The text may have faults. A place is the character just after the cursor.
type Navigable interface {
	// Definitions finds where the name at a place is declared.
	Definitions(source *diag.Source, at diag.Span) []diag.Span
	// Completions lists the names that may be typed at a place.
	Completions(source *diag.Source, at diag.Span) []Name
}

// Name is a declared name. Kind is a noun, such as "room".
type Name struct {
	diag.Word
	Kind string
}

// WordAt is the run of letters, digits and underscores that touches a place. It may be empty.
func WordAt(source *diag.Source, at diag.Span) diag.Word {
	line := []rune(source.Lines[at.Line-1])
	inWord := func(i int) bool {
		return i >= 0 && i < len(line) && (line[i] == '_' || unicode.In(line[i], unicode.Letter, unicode.Number, unicode.Mark))
	}
	from, to := at.Column-1, at.Column-1
	for inWord(from - 1) {
		from--
	}
	for inWord(to) {
		to++
	}
	return diag.Word{Text: string(line[from:to]), Span: diag.Span{Line: at.Line, Column: from + 1, Length: to - from}}
}
