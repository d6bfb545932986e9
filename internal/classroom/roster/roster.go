// Package roster reads a class list, and deals levels out to the class so that
// copying from a neighbour is no help.
package roster

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"playproof/internal/format/diag"
)

// The limits of a roster.
const (
	MaxBytes      = 1 << 20
	maxPupils     = 1000
	maxNameLength = 60
)

// Pupil is one line of a roster. Pupils are shown nothing of it but the name.
type Pupil struct {
	Name  string `json:"name"`
	Email string `json:"email"`
	ID    string `json:"id"`
	// Login is their user name on the school's platform.
	Login string `json:"login,omitempty"`
	// CanvasID is Canvas's own number for them, if the list is its gradebook.
	CanvasID string `json:"canvasId,omitempty"`
}

// NameColumns is a teacher's word on which columns of a table hold the name.
type NameColumns struct {
	// Columns are headings, or numbers from 1, in the order of the name's parts.
	Columns []string `json:"columns,omitempty"`
	// Headed, unless nil, says whether the table has a row of headings.
	Headed *bool `json:"headed,omitempty"`
}

// Roster is a class list that has been read.
type Roster struct {
	// Pupils is nil if any problem is an error.
	Pupils   []Pupil        `json:"pupils,omitempty"`
	Problems []diag.Problem `json:"problems,omitempty"`
	// Unclear holds the first rows of a table that cannot be read without NameColumns.
	Unclear [][]string `json:"unclear,omitempty"`
}

// row is a pupil as a line gives them, before any check.
type row struct {
	Pupil
	line int
}

// Parse takes a table with a header, or else one name a line, in the order in
// which the class sits.
func Parse(name string, data []byte, chosen NameColumns) Roster {
	if len(data) > MaxBytes {
		return Roster{Problems: []diag.Problem{diag.FileError(name, "the file is too large: the limit is %s", diag.Size(MaxBytes))}}
	}
	source, problems := diag.Decode(name, data)
	if source == nil {
		problems[0].Hint = `in a spreadsheet, save it as "CSV UTF-8"`
		return Roster{Problems: problems}
	}
	log := diag.NewLog(source)
	rows, unclear := readRows(log, chosen)
	if pupils := pupilsOf(log, rows); !log.Failed() {
		return Roster{Pupils: pupils, Problems: log.Problems()}
	}
	return Roster{Problems: log.Problems(), Unclear: unclear}
}

// readRows gives the rows of pupils or, if it is not certain which columns hold their names, the top of the table.
func readRows(log *diag.Log, chosen NameColumns) (rows []row, unclear [][]string) {
	found, hasHeader := findTable(log)
	switch {
	case len(chosen.Columns) > 0:
		if !hasHeader {
			found = tableAt(log, firstFilledLine(log, chosen.Columns))
		}
		if found.choose(log, chosen, hasHeader) {
			return found.pupils(log), nil
		}
	case hasHeader && !found.mayLoseHalfAName():
		return found.pupils(log), nil
	case hasHeader:
		found.ask(log)
	default:
		if rows = readList(log); !mayBeATable(rows) {
			return rows, nil
		}
		found = tableAt(log, rows[0].line)
		found.ask(log)
	}
	return nil, found.top()
}

func pupilsOf(log *diag.Log, rows []row) (pupils []Pupil) {
	namesakes := map[string][]row{}
	for _, row := range rows {
		row.Name = tidy(row.Name)
		at := diag.Span{Line: row.line}
		earlier := namesakes[Key(row.Name)]
		switch twin := slices.IndexFunc(earlier, row.mayBe); {
		case strings.HasPrefix(row.Name, "```"): // around text pasted from a chat
		case len(pupils) == maxPupils:
			log.Errorf(at, "too many pupils: the limit is %s", diag.Number(maxPupils))
			return nil
		case row.Name == "":
			log.Errorf(at, "this pupil has no name")
		case emailAddress.MatchString(row.Name):
			log.Errorf(at, "this name holds an e-mail address, which pupils would see")
			log.Hintf(addAHeader)
		case utf8.RuneCountInString(row.Name) > maxNameLength:
			log.Errorf(at, "this name is too long: the limit is %d characters", maxNameLength)
			log.Hintf("write one name a line")
		case twin >= 0:
			log.Errorf(at, "%q is on line %d too", row.Name, earlier[twin].line)
			log.Hintf("give each their e-mail address or id, or add an initial, so that their marks can be told apart")
		default:
			namesakes[Key(row.Name)] = append(earlier, row)
			pupils = append(pupils, row.Pupil)
		}
	}
	if len(pupils) == 0 && !log.Failed() {
		log.Errorf(diag.Span{}, "there is no name in this file")
	}
	return pupils
}

// mayBe reports whether nothing tells two pupils of one name apart.
func (r row) mayBe(other row) bool {
	differ := func(a, b string) bool { return a != "" && b != "" && Key(a) != Key(b) }
	return !differ(r.ID, other.ID) && !differ(r.Email, other.Email)
}

// Text writes pupils as a list that Parse reads back.
func Text(pupils []Pupil) string {
	var text strings.Builder
	rows := [][]string{{"Full name", "Email", "Student ID", "Username", "Canvas ID"}}
	for _, pupil := range pupils {
		rows = append(rows, []string{pupil.Name, pupil.Email, pupil.ID, pupil.Login, pupil.CanvasID})
	}
	_ = csv.NewWriter(&text).WriteAll(rows) // It cannot fail in memory.
	return text.String()
}

const addAHeader = `start with a line that names the columns, such as "Name,Email" or "First name,Last name"`

var emailAddress = regexp.MustCompile(`[^\s,;<>"]+@[^\s,;<>"]+\.[^\s,;<>"]+`)
