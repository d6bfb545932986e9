package yamlfile

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"playproof/internal/format/diag"
)

// indentedKey blames a key that belongs at the top of the file, and is not at the margin as others are.
func (e syntaxError) indentedKey() *mistake {
	isTop := func(line string) bool {
		key, _, found := strings.Cut(line, ":")
		return found && e.isKey(key)
	}
	for _, line := range []int{e.firstStatement().first, e.at.Line} {
		if e.indentAt(line) > 0 && isTop(strings.TrimSpace(e.lines[line-1])) && slices.ContainsFunc(e.lines, isTop) {
			return e.misindented(line)
		}
	}
	return nil
}

func (e syntaxError) firstStatement() statement {
	if len(e.before) > 1 {
		return e.before[1]
	}
	return e.here
}

// oddLineOfText blames the line of a "|" block that is indented unlike most. It
// may start with "#", and so have passed for a comment.
func (e syntaxError) oddLineOfText() *mistake {
	if !e.here.startsWith("|>") {
		return nil
	}
	var body []int
	usual, votes := e.here.keyIndent+2, map[int]int{}
	for line := e.here.first + 1; line <= e.here.last; line++ {
		if e.lines[line-1] != "" {
			body = append(body, line)
			votes[e.indentAt(line)]++
			if votes[e.indentAt(line)] > votes[usual] {
				usual = e.indentAt(line)
			}
		}
	}
	if votes[e.here.keyIndent+2] == votes[usual] {
		usual = e.here.keyIndent + 2
	}
	for i, line := range body {
		if e.indentAt(line) < usual || i == 0 && e.indentAt(line) > usual {
			return e.misindented(line)
		}
	}
	return nil
}

// indentation blames the line where the parser stopped, unless the one above is the odd one out.
func (e syntaxError) indentation() *mistake {
	if e.here.first == 0 || e.Stage == yaml.ComposerStage || strings.Contains(e.Message, "max depth") {
		return nil
	}
	// Line 0 stands for those before the first and after the last.
	written := []int{0, 0}
	for i, line := range e.lines {
		if !isBlankOrComment(line) {
			written = append(written, i+1)
		}
	}
	index, _ := slices.BinarySearch(written, e.at.Line)
	around := append(written, 0)[min(index, len(written)-1)-2:]
	outer, above, here, below := around[0], around[1], around[2], around[3]

	opensGroup := e.indentAt(outer) < min(e.indentAt(above), e.indentAt(here)) || e.above.isItem() && outer > 0 && strings.HasSuffix(e.lines[outer-1], ":")
	outvoted := opensGroup && e.indentAt(here) == e.indentAt(below)
	leftItsGroup := above == e.here.first && e.here.indent == 0 && (e.indentAt(outer) > 0 || e.above.value == "") && !e.isKey(e.here.key)
	if above > 0 && (outvoted || leftItsGroup) {
		return e.misindented(above)
	}
	found := e.misindented(here)
	if here > e.here.first && strings.HasPrefix(e.Message, "mapping values") {
		found.hint += "; if it goes on with the text above, put that text in quotes"
	}
	return found
}

func (e syntaxError) misindented(line int) *mistake {
	return &mistake{
		diag.Span{Line: line, Column: e.indentAt(line) + 1},
		fmt.Sprintf("this line is indented by %s, which does not fit the lines around it", diag.Count(e.indentAt(line), "space")),
		"start it in the same column as the lines that it belongs with",
	}
}

func (e syntaxError) indentAt(line int) int {
	if line == 0 {
		return -1
	}
	return indentation(e.lines[line-1])
}

func indentation(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
