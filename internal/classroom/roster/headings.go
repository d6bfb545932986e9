package roster

import (
	"cmp"
	"slices"
	"strings"
)

// What schools' systems call each column, in lower case with no spaces. Of two
// that a table has, the earlier here is taken.
var (
	fullNameHeadings = []string{
		"fullname", "studentname", "studentsname", "pupilname", "pupilsname", "learnername", "displayname",
		"firstandlastname", "forenamesurname", "surnameforename", "lastfirst",
		"name", "names", "student", "students", "pupil", "pupils", "learner", "nom", "naam",
		"childsname", "childname", "child", "children", "schüler", "élève", "alumno",
	}
	firstNameHeadings = []string{
		"firstname", "first", "forename", "givenname", "studentfirstname", "preferredforename", "legalforename",
		"forenames", "firstnames", "givennames", "vorname", "vornamen", "prénom", "prenom", "nombre", "voornaam",
	}
	lastNameHeadings = []string{
		"lastname", "last", "surname", "familyname", "studentlastname", "preferredsurname", "legalsurname",
		"nachname", "familienname", "nomdefamille", "apellido", "apellidos", "achternaam",
	}
	emailHeadings = []string{
		"studentemail", "studentemailaddress", "pupilemail", "pupilemailaddress", "learneremail", "schoolemail",
		"email", "emailaddress", "mail", "emailadresse", "emailadres", "courriel", "adressedecourriel", "correo", "correoelectrónico",
	}
	idHeadings = []string{
		"id", "studentid", "pupilid", "idnumber", "studentnumber", "userid", "sisuserid", "sisid", "upn", "admissionnumber", "orgdefinedid",
		"identifier",
	}
	loginHeadings = []string{"username", "sisloginid", "loginid", "login"}
	// otherHeadings are known to hold no part of a name.
	otherHeadings = []string{
		"class", "form", "group", "groups", "section", "set", "year", "yeargroup", "reg", "reggroup", "tutorgroup", "house", "team", "grade",
		"gender", "sex", "teacher", "tutor", "role", "roles", "status", "institution", "department", "notes", "canvasid",
		"klasse", "geschlecht", "classe", "clase", "grupo", "klas",
	}
)

// gradebookRows are what platforms and teachers write in the column of names, above or below the pupils.
var gradebookRows = []string{
	"points possible", "points", "date", "due date", "student, test", "test student",
	"average", "class average", "overall average", "total", "totals",
}

func plainHeading(heading string) string { return strings.Join(words(Key(heading)), "") }

var knownHeadings = slices.Concat(fullNameHeadings, firstNameHeadings, lastNameHeadings, emailHeadings, idHeadings, loginHeadings, otherHeadings)

func isHeading(cell string) bool { return slices.Contains(knownHeadings, plainHeading(cell)) }

// columns are places in a row, or -1.
type columns struct {
	full, first, last, email, id, login, canvasID int
	// chosen, if the teacher has said, are the parts of the name.
	chosen []int
}

func columnsOf(header []string) columns {
	plain := make([]string, len(header))
	for i, heading := range header {
		plain[i] = plainHeading(heading)
	}
	find := func(headings ...string) int {
		for _, heading := range headings {
			if place := slices.Index(plain, heading); place >= 0 {
				return place
			}
		}
		return -1
	}
	found := columns{
		full: find(fullNameHeadings...), first: find(firstNameHeadings...), last: find(lastNameHeadings...),
		email: find(emailHeadings...), id: find(idHeadings...), login: find(loginHeadings...), canvasID: find("canvasid"),
	}
	// In Canvas's gradebook, "ID" stands straight after the name, and "Section" always follows.
	if id := find("id"); id > 0 && find("section") > id && (plain[id-1] == "student" || plain[id-1] == "firstname" && find("sisloginid") > id) {
		found.canvasID = id
	}
	return found
}

func (c columns) hasName() bool { return c.full >= 0 || c.first >= 0 || c.last >= 0 }

func cellAt(cells []string, place int) string {
	if place < 0 || place >= len(cells) {
		return ""
	}
	return tidy(cells[place])
}

func (c columns) pupilOf(cells []string) Pupil {
	cell := func(place int) string { return cellAt(cells, place) }
	name, first, last := cell(c.full), cell(c.first), cell(c.last)
	// Beside a column for only one of the two, "Name" may hold only the other.
	if first != "" && last != "" || !strings.Contains(name, first+last) {
		name = cmp.Or(first, name) + " " + cmp.Or(last, name)
	}
	if c.chosen != nil {
		name = ""
		for _, place := range c.chosen {
			name += " " + cell(place)
		}
	}
	return Pupil{Name: tidy(name), Email: cell(c.email), ID: cell(c.id), Login: cell(c.login), CanvasID: cell(c.canvasID)}
}

// isNobody is true of an empty row, a ruled line, and a gradebook's own row.
func (p Pupil) isNobody() bool {
	isBlank := strings.Trim(p.Name+p.Email+p.ID, "-=: ") == ""
	return isBlank || p.Email == "" && slices.Contains(gradebookRows, Key(p.Name))
}
