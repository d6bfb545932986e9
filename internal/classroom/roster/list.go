package roster

import (
	"regexp"
	"strings"

	"playproof/internal/format/diag"
)

var (
	// A name may hold a comma only if the address is in angle brackets, since it could otherwise be a column.
	namesAndEmails = []*regexp.Regexp{
		regexp.MustCompile(`^\s*([^;\t<@]+?)[\s,;]*<(` + emailAddress.String() + `)[\s>,;]*$`),
		regexp.MustCompile(`^\s*([^,;\t<@]+?)[\s,;]+(` + emailAddress.String() + `)[\s,;]*$`),
	}
	// A spreadsheet quotes a cell that holds a comma.
	quotedName = regexp.MustCompile(`^\s*"([^"]*)"\s*$`)
	// A word processor's numbers and bullets come along when its list is copied.
	listMarker = regexp.MustCompile(`^\s*(?:[0-9]+[.)]|[-*–•◦▪·\x{f0b7}])\s+`)
	// These find the items of a list that is written on one line.
	betweenCommas     = regexp.MustCompile(`(?:"[^"]*"|[^,])+`)
	betweenSemicolons = regexp.MustCompile(`(?:"[^"]*"|[^;])+`)
)

// readList reads a roster that has no header.
func readList(log *diag.Log) []row {
	var rows []row
	for i, line := range log.Lines {
		if strings.Trim(tidy(line), ",; ") != "" {
			rows = append(rows, row{Pupil{Name: listMarker.ReplaceAllString(line, "")}, i + 1})
		}
	}
	if len(rows) == 1 {
		rows = splitLine(rows[0])
	}
	withColumns := 0
	for i := range rows {
		rows[i].Pupil = pupilOfItem(rows[i].Name)
		// "Lovelace, Ada" is a name, and so are two cells pasted from a spreadsheet.
		name := strings.TrimSpace(rows[i].Name)
		if strings.Contains(name, ";") || strings.Count(name, ",") > 1 || strings.Count(name, "\t") > 1 {
			withColumns++
		}
	}
	if withColumns > 1 && 2*withColumns > len(rows) {
		log.Errorf(diag.Span{Line: rows[0].line}, "this is a table, but no header says which column holds the names")
		log.Hintf(addAHeader)
		return nil
	}
	return rows
}

// splitLine finds a whole class on one line, as in a sentence or the address line of an e-mail.
func splitLine(only row) (rows []row) {
	items := betweenCommas.FindAllString(only.Name, -1)
	switch addresses := len(emailAddress.FindAllString(only.Name, -1)); {
	case addresses == 1:
		return []row{only}
	case strings.Contains(only.Name, "; "):
		items = betweenSemicolons.FindAllString(only.Name, -1)
	case addresses == 0 && len(items) < 3:
		return []row{only}
	}
	for _, item := range items {
		if tidy(item) != "" {
			rows = append(rows, row{Pupil{Name: item}, only.line})
		}
	}
	return rows
}

func pupilOfItem(item string) Pupil {
	for _, pattern := range namesAndEmails {
		if parts := pattern.FindStringSubmatch(item); parts != nil {
			return Pupil{Name: strings.Trim(parts[1], `"`), Email: parts[2]}
		}
	}
	return Pupil{Name: quotedName.ReplaceAllString(item, "$1")}
}
