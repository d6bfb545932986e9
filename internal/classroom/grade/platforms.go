package grade

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/classroom/roster"
)

// Platforms are the learning platforms whose importers marks can be written for.
var Platforms = []string{"moodle", "canvas"}

// Upload is a gradebook in a platform's own form.
type Upload struct {
	// CSV is "" if no pupil can be named to the platform.
	CSV string `json:"csv"`
	// Notes say who is left out, and why.
	Notes []string `json:"notes,omitempty"`
}

// ForPlatform gives each pupil's percentage, in a column that has the work's title.
func ForPlatform(platform, title string, sheets []Sheet) Upload {
	var upload Upload
	hasClass := slices.ContainsFunc(sheets, func(sheet Sheet) bool { return sheet.Key != "" })
	marked := slices.DeleteFunc(slices.Clone(sheets), func(sheet Sheet) bool {
		switch {
		case sheet.Unplaced || hasClass && sheet.Key == "":
			upload.leaveOut(sheet, "their work is not placed")
		case sheet.Withheld != "":
			upload.leaveOut(sheet, "their hand-in is "+sheet.Withheld)
		case sheet.Left && !sheet.HandedIn:
			upload.leaveOut(sheet, "they have left the class, and handed nothing in")
		default:
			return false
		}
		return true
	})
	if platform == "moodle" {
		upload.forMoodle(title, marked, sheets)
	} else {
		upload.forCanvas(title, marked, sheets)
	}
	return upload
}

func (u *Upload) leaveOut(sheet Sheet, why string) {
	u.Notes = append(u.Notes, fmt.Sprintf("%s is left out: %s.", sheet.Label, why))
}

// unshared reads a field of a sheet, and gives "" in place of one that two pupils have.
func unshared(all []Sheet, field func(Sheet) string) func(Sheet) string {
	holders := map[string]int{}
	for _, sheet := range all {
		holders[roster.Key(field(sheet))]++
	}
	return func(sheet Sheet) string {
		if holders[roster.Key(field(sheet))] > 1 {
			return ""
		}
		return field(sheet)
	}
}

func emailOf(sheet Sheet) string { return sheet.Email }
func idOf(sheet Sheet) string    { return sheet.ID }
func loginOf(sheet Sheet) string { return sheet.Login }

// forMoodle follows grade/import/csv/classes/load_data.php. One column says who each row is. A row
// that fits no user ends the whole import, and one with that cell empty is given to the user above.
func (u *Upload) forMoodle(title string, marked, all []Sheet) {
	var heading string
	var identify func(Sheet) string
	most := 0
	for i, field := range []func(Sheet) string{emailOf, loginOf, idOf} {
		read := unshared(all, field)
		if count := len(slices.DeleteFunc(slices.Clone(marked), func(sheet Sheet) bool { return read(sheet) == "" })); count > most {
			heading, identify, most = []string{"Email address", "Username", "ID number"}[i], read, count
		}
	}
	if identify == nil {
		u.Notes = append(u.Notes, "Moodle knows a pupil by e-mail address, username or ID number, so the class list needs one of those.")
		return
	}
	rows := [][]string{{heading, "Full name", title}}
	for _, sheet := range marked {
		if identify(sheet) == "" {
			u.leaveOut(sheet, fmt.Sprintf("they have no %s of their own", strings.ToLower(heading)))
		} else {
			rows = append(rows, []string{identify(sheet), sheet.Name, strconv.Itoa(sheet.Percent)})
		}
	}
	u.CSV = plainCSV(rows)
}

// Canvas passes over a column whose heading has one of these, and takes a number in brackets for an assignment's id.
var (
	canvasTotals = regexp.MustCompile(`(Current|Final|Override) (Score|Points|Grade)|^(Student|ID|Section)$`)
	canvasNumber = regexp.MustCompile(`\((\d+)\)$`)
)

// forCanvas follows lib/gradebook_importer.rb, which looks for a pupil by each column in turn and lastly by name.
func (u *Upload) forCanvas(title string, marked, all []Sheet) {
	title = canvasNumber.ReplaceAllString(canvasTotals.ReplaceAllStringFunc(title, strings.ToLower), "$1")
	rows := [][]string{{"Student", "ID", "SIS User ID", "SIS Login ID", "Section", title}, {"Points Possible", "", "", "", "", "100"}}
	name, id := unshared(all, func(sheet Sheet) string { return sheet.Name }), unshared(all, idOf)
	login, email := unshared(all, loginOf), unshared(all, emailOf)
	for _, sheet := range marked {
		// Under "ID", any number but Canvas's own could be another pupil's.
		schoolID := id(sheet)
		if schoolID == sheet.CanvasID {
			schoolID = ""
		}
		// Canvas would give a namesake's mark to the first of that name. One that it does not know, it asks about.
		shown := cmp.Or(name(sheet), fmt.Sprintf("%s (%s)", sheet.Name, cmp.Or(sheet.Email, sheet.ID, sheet.Label)))
		rows = append(rows, []string{shown, sheet.CanvasID, schoolID, cmp.Or(login(sheet), email(sheet)), "", strconv.Itoa(sheet.Percent)})
	}
	u.CSV = plainCSV(rows)
}
