package grade

import (
	"encoding/csv"
	"strconv"
	"strings"

	"playproof/internal/diag"
)

// Table lays the marks out under a heading, one row for each pupil and level.
func Table(sheets []Sheet) [][]string {
	rows := [][]string{{"pupil", "level", "status", "cost", "par", "hints", "attempts", "concepts", "note", "file"}}
	for _, sheet := range sheets {
		for _, mark := range sheet.Marks {
			rows = append(rows, []string{
				sheet.Pupil, mark.Path, string(mark.Status), optional(mark.Cost), optional(mark.Par),
				strconv.Itoa(mark.Hints), strconv.Itoa(mark.Attempts), strings.Join(mark.Concepts, " "), mark.Note, sheet.File,
			})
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

// CSV writes the table for a spreadsheet. The byte-order mark tells Excel that
// it is UTF-8, and an apostrophe keeps a name from being run as a formula.
func CSV(sheets []Sheet) string {
	rows := Table(sheets)
	for _, row := range rows {
		for i, cell := range row {
			row[i] = diag.Printable(cell)
			if strings.IndexAny(cell, "=+-@\t\n") == 0 {
				row[i] = "'" + row[i]
			}
		}
	}
	var text strings.Builder
	text.WriteString("\ufeff")
	// Writing to a strings.Builder cannot fail.
	_ = csv.NewWriter(&text).WriteAll(rows)
	return text.String()
}
