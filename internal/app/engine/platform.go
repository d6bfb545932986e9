package engine

import (
	"playproof/internal/classroom/progress"
	"playproof/internal/classroom/scorm"
	"playproof/internal/content/catalog"
)

// Enrolment is a pupil's levels on a school's platform, with their progress in this browser.
type Enrolment struct {
	scorm.Course
	Progress progress.File `json:"progress"`
	// SuspendData is what the platform has kept.
	SuspendData string `json:"suspendData,omitempty"`
}

func (*Engine) reportToPlatform(pupil Enrolment) (scorm.Standing, error) {
	return scorm.Report(pupil.Course, pupil.Progress), nil
}

func (*Engine) resumeFromPlatform(pupil Enrolment) (progress.File, error) {
	return scorm.Resume(pupil.Course, pupil.SuspendData, pupil.Progress)
}

// Arrival is whom a platform says is playing, and the class that they may be of.
type Arrival struct {
	Class      []catalog.Seat `json:"class"`
	Assignment string         `json:"assignment"`
	ID         string         `json:"id"`
	Name       string         `json:"name"`
}

// findSeat gives a place in the class, or -1.
func (*Engine) findSeat(arrival Arrival) (int, error) {
	return scorm.SeatOf(arrival.Class, arrival.Assignment, arrival.ID, arrival.Name), nil
}
