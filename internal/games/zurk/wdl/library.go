package wdl

import (
	_ "embed"
	"slices"
	"strings"

	"playproof/internal/format/diag"
)

//go:embed library.wdl
var libraryText string

// Lit is the variable of an object that gives light while it is yes.
const Lit = "lit"

// addLibrary merges the standard library into the file's actions. All that it
// adds is placed at the setting that asked for it.
func (f *File) addLibrary(at diag.Span) {
	own := f.Actions
	library := &parser{log: diag.NewLog(&diag.Source{}), file: &File{}, lexer: lexer{rest: libraryText, line: 1, column: 1}}
	library.advance()
	for !library.atKind(endOfFile) {
		library.declaration()
	}
	for _, standard := range library.file.Actions {
		clauses := standard.Body
		checks, usual := clauses[:len(clauses)-1], clauses[len(clauses)-1].Body[0].Cond
		for _, added := range []Cond{checks, usual} {
			for i := range added {
				added[i].Span, added[i].IsLibrary = at, true
			}
		}
		words := slices.Concat([]diag.Word{standard.Name}, standard.Words)
		index := slices.IndexFunc(own, func(action *Action) bool {
			return action.Arity.Text == standard.Arity.Text && (action.answersTo(standard.Name) || standard.answersTo(action.Name))
		})
		words = slices.DeleteFunc(words, func(word diag.Word) bool {
			return slices.ContainsFunc(own, func(action *Action) bool { return action.Arity.Text == standard.Arity.Text && action.answersTo(word) })
		})
		switch {
		case index < 0 && f.hasUseFor(standard.Name.Text):
			standard.Name.Span, standard.Words, standard.IsLibrary = at, nil, true
			standard.LibraryWords, standard.Body = words[1:], slices.Concat(checks, usual)
			f.Actions = append(f.Actions, standard)
		case index >= 0 && !own[index].ReplacesLibrary && len(own[index].Body) > 0:
			action := own[index]
			action.LibraryWords, action.Body = append(action.LibraryWords, words...), slices.Concat(checks, action.Body, usual)
		}
	}
}

func (a *Action) answersTo(word diag.Word) bool {
	same := func(other diag.Word) bool { return strings.EqualFold(other.Text, word.Text) }
	return same(a.Name) || slices.ContainsFunc(a.Words, same)
}

// hasUseFor reports whether a standard action belongs in a story that says nothing of it.
func (f *File) hasUseFor(action string) bool {
	switch action {
	case "light", "extinguish":
		return slices.ContainsFunc(f.Variables, func(variable *Variable) bool { return variable.Name.Text == Lit })
	case "talk", "ask":
		return false
	}
	return true
}
