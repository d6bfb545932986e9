package rules

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"playproof/internal/format/diag"
)

// fold gives the form in which names are compared.
func fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }

var twoCharacterSigns = []string{"<=", ">=", "!=", "=>", "=<", "==", "<>", "&&"}

// tokens splits a line into words, numbers and signs, and ends them with an empty token.
func tokens(source diag.Word) []diag.Word {
	var found []diag.Word
	text := []rune(source.Text)
	for start := 0; start < len(text); {
		end := tokenEnd(text, start)
		if !unicode.IsSpace(text[start]) {
			at := diag.Span{Line: source.Line, Column: source.Column + start, Length: end - start}
			found = append(found, diag.Word{Text: string(text[start:end]), Span: at})
		}
		start = end
	}
	return append(found, diag.Word{Span: diag.Span{Line: source.Line, Column: source.Column + len(text), Length: 1}})
}

func tokenEnd(text []rune, start int) int {
	pointAt := func(i int) bool { return text[i] == '.' && i+1 < len(text) && isDigit(text[i+1]) }
	end := start + 1
	switch {
	case isDigit(text[start]) || pointAt(start):
		for end < len(text) && (inWord(text[end]) || pointAt(end)) {
			end++
		}
	case inWord(text[start]):
		for end < len(text) && inWord(text[end]) {
			end++
		}
	case end < len(text) && slices.Contains(twoCharacterSigns, string(text[start:end+1])):
		end++
	}
	return end
}

func isDigit(char rune) bool { return '0' <= char && char <= '9' }

func inWord(char rune) bool {
	return unicode.IsLetter(char) || unicode.IsMark(char) || isDigit(char) || char == '_'
}

// isWord reports whether a token can be part of a name.
func isWord(token string) bool {
	return token != "" && !Op(fold(token)).joinsTruths() && !strings.ContainsFunc(token, func(char rune) bool { return !inWord(char) })
}

func isNumeral(token string) bool {
	token = strings.TrimPrefix(token, ".")
	return token != "" && isDigit(rune(token[0]))
}
