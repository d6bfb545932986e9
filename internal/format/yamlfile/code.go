package yamlfile

import (
	"strings"
	"unicode/utf8"

	"playproof/internal/format/diag"
)

// Code is text whose indentation and blank lines matter, such as a program.
type Code struct {
	Text  string
	value Value
}

// Code returns a "|" block as it was written, less the block's own indentation.
func (v Value) Code() (Code, bool) {
	if _, ok := v.Lines(); !ok || v.Blank() {
		return Code{value: v}, ok
	}
	return Code{strings.TrimRight(v.node.Value, "\n") + "\n", v}, true
}

// Place turns a place in the text into one in the file. With no column it is the whole line.
func (c Code) Place(at diag.Span) diag.Span {
	v, lines := c.value, strings.Split(c.Text, "\n")
	line := v.node.Line + at.Line
	if !v.isBlock() || at.Line < 1 || at.Line > len(lines) || line > len(v.log.Lines) {
		return v.Span()
	}
	before, _, _ := strings.Cut(v.log.Lines[line-1], lines[at.Line-1])
	if text := lines[at.Line-1]; at.Column == 0 {
		at.Column, at.Length = indentation(text)+1, utf8.RuneCountInString(strings.TrimSpace(text))
	}
	return diag.Span{Line: line, Column: utf8.RuneCountInString(before) + at.Column, Length: at.Length}
}
