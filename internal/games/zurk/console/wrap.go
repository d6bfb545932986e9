package console

import (
	"strings"
	"unicode/utf8"
)

// wrap breaks lines at spaces, so that a terminal does not break them mid-word.
func wrap(text string, width int) string {
	if width <= 0 {
		return text
	}
	var wrapped strings.Builder
	for line := range strings.Lines(text) {
		column := 0
		for word := range strings.SplitAfterSeq(line, " ") {
			length := utf8.RuneCountInString(word)
			if column > 0 && column+length > width {
				wrapped.WriteString("\n")
				column = 0
			}
			wrapped.WriteString(word)
			column += length
		}
	}
	return wrapped.String()
}
