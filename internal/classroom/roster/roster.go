// Package roster reads a class list, and deals levels out to the class so that
// copying from a neighbour is no help.
package roster

import (
	"regexp"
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

// Pupil is one line of a roster. Email and ID are for the gradebook alone.
type Pupil struct {
	Name  string `json:"name"`
	Email string `json:"email"`
	ID    string `json:"id"`
}

// row is a pupil as a line gives them, before any check.
type row struct {
	Pupil
	line int
}

// Parse reads a roster's file.
func Parse(name string, data []byte) ([]Pupil, []diag.Problem) {
	if len(data) > MaxBytes {
		return nil, []diag.Problem{diag.FileError(name, "the file is too large: the limit is %s", diag.Size(MaxBytes))}
	}
	source, problems := diag.Decode(name, data)
	if source == nil {
		problems[0].Hint = `in a spreadsheet, save it as "CSV UTF-8"`
		return nil, problems
	}
	return Read(source)
}

// Read takes a table with a header, or else one name a line, in the order in
// which the class sits.
func Read(source *diag.Source) ([]Pupil, []diag.Problem) {
	log := diag.NewLog(source)
	rows, isTable := readTable(log)
	if !isTable {
		rows = readList(log)
	}
	var pupils []Pupil
	lineOf := map[string]int{}
	for _, row := range rows {
		row.Name = tidy(row.Name)
		at := diag.Span{Line: row.line}
		switch first, repeated := lineOf[Key(row.Name)]; {
		case strings.HasPrefix(row.Name, "```"): // around text pasted from a chat
		case len(pupils) == maxPupils:
			log.Errorf(at, "too many pupils: the limit is %s", diag.Number(maxPupils))
			return nil, log.Problems()
		case row.Name == "":
			log.Errorf(at, "this pupil has no name")
		case emailAddress.MatchString(row.Name):
			log.Errorf(at, "this name holds an e-mail address, which pupils would see")
			log.Hintf(addAHeader)
		case utf8.RuneCountInString(row.Name) > maxNameLength:
			log.Errorf(at, "this name is too long: the limit is %d characters", maxNameLength)
			log.Hintf("write one name a line")
		case repeated:
			log.Errorf(at, "%q is on line %d too", row.Name, first)
			log.Hintf("add an initial, so that their marks can be told apart")
		default:
			lineOf[Key(row.Name)] = row.line
			pupils = append(pupils, row.Pupil)
		}
	}
	if len(pupils) == 0 && !log.Failed() {
		log.Errorf(diag.Span{}, "there is no name in this file")
	}
	return pupils, log.Problems()
}

const addAHeader = `start with a line that names the columns, such as "Name,Email" or "First name,Last name"`

var emailAddress = regexp.MustCompile(`[^\s,;<>"]+@[^\s,;<>"]+\.[^\s,;<>"]+`)
