package scorm

import (
	"slices"
	"strings"

	"playproof/internal/classroom/roster"
	"playproof/internal/content/catalog"
	"playproof/internal/games/game"
)

// digest stands for an id in a package, which every pupil can read.
func digest(assignment, login string) string {
	const length = 8
	return game.Hash(assignment + "\n" + roster.Key(login))[:length]
}

// Logins are digests of all that a platform might give as a pupil's student_id. Moodle gives
// the username, which many schools make the address or the first part of it.
func Logins(assignment string, pupil roster.Pupil) (digests []string) {
	mailbox, _, _ := strings.Cut(pupil.Email, "@")
	for _, login := range []string{pupil.ID, pupil.Login, pupil.CanvasID, pupil.Email, mailbox} {
		if login != "" {
			digests = append(digests, digest(assignment, login))
		}
	}
	return digests
}

// SeatOf is the place in the class of the only pupil whom the platform can mean, or -1.
func SeatOf(class []catalog.Seat, assignment, studentID, studentName string) int {
	var byID []int
	names := make([]string, len(class))
	for i, seat := range class {
		if names[i] = seat.Name; slices.Contains(seat.Logins, digest(assignment, studentID)) {
			byID = append(byID, i)
		}
	}
	fits := byID
	if len(byID) != 1 {
		fits = slices.DeleteFunc(slices.Clone(roster.NewIndex(names).Fits(studentName)), func(place int) bool {
			return len(byID) > 0 && !slices.Contains(byID, place)
		})
	}
	if len(fits) != 1 {
		return -1
	}
	return fits[0]
}
