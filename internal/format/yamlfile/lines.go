package yamlfile

import (
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"playproof/internal/format/diag"
)

// Lines returns the lines of a "|" block that are not blank, each with its place.
func (v Value) Lines() ([]diag.Word, bool) {
	switch {
	case v.node.Style&yaml.FoldedStyle != 0:
		return nil, v.wantPipe(`">" would join the lines of %s into one`)
	case v.node.Kind != yaml.ScalarNode:
		return nil, v.wantPipe("%s must be lines of text")
	case v.isJoined():
		return nil, v.wantPipe(`without "|", the lines of %s are joined into one`)
	case v.Blank():
		return nil, true
	}
	var lines []diag.Word
	for i, text := range strings.Split(v.node.Value, "\n") {
		line := diag.Word{Text: strings.TrimSpace(text), Span: v.Span()}
		if line.Text == "" {
			continue
		}
		line.Length = utf8.RuneCountInString(line.Text)
		if v.isBlock() && v.node.Line+i < len(v.log.Lines) {
			before, _, _ := strings.Cut(v.log.Lines[v.node.Line+i], line.Text)
			line.Line, line.Column = v.node.Line+i+1, utf8.RuneCountInString(before)+1
		}
		lines = append(lines, line)
	}
	return lines, true
}

// isJoined reports whether YAML has made one line of text that was written on several.
func (v Value) isJoined() bool {
	if v.isBlock() || v.node.Line > len(v.log.Lines) || strings.Contains(v.node.Value, "\n") {
		return false
	}
	words := strings.Fields(v.node.Value)
	return len(words) > 1 && !strings.Contains(strings.Join(strings.Fields(v.log.Lines[v.node.Line-1]), " "), strings.Join(words, " "))
}

func (v Value) wantPipe(message string) bool {
	at := v.Span()
	if v.key != nil {
		at = newValue(v.log, v.key, "").Span()
	}
	v.log.Errorf(at, message, v.Name)
	v.log.Hintf("%s", pipeHint(strings.Trim(v.Name, `"`)))
	return false
}

// Rows is Lines for a picture made of characters. A row may start with "#", which
// outside a "|" block starts a comment, so this also finds rows that were lost.
func (v Value) Rows() ([]diag.Word, bool) {
	rows, ok := v.Lines()
	if !ok || v.key == nil {
		return rows, ok
	}
	line, end := v.key.Line, v.key.Line
	if len(rows) > 0 {
		end = rows[len(rows)-1].Line
	}
	if v.isBlock() {
		line = end
	}
	for ; line < len(v.log.Lines) && (line < end || strings.HasPrefix(strings.TrimSpace(v.log.Lines[line]), "#")); line++ {
		text := strings.TrimSpace(v.log.Lines[line])
		width := utf8.RuneCountInString(text)
		if !strings.HasPrefix(text, "#") || strings.Contains(text, " ") || len(rows) > 0 && width != rows[0].Length {
			continue
		}
		if !v.isBlock() {
			return nil, v.wantPipe(`without "|", rows of %s that start with "#" are taken for comments`)
		}
		if len(rows) == 1 && indentation(v.log.Lines[line]) == v.key.Column+1 {
			v.log.Errorf(rows[0].Span, "this row is indented further than the next, which YAML then takes for a comment")
			return nil, false
		}
		// At the margin, it may be a rule drawn under the picture.
		at, severity := diag.Span{Line: line + 1, Column: indentation(v.log.Lines[line]) + 1, Length: width}, diag.Warning
		if at.Column > v.key.Column {
			severity = diag.Error
		}
		v.log.Add(v.log.Problem(severity, at, "this is read as a comment, and not as a row of %s", v.Name))
		v.log.Hintf("if it is a row, give it and the first row the same indentation")
	}
	return rows, true
}
