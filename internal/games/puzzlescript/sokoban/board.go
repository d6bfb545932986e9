package sokoban

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"playproof/internal/format/diag"
)

// maxSide is the most cells across or down, as in any PuzzleScript level.
const maxSide = 256

const (
	floor     = "-"
	cellChars = "#@+$*. -_pPbB"
	// A number repeats the cell or the bracket after it, and a bar ends a row.
	boardChars = cellChars + "0123456789()|"
)

var usualChars = strings.NewReplacer(" ", floor, "_", floor, "p", "@", "P", "+", "b", "$", "B", "*")

// codeOf is a line without the comment after it.
func codeOf(line string) string {
	code, _, _ := strings.Cut(line, ";")
	return strings.TrimRight(code, " \t\u00a0\x1a")
}

// isBoardLine reports whether a line is rows with a wall, or with the boxes on goals that can stand for one.
func isBoardLine(line string) bool {
	code := codeOf(line)
	return strings.Trim(code, boardChars) == "" && strings.ContainsAny(code, "#*") && !strings.ContainsAny(code[len(code)-1:], "0123456789(") &&
		(strings.Contains(code, "#") || strings.Trim(code, "*") != "")
}

// readBoard reads from a board's first line to its last.
func readBoard(log *diag.Log, lines []string, first int) Level {
	level := Level{first: first, end: first}
	for ; level.end < len(lines) && continuesBoard(lines, first, level.end); level.end++ {
		code, at := codeOf(lines[level.end]), diag.Span{Line: level.end + 1, Column: 1}
		if i := strings.IndexFunc(code, func(char rune) bool { return !strings.ContainsRune(boardChars, char) }); i >= 0 {
			char, _ := utf8.DecodeRuneInString(code[i:])
			log.Errorf(diag.Span{Line: at.Line, Column: i + 1, Length: 1}, "%q is no part of a Sokoban level", string(char))
			log.Hintf("write # for a wall, @ for the player, $ for a box, . for a goal, * and + for those on a goal, and a space or - for floor")
			continue
		}
		cells, fits := expand(code)
		if !fits || len(level.Rows) > maxSide {
			log.Errorf(at, "this level is too large: the limit is %d × %[1]d cells", maxSide)
			continue
		}
		for row := range strings.SplitSeq(strings.TrimSuffix(cells, "|"), "|") {
			level.Rows = append(level.Rows, diag.Word{Text: strings.TrimRight(usualChars.Replace(row), floor), Span: at})
		}
	}
	width := 0
	for _, row := range level.Rows {
		width = max(width, len(row.Text))
	}
	for i := range level.Rows {
		row := &level.Rows[i]
		row.Text, row.Length = row.Text+strings.Repeat(floor, min(width, maxSide+1)-min(len(row.Text), maxSide+1)), width
	}
	return level
}

// continuesBoard reports whether a line belongs to the board above. Between two of a board's lines
// there may be a row of floor alone, or a row with a typo in it, which must not cut the level in two.
func continuesBoard(lines []string, first, index int) bool {
	if isBoardLine(lines[index]) {
		return true
	}
	code, end := strings.TrimSpace(codeOf(lines[index])), index+1
	for end < len(lines) && isBoardLine(lines[end]) {
		end++
	}
	hasPlayer := func(line string) bool { return strings.ContainsAny(codeOf(line), "@+pP") }
	isRow := code != "" && (code[0] == '#' || strings.Trim(code, "-_0123456789") == "" && strings.ContainsAny(code, "-_"))
	return isRow && end > index+1 && (!slices.ContainsFunc(lines[index+1:end], hasPlayer) || !slices.ContainsFunc(lines[max(first, index-maxSide):index], hasPlayer))
}

// expand writes out the runs of a line, and reports whether a level could hold them.
func expand(code string) (string, bool) {
	const mostCells = maxSide * (maxSide + 1)
	type bracket struct{ start, count int }
	var cells []byte
	var open []bracket
	count := 0
	for _, char := range []byte(code) {
		run := bracket{len(cells), max(count, 1)}
		switch {
		case char >= '0' && char <= '9':
			count = min(10*count+int(char-'0'), mostCells+1)
			continue
		case char == '(':
			open, count = append(open, run), 0
			continue
		case char != ')':
			cells = append(cells, char)
		case len(open) > 0:
			run, open = open[len(open)-1], open[:len(open)-1]
		}
		repeated := cells[run.start:]
		if run.start+run.count*len(repeated) > mostCells {
			return "", false
		}
		cells, count = append(cells, slices.Repeat(repeated, run.count-1)...), 0
	}
	return string(cells), true
}

var run = regexp.MustCompile(`##+|\$\$+|\*\*+|\.\.+|--+|__+|  +|bb+|BB+`)

// write spells rows as a level of the file is spelt: with its character for floor,
// its letters, its run lengths and its bars.
func (c *Collection) write(like Level, rows []string) []string {
	var model string
	for _, line := range c.source.Lines[like.first:like.end] {
		model += codeOf(line)
	}
	blank := " "
	if i := strings.IndexAny(model, "-_"); i >= 0 {
		blank = model[i : i+1]
	}
	spelling := []string{floor, blank}
	if strings.ContainsAny(model, "pPbB") {
		spelling = append(spelling, "@", "p", "+", "P", "$", "b", "*", "B")
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = strings.NewReplacer(spelling...).Replace(strings.TrimRight(row, floor))
		if lines[i] == "" {
			lines[i] = floor
		}
		if strings.ContainsAny(model, "0123456789") {
			lines[i] = run.ReplaceAllStringFunc(lines[i], func(cells string) string { return strconv.Itoa(len(cells)) + cells[:1] })
		}
	}
	if strings.Contains(model, "|") {
		return []string{strings.Join(lines, "|")}
	}
	return lines
}

// Rewrite returns the file's text with other rows in place of a level's. A row
// that has not changed keeps its line as it is, and any other keeps its comment.
func (c *Collection) Rewrite(index int, rows []string) string {
	level := c.Levels[index]
	old, lines := c.source.Lines[level.first:level.end], c.write(level, rows)
	for i := range min(len(old), len(lines)) {
		if len(old) == len(level.Rows) && level.Rows[i].Text == rows[i] {
			lines[i] = old[i]
		} else {
			lines[i] += old[i][len(codeOf(old[i])):]
		}
	}
	return strings.Join(slices.Concat(c.source.Lines[:level.first], lines, c.source.Lines[level.end:]), "\n")
}

// Copy returns the file's text with a level repeated after its notes.
func (c *Collection) Copy(index int) string {
	level, lines := c.Levels[index], c.source.Lines
	end := level.end
	for plain := withoutComments(lines); end < len(lines) && !isBlank(plain[end]) && !isBoardLine(plain[end]); {
		end++
	}
	return strings.Join(slices.Concat(lines[:end], []string{""}, lines[level.first:level.end], lines[end:]), "\n")
}

// Others returns the text of a collection of other boards, spelt as this one's.
func (c *Collection) Others(boards [][]string) string {
	var text strings.Builder
	for i, rows := range boards {
		text.WriteString("; " + strconv.Itoa(i+1) + "\n\n" + strings.Join(c.write(c.Levels[0], rows), "\n") + "\n\n")
	}
	return text.String()
}
