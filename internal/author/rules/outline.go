package rules

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"playproof/internal/format/diag"
)

// line is a line without its margin and comment, and the lines indented under it.
type line struct {
	diag.Word
	margin string
	under  []*line
}

// outline nests the lines of a file. Margins are compared as text, so that no
// width need be guessed for a tab.
func outline(log *diag.Log) []*line {
	top := &line{}
	open, terms := []*line{top}, 0
	for i, text := range log.Lines {
		next := readLine(text, i+1)
		if next.Text == "" {
			continue
		}
		if next.Length > maxLineLength {
			log.Errorf(next.Span, "this line is too long: the limit is %s, and %d levels of nesting", diag.Count(maxLineLength, "character"), maxNesting)
			return nil
		}
		terms += len(tokens(next.Word))
		if terms > maxTerms {
			log.Errorf(next.Span, "the design is too large: the limit is %s", diag.Count(maxTerms, "term"))
			return nil
		}
		var closed *line
		for len(open) > 1 && !next.isUnder(open[len(open)-1]) {
			closed, open = open[len(open)-1], open[:len(open)-1]
		}
		if closed != nil && closed.margin != next.margin {
			reportMargin(log, next, open[len(open)-1], closed)
		}
		if len(open) > maxNesting {
			log.Errorf(next.Span, "this line is nested too deeply: the limit is %d levels", maxNesting)
			return nil
		}
		parent := open[len(open)-1]
		parent.under = append(parent.under, next)
		open = append(open, next)
	}
	return top.under
}

func readLine(text string, number int) *line {
	text, _, _ = strings.Cut(text, "//")
	body := strings.TrimLeftFunc(text, unicode.IsSpace)
	margin := strings.ReplaceAll(text[:len(text)-len(body)], "\u00a0", " ")
	body = strings.TrimRightFunc(body, unicode.IsSpace)
	at := diag.Span{Line: number, Column: utf8.RuneCountInString(margin) + 1, Length: utf8.RuneCountInString(body)}
	return &line{Word: diag.Word{Text: body, Span: at}, margin: margin}
}

func (l *line) isUnder(other *line) bool {
	return len(l.margin) > len(other.margin) && strings.HasPrefix(l.margin, other.margin)
}

func reportMargin(log *diag.Log, stray, parent, sibling *line) {
	if margins := stray.margin + sibling.margin; strings.Contains(margins, "\t") && strings.Contains(margins, " ") {
		log.Errorf(stray.Span, "this line and line %d mix tabs and spaces, so it is not clear how they nest", sibling.Line)
		log.Hintf("indent with one or the other")
		return
	}
	log.Errorf(stray.Span, "this line's indentation matches no line above it")
	if parent.Line > 0 {
		log.Hintf("line it up with line %d or line %d", parent.Line, sibling.Line)
	}
}
