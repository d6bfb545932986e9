package diag

import (
	"fmt"
	"strings"
	"unicode"
)

// Printable makes users' text safe for a terminal: control characters other
// than line ends and tabs become visible stand-ins, one for one.
func Printable(text string) string {
	const controlPictures = 0x2400
	return strings.Map(func(char rune) rune {
		switch {
		case char == '\n' || char == '\t':
			return char
		case char < ' ':
			return controlPictures + char
		case char <= '~':
			return char
		case unicode.IsControl(char) || unicode.Is(unicode.Bidi_Control, char):
			return unicode.ReplacementChar
		}
		return char
	}, text)
}

// OneLine is Printable for a file's name, or other text that must not pass for
// several lines of output.
func OneLine(text string) string { return Printable(strings.ReplaceAll(text, "\n", "␊")) }

// Place is "file:line:column", with the parts that are known.
func (p Problem) Place() string {
	place := p.File
	if p.Line > 0 {
		place += fmt.Sprintf(":%d", p.Line)
		if p.Column > 0 {
			place += fmt.Sprintf(":%d", p.Column)
		}
	}
	return strings.TrimPrefix(place, ":")
}

// String shows the problem as a compiler would, ending in a line end.
func (p Problem) String() string {
	return p.Render(func(severity Severity) string { return string(severity) })
}

// Render is String with the severity written by the caller, who may colour it.
func (p Problem) Render(label func(Severity) string) string {
	var heading, body strings.Builder
	if place := p.Place(); place != "" {
		heading.WriteString(OneLine(place) + ": ")
	}
	if strings.TrimSpace(p.Excerpt) == "" {
		body.WriteString(p.Sentence() + "\n")
	} else {
		excerpt, underline := p.underlined()
		fmt.Fprintf(&body, "%s\n%5d | %s\n", p.Message, p.Line, excerpt)
		if below := strings.TrimRight(underline+p.Hint, " "); below != "" {
			fmt.Fprintf(&body, "      | %s\n", below)
		}
	}
	if p.Witness != nil {
		body.WriteString(Indent(*p.Witness, "        "))
	}
	return heading.String() + label(p.Severity) + ": " + Printable(body.String())
}

// underlined cuts a long line to the part around the fault, and marks it.
func (p Problem) underlined() (excerpt, underline string) {
	const width, lead = 120, 40
	line := []rune(strings.ReplaceAll(p.Excerpt, "\t", " "))
	column := min(max(p.Column-1, 0), len(line))
	if len(line) > width && column > lead {
		line = append([]rune("…"), line[column-lead:]...)
		column = lead + 1
	}
	if len(line) > width {
		line = append(line[:width], '…')
	}
	if p.Column == 0 {
		return string(line), ""
	}
	carets := max(min(p.Length, len(line)-column), 1)
	return string(line), strings.Repeat(" ", column) + strings.Repeat("^", carets) + " "
}

// Indent puts a margin before each line of text, and a line end after it.
func Indent(text, margin string) string {
	var indented strings.Builder
	for line := range strings.Lines(text) {
		indented.WriteString(margin + strings.TrimSuffix(line, "\n") + "\n")
	}
	return indented.String()
}
