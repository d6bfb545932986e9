package yamlfile

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"playproof/internal/diag"
)

// firstLineOfText blames the line that sets a "|" block's margin, if the next two agree against it.
func (e syntaxError) firstLineOfText() *slip {
	if block := e.here; block.startsWith("|>") && block.last >= block.first+3 {
		first, second, third := e.indentAt(block.first+1), e.indentAt(block.first+2), e.indentAt(block.first+3)
		if first > second && second == third {
			return e.misindented(block.first + 1)
		}
	}
	return nil
}

// indentation blames the line where the parser stopped, unless the one above is the odd one out.
func (e syntaxError) indentation() *slip {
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

	opensGroup := e.indentAt(outer) < min(e.indentAt(above), e.indentAt(here))
	outvoted := opensGroup && e.indentAt(here) == e.indentAt(below)
	leftItsGroup := above == e.here.first && e.here.indent == 0 && e.indentAt(outer) == e.indentAt(here) && !e.isKey(e.here.key)
	if above > 0 && (outvoted || leftItsGroup) {
		return e.misindented(above)
	}
	found := e.misindented(here)
	if here > e.here.first && strings.HasPrefix(e.Message, "mapping values") {
		found.hint += "; if it goes on with the text above, put that text in quotes"
	}
	return found
}

func (e syntaxError) misindented(line int) *slip {
	return &slip{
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
