package diag

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Source is a file's text, with "\n" line ends and no byte-order mark.
type Source struct {
	Name  string
	Text  string
	Lines []string
}

// NewSource wraps text that is already decoded.
func NewSource(name, text string) *Source {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	return &Source{Name: name, Text: text, Lines: strings.Split(text, "\n")}
}

// Decode reads UTF-8, or UTF-16 with a mark. Anything else is refused rather
// than guessed at, since a guess would change the author's words.
func Decode(name string, data []byte) (*Source, []Problem) {
	text, _, err := transform.Bytes(textunicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, []Problem{FileError(name, "cannot be read as text: %v", err)}
	}
	source := NewSource(name, string(text))
	for i, line := range source.Lines {
		if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
			problem := FileError(name, "this file is not UTF-8 text")
			problem.Line, problem.Hint = i+1, "save it with the encoding UTF-8"
			return nil, []Problem{problem}
		}
	}
	return source, nil
}

// DecodeLeniently is Decode for a format whose meaning lies in ASCII alone. A byte that is not UTF-8 becomes U+FFFD.
func DecodeLeniently(name string, data []byte) *Source {
	text, _, _ := transform.Bytes(textunicode.BOMOverride(textunicode.UTF8.NewDecoder()), data) // These decoders replace what they cannot read.
	return NewSource(name, string(text))
}

// Problem makes a problem at a place in the source.
func (s *Source) Problem(severity Severity, at Span, format string, args ...any) Problem {
	problem := Problem{Severity: severity, File: s.Name, Span: at, Message: fmt.Sprintf(format, args...)}
	if at.Line >= 1 && at.Line <= len(s.Lines) {
		problem.Excerpt = s.Lines[at.Line-1]
	}
	return problem
}

// Word is a piece of text that knows its place.
type Word struct {
	Text string
	Span
}

// Words splits text that starts at line and column. White space separates
// words, and each character of punctuation is a word of its own.
func Words(text string, line, column int, punctuation string) []Word {
	var words []Word
	start := -1
	for offset, char := range text {
		mark := strings.ContainsRune(punctuation, char)
		switch {
		case unicode.IsSpace(char):
			start = -1
		case mark:
			words = append(words, Word{string(char), Span{line, column, 1}})
			start = -1
		default:
			if start < 0 {
				start = offset
				words = append(words, Word{Span: Span{Line: line, Column: column}})
			}
			_, size := utf8.DecodeRuneInString(text[offset:])
			last := &words[len(words)-1]
			last.Text = text[start : offset+size]
			last.Length++
		}
		column++
	}
	return words
}
