package roster

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/format/diag"
)

const (
	// mostTitleLines is how far down a header is looked for.
	mostTitleLines = 10
	separators     = "\t;,|"
)

// table is a CSV or TSV file, from its header or else its first row.
type table struct {
	separator rune
	rows      []cells
	headed    bool
	layout    columns
}

type cells struct {
	texts []string
	line  int
}

// findTable looks for a header near the top. One of several columns is preferred,
// since a title may be just "Students".
func findTable(log *diag.Log) (found table, hasHeader bool) {
	headerLine := 0
	for i, line := range log.Lines[:min(len(log.Lines), mostTitleLines)] {
		_, header := splitLine(line)
		layout := columnsOf(header)
		filled := slices.DeleteFunc(header, func(heading string) bool { return tidy(heading) == "" })
		// Further down a list, "Last" and "Child, Ada" are somebody's names.
		if layout.hasName() && len(filled) > 1 && (i == 0 || !strings.Contains(line, ", ") || isHeading(filled[0]) && isHeading(filled[1])) {
			return tableAt(log, i+1), true
		}
		if headerLine == 0 && len(filled) == 1 && (layout.full >= 0 || layout.hasName() && i == 0) {
			headerLine = i + 1
		}
	}
	if headerLine == 0 {
		return table{}, false
	}
	return tableAt(log, headerLine), true
}

// firstFilledLine is the first that has a heading which the teacher named, or else the first that has anything.
func firstFilledLine(log *diag.Log, headings []string) int {
	for i, line := range log.Lines[:min(len(log.Lines), mostTitleLines)] {
		_, header := splitLine(line)
		if _, err := strconv.Atoi(headings[0]); err != nil && placeOf(headings[0], header) >= 0 {
			return i + 1
		}
	}
	return max(slices.IndexFunc(log.Lines, func(line string) bool { return strings.Trim(tidy(line), ",; ") != "" }), 0) + 1
}

// splitLine takes the separator that gives most columns. With one column that
// is a tab, so that "Lovelace, Ada" stays whole.
func splitLine(line string) (separator rune, header []string) {
	separator = '\t'
	for _, each := range separators {
		if cells, _ := newReader(line, each).Read(); len(cells) > len(header) {
			separator, header = each, cells
		}
	}
	return separator, header
}

func newReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	return reader
}

func tableAt(log *diag.Log, firstLine int) table {
	lines := append(slices.Clone(log.Lines[min(firstLine-1, len(log.Lines)):]), "")
	separator, header := splitLine(lines[0])
	found := table{separator: separator, rows: []cells{{header, firstLine}}, headed: true, layout: columnsOf(header)}
	reader := newReader(strings.Join(lines[1:], "\n"), separator)
	for {
		texts, err := reader.Read()
		if err != nil {
			if !errors.Is(err, io.EOF) {
				log.Errorf(diag.Span{}, "this table cannot be read: %v", err)
			}
			return found
		}
		line, _ := reader.FieldPos(0)
		found.rows = append(found.rows, cells{texts, firstLine + line})
	}
}

func (t table) header() []string { return t.rows[0].texts }

// column lists the cells of a column that are not empty, less the first row's.
func (t table) column(place int) (texts []string) {
	for _, each := range t.rows[1:] {
		if text := cellAt(each.texts, place); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

func most(texts []string, test func(string) bool) bool {
	return 2*len(slices.DeleteFunc(slices.Clone(texts), test)) < len(texts)
}

func isWords(text string) bool {
	return !hasDigit(text) && !strings.Contains(text, "@") && len(words(text)) > 0
}

// mayLoseHalfAName reports whether the known headings may give only a part of each name,
// while a column of words has a heading that is not known.
func (t table) mayLoseHalfAName() bool {
	named := 0
	for _, place := range []int{t.layout.full, t.layout.first, t.layout.last} {
		if place >= 0 {
			named++
		}
	}
	if named > 1 || most(t.column(t.layout.full), func(name string) bool { return len(words(name)) > 1 }) {
		return false
	}
	for place, heading := range t.header() {
		if !isHeading(heading) && most(t.column(place), isWords) {
			return true
		}
	}
	return false
}

func (t table) ask(log *diag.Log) {
	log.Errorf(diag.Span{Line: t.rows[0].line}, "it is not certain which columns hold the pupils' names: %s", t.listing())
}

func (t table) listing() string {
	listed := make([]string, len(t.header()))
	for i, heading := range t.header() {
		listed[i] = fmt.Sprintf("%d is %q", i+1, tidy(heading))
	}
	return "in the first row, column " + diag.List(listed, "and")
}

func (t table) top() (rows [][]string) {
	const shown = 5
	for _, each := range t.rows[:min(len(t.rows), shown)] {
		rows = append(rows, append([]string{}, each.texts...))
	}
	return rows
}

func placeOf(heading string, header []string) int {
	return slices.IndexFunc(header, func(each string) bool { return Key(each) == Key(heading) })
}

// choose takes the teacher's word on the columns, and gives false if they are not there.
func (t *table) choose(log *diag.Log, chosen NameColumns, hasHeader bool) bool {
	t.headed = hasHeader || slices.ContainsFunc(t.header(), isHeading)
	for place, first := range t.header() {
		// Words above a column of numbers or addresses are its heading.
		t.headed = t.headed || isWords(first) && most(t.column(place), func(text string) bool { return !isWords(text) })
	}
	var places []int
	for _, column := range chosen.Columns {
		number, err := strconv.Atoi(strings.TrimSpace(column))
		if err != nil {
			number, t.headed = placeOf(column, t.header())+1, true
		}
		if number < 1 || number > len(t.header()) {
			log.Errorf(diag.Span{Line: t.rows[0].line}, "there is no column %q: %s", column, t.listing())
			return false
		}
		places = append(places, number-1)
	}
	if chosen.Headed != nil {
		t.headed = *chosen.Headed
	}
	if !t.headed {
		t.layout = columnsOf(nil)
	}
	for place := range t.header() {
		if t.layout.email < 0 && !t.headed && most(t.column(place), emailAddress.MatchString) {
			t.layout.email = place
		}
	}
	t.layout.chosen = places
	return true
}

func (t table) pupils(log *diag.Log) (rows []row) {
	header := t.header()
	for _, each := range t.rows {
		cells, at, pupil := each.texts, diag.Span{Line: each.line}, t.layout.pupilOf(each.texts)
		switch {
		case pupil.isNobody() || t.headed && slices.Equal(cells, header):
		case strings.Contains(cells[len(cells)-1], "\n") && (len(cells) < len(header) || len(cells) == 1):
			log.Errorf(at, "a quotation mark on this line is never closed")
		case len(cells) > len(header) && tidy(strings.Join(cells[len(header):], "")) != "":
			log.Errorf(at, "this line has %s, and the header has %d", diag.Count(len(cells), "column"), len(header))
			log.Hintf("put quotation marks around a name that holds %q", string(t.separator))
		default:
			rows = append(rows, row{pupil, at.Line})
		}
	}
	return rows
}
