package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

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
		rows = splitSentence(rows[0])
	}
	for i := range rows {
		rows[i].Pupil = pupilOfItem(rows[i].Name)
	}
	return rows
}

// mayBeATable reports whether what was read as names may be rows of cells, or begin with a
// heading. "Lovelace, Ada" is a name, and "Ada Lovelace, 7B" is not.
func mayBeATable(rows []row) bool {
	if len(rows) < 2 {
		return false
	}
	withCells, withDigits, ofOneWord := 0, 0, 0
	for _, each := range rows {
		name := strings.TrimSpace(each.Name)
		before, after, hasComma := strings.Cut(name, ",")
		isLastThenFirst := strings.HasPrefix(after, " ") && !strings.Contains(after, ",") && !hasDigit(after) && len(strings.Fields(before)) == 1
		if strings.ContainsAny(name, ";\t|") || hasComma && !isLastThenFirst {
			withCells++
		}
		if hasDigit(name) {
			withDigits++
		}
		if len(strings.Fields(name)) == 1 {
			ofOneWord++
		}
	}
	first, others := strings.TrimSpace(rows[0].Name), len(rows)-1
	standsOut := hasDigit(first) && withDigits == 1 || len(strings.Fields(first)) == 1 && ofOneWord == 1
	return withCells > 1 && 2*withCells >= len(rows) || standsOut && others >= 2 && rows[0].line != rows[1].line ||
		strings.HasSuffix(first, ":") || slices.ContainsFunc(strings.FieldsFunc(first, isSeparator), isHeading)
}

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

func isSeparator(char rune) bool { return strings.ContainsRune(separators, char) }

// splitSentence finds a whole class on one line, as in a sentence or the address line of an e-mail.
func splitSentence(only row) (rows []row) {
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
