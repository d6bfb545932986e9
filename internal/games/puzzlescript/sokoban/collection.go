// Package sokoban reads and writes the text files in which Sokoban's players keep their
// levels, .xsb and .sok, and gives the PuzzleScript game that plays them.
package sokoban

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"playproof/internal/format/diag"
)

// Collection is a file's levels. All else in the file is a note.
type Collection struct {
	Title, Author string
	Levels        []Level

	source *diag.Source
}

// Level is one board.
type Level struct {
	Title string
	// Rows are equally long, and have only the characters # @ + $ * . and, for floor, -.
	Rows []diag.Word

	// It is written in the source's lines from first up to end, counted from 0.
	first, end int
}

// Count counts the cells that are any of some characters.
func (l Level) Count(chars string) (count int) {
	for _, row := range l.Rows {
		for _, char := range chars {
			count += strings.Count(row.Text, string(char))
		}
	}
	return count
}

// Read finds the levels of a file, and logs their faults.
func Read(log *diag.Log) *Collection {
	c := &Collection{source: log.Source}
	lines := withoutComments(log.Lines)
	for first := 0; first < len(lines); first++ {
		if !isBoardLine(lines[first]) {
			continue
		}
		level := readBoard(log, lines, first)
		// Walls alone are a banner, or a rule between two notes.
		if level.Count("@+$*") > 0 {
			c.Levels = append(c.Levels, level)
			warnOfCounts(log, level)
		}
		first = level.end - 1
	}
	if len(c.Levels) == 0 && !log.Failed() {
		log.Errorf(diag.Span{}, "this file has no Sokoban level")
		log.Hintf("a level is rows of # for a wall, @ for the player, $ for a box and . for a goal")
	}
	c.readTitles(lines)
	return c
}

// withoutComments blanks the notes of several lines, which may hold pictures of boards.
func withoutComments(lines []string) []string {
	lines, opened := slices.Clone(lines), -1
	for i, line := range lines {
		switch key, value := noteOf(line); {
		case key == "comment" && value == "":
			opened = i
		case (key == "comment-end" || key == "comment_end") && opened >= 0:
			for ; opened <= i; opened++ {
				lines[opened] = "Comment:"
			}
			opened = -1
		}
	}
	return lines
}

func warnOfCounts(log *diag.Log, level Level) {
	at := diag.Span{Line: level.first + 1}
	if log.Failed() {
		return // A faulty row is not counted.
	}
	if players := level.Count("@+"); players != 1 {
		log.Warnf(at, "this level has %s, and should have one", diag.Count(players, "player"))
	}
	if boxes, goals := level.Count("$*"), level.Count(".*+"); boxes != goals {
		log.Warnf(at, "this level has %s, but room on its goals for %d", strings.Replace(diag.Count(boxes, "box"), "boxs", "boxes", 1), goals)
	}
}

var note = regexp.MustCompile(`^[;\s]*([A-Za-z_-]+)\s*:(.*)$`)

// noteOf reads a line such as "Author: Ada". The key is in lower case.
func noteOf(line string) (key, value string) {
	if parts := note.FindStringSubmatch(line); parts != nil {
		return strings.ToLower(parts[1]), strings.TrimSpace(parts[2])
	}
	return "", ""
}

func valueOf(lines []string, wanted string) string {
	for _, line := range lines {
		if key, value := noteOf(line); key == wanted {
			return value
		}
	}
	return ""
}

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }

// readTitles shares out the notes between boards. The last paragraph before a board
// is its heading, unless that touches the board before; the rest belongs to that one.
func (c *Collection) readTitles(lines []string) {
	from := 0
	for i := range c.Levels {
		level := &c.Levels[i]
		end := level.first
		for end > from && isBlank(lines[end-1]) {
			end--
		}
		start := end
		for start > from && !isBlank(lines[start-1]) {
			start--
		}
		isKeyed := slices.ContainsFunc(lines[start:end], note.MatchString)
		if start == from && i > 0 || isKeyed && end < level.first {
			start = end
		}
		c.takeNotes(i-1, lines[from:start])
		level.Title, from = titleIn(lines[start:end]), level.end
	}
	c.takeNotes(len(c.Levels)-1, lines[from:])
}

// takeNotes reads the notes after a level or, at index -1, those of the whole file.
func (c *Collection) takeNotes(index int, notes []string) {
	if index >= 0 {
		c.Levels[index].Title = cmp.Or(valueOf(notes, "title"), c.Levels[index].Title)
		return
	}
	c.Title, c.Author = cmp.Or(valueOf(notes, "collection"), valueOf(notes, "set"), valueOf(notes, "title")), valueOf(notes, "author")
}

func titleIn(heading []string) string {
	const mostLines, mostBytes = 2, 60
	if title := valueOf(heading, "title"); title != "" || len(heading) == 0 || len(heading) > mostLines {
		return title
	}
	title := strings.Trim(heading[len(heading)-1], "; \t'\"=-")
	switch {
	case len(title) > mostBytes || strings.HasPrefix(title, "/") || strings.HasPrefix(title, ":"):
		return ""
	case title != "" && strings.Trim(title, "0123456789") == "":
		return "Level " + cmp.Or(strings.TrimLeft(title, "0"), "0")
	}
	return title
}
