package roster

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"playproof/internal/format/diag"
)

// What schools' systems call each column, in lower case with no spaces. Of two
// that a table has, the earlier here is taken.
var (
	fullNameHeadings = []string{
		"fullname", "studentname", "studentsname", "pupilname", "pupilsname", "learnername", "displayname",
		"firstandlastname", "forenamesurname", "surnameforename", "lastfirst",
		"name", "names", "student", "students", "pupil", "pupils", "learner", "nom", "naam",
	}
	firstNameHeadings = []string{
		"firstname", "first", "forename", "givenname", "studentfirstname", "preferredforename", "legalforename",
		"vorname", "prénom", "nombre", "voornaam",
	}
	lastNameHeadings = []string{
		"lastname", "last", "surname", "familyname", "studentlastname", "preferredsurname", "legalsurname",
		"nachname", "nomdefamille", "apellido", "apellidos", "achternaam",
	}
	emailHeadings = []string{
		"studentemail", "studentemailaddress", "pupilemail", "pupilemailaddress", "learneremail", "schoolemail",
		"email", "emailaddress", "mail", "emailadresse", "emailadres", "courriel", "adressedecourriel", "correo", "correoelectrónico",
	}
	idHeadings = []string{
		"id", "studentid", "pupilid", "idnumber", "studentnumber", "userid", "sisuserid", "sisid", "upn", "admissionnumber", "orgdefinedid",
	}
)

// gradebookRows are what platforms and teachers write in the column of names, above or below the pupils.
var gradebookRows = []string{
	"points possible", "points", "date", "due date", "student, test", "test student",
	"average", "class average", "overall average", "total", "totals",
}

// mostTitleLines is how far down a header is looked for.
const mostTitleLines = 10

// columns are places in a row, or -1.
type columns struct{ full, first, last, email, id int }

func columnsOf(header []string) columns {
	plain := make([]string, len(header))
	for i, heading := range header {
		plain[i] = strings.Join(words(Key(heading)), "")
	}
	find := func(headings []string) int {
		for _, heading := range headings {
			if place := slices.Index(plain, heading); place >= 0 {
				return place
			}
		}
		return -1
	}
	return columns{find(fullNameHeadings), find(firstNameHeadings), find(lastNameHeadings), find(emailHeadings), find(idHeadings)}
}

func (c columns) hasName() bool { return c.full >= 0 || c.first >= 0 || c.last >= 0 }

func (c columns) pupilOf(cells []string) Pupil {
	cell := func(place int) string {
		if place < 0 || place >= len(cells) {
			return ""
		}
		return tidy(cells[place])
	}
	name, first, last := cell(c.full), cell(c.first), cell(c.last)
	// Beside a column for only one of the two, "Name" may hold only the other.
	if first != "" && last != "" || !strings.Contains(name, first+last) {
		name = cmp.Or(first, name) + " " + cmp.Or(last, name)
	}
	return Pupil{Name: tidy(name), Email: cell(c.email), ID: cell(c.id)}
}

// readTable reads a CSV or TSV file, if some line near the top is a header. A
// header of several columns is preferred, since a title may be just "Students".
func readTable(log *diag.Log) (rows []row, isTable bool) {
	headerLine := 0
	for i, line := range log.Lines[:min(len(log.Lines), mostTitleLines)] {
		_, header := splitHeader(line)
		layout := columnsOf(header)
		filled := slices.DeleteFunc(header, func(heading string) bool { return tidy(heading) == "" })
		if layout.hasName() && len(filled) > 1 {
			return readRows(log, i+1), true
		}
		// Further down a list, "Last" is somebody's name.
		if headerLine == 0 && (layout.full >= 0 || layout.hasName() && i == 0) {
			headerLine = i + 1
		}
	}
	if headerLine == 0 {
		return nil, false
	}
	return readRows(log, headerLine), true
}

// splitHeader takes the separator that gives most columns. With one column that
// is a tab, so that "Lovelace, Ada" stays whole.
func splitHeader(line string) (separator rune, header []string) {
	separator = '\t'
	for _, each := range "\t;,|" {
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

func readRows(log *diag.Log, headerLine int) []row {
	var rows []row
	separator, header := splitHeader(log.Lines[headerLine-1])
	layout, reader := columnsOf(header), newReader(strings.Join(log.Lines[headerLine:], "\n"), separator)
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows
		} else if err != nil {
			log.Errorf(diag.Span{}, "this table cannot be read: %v", err)
			return nil
		}
		line, _ := reader.FieldPos(0)
		at, pupil := diag.Span{Line: headerLine + line}, layout.pupilOf(cells)
		switch {
		case pupil.isNobody() || slices.Equal(cells, header):
		case strings.Contains(cells[len(cells)-1], "\n") && (len(cells) < len(header) || len(cells) == 1):
			log.Errorf(at, "a quotation mark on this line is never closed")
		case len(cells) > len(header) && tidy(strings.Join(cells[len(header):], "")) != "":
			log.Errorf(at, "this line has %s, and the header has %d", diag.Count(len(cells), "column"), len(header))
			log.Hintf("put quotation marks around a name that holds %q", string(separator))
		default:
			rows = append(rows, row{pupil, at.Line})
		}
	}
}

// isNobody is true of an empty row, a ruled line, and a gradebook's own row.
func (p Pupil) isNobody() bool {
	isBlank := strings.Trim(p.Name+p.Email+p.ID, "-=: ") == ""
	return isBlank || p.Email == "" && slices.Contains(gradebookRows, Key(p.Name))
}
