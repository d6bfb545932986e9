package grade

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/format/diag"
)

// Table lays the marks out under a heading, one row for each pupil and level.
func Table(sheets []Sheet) [][]string {
	rows := [][]string{{"pupil", "level", "status", "cost", "par", "hints", "attempts", "concepts", "note", "file"}}
	for _, sheet := range sheets {
		name := sheet.Label
		if sheet.Unplaced {
			name += " (not placed)"
		}
		if !sheet.HandedIn && sheet.Damaged == nil {
			rows = append(rows, []string{name, "", string(NotBegun), "", "", "0", "0", "", "nothing was handed in", ""})
		}
		for _, mark := range sheet.Marks {
			rows = append(rows, []string{
				name, mark.path, string(mark.Status), optional(mark.Cost), optional(mark.Par),
				strconv.Itoa(mark.Hints), strconv.Itoa(mark.Attempts), strings.Join(mark.Concepts, " "), mark.Note, mark.file,
			})
		}
		if made := sheet.Made; made != nil {
			rows = append(rows, []string{name, "their own", string(made.Status), "", optional(made.Checklist.Par), "0", "0", "", made.note(), made.file})
		}
		for _, file := range sheet.Damaged {
			rows = append(rows, []string{name, "", string(Damaged), "", "", "0", "0", "", "a file cannot be read", file})
		}
	}
	return rows
}

func optional(number *int) string {
	if number == nil {
		return ""
	}
	return strconv.Itoa(*number)
}

// Gradebook has one row for each pupil whose levels are known. The column of ids is
// there only if the roster gave some.
func Gradebook(sheets []Sheet) [][]string {
	const idColumn = 6
	rows := [][]string{{"pupil", "email", "set", "won", "stars", "percent", "id", "helped"}}
	for _, sheet := range sheets {
		if !sheet.Unplaced {
			rows = append(rows, []string{
				sheet.Name, sheet.Email, strconv.Itoa(sheet.Set), strconv.Itoa(sheet.Won), strconv.Itoa(sheet.Stars),
				cmp.Or(sheet.Withheld, strconv.Itoa(sheet.Percent)), sheet.ID, strconv.Itoa(sheet.Helped),
			})
		}
	}
	if !slices.ContainsFunc(sheets, func(sheet Sheet) bool { return sheet.ID != "" }) {
		for i, row := range rows {
			rows[i] = slices.Delete(row, idColumn, idColumn+1)
		}
	}
	return rows
}

// CSV writes rows for a spreadsheet. The byte-order mark tells Excel that it is UTF-8.
func CSV(rows [][]string) string { return "\ufeff" + plainCSV(rows) }

func plainCSV(rows [][]string) string {
	var text strings.Builder
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = inertCell(cell, i == 0)
		}
		text.WriteString(strings.Join(cells, ",") + "\n")
	}
	return text.String()
}

var formulaAfterSeparator = regexp.MustCompile(`([;\t])([ "]*[=+\-@])`)

// inertCell puts an apostrophe before whatever a spreadsheet would run as a
// formula. Many split lines at ";", which encoding/csv cannot be told to quote; and
// to those, quotation marks count only at the start of a line.
func inertCell(cell string, startsLine bool) string {
	cell = diag.OneLine(cell)
	if strings.IndexAny(strings.TrimLeft(cell, " "), "=+-@\t") == 0 {
		cell = "'" + cell
	}
	quoted := strings.ContainsAny(cell, `,"`) || startsLine && strings.ContainsAny(cell, ";\t")
	if !startsLine && strings.ContainsAny(cell, ";\t") && formulaAfterSeparator.MatchString(cell) {
		cell, quoted = formulaAfterSeparator.ReplaceAllString(cell, "$1'$2"), true
	}
	if quoted {
		return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	}
	return cell
}
