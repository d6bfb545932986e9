package engine

import (
	"playproof/internal/classroom/progress"
	"playproof/internal/classroom/scorm"
)

// Enrolment is a pupil's levels on a school's platform, with their progress in this browser.
type Enrolment struct {
	Levels   []progress.DealtLevel `json:"levels"`
	Progress progress.File         `json:"progress"`
	// SuspendData is what the platform has kept.
	SuspendData string `json:"suspendData,omitempty"`
}

func (*Engine) reportToPlatform(pupil Enrolment) (scorm.Standing, error) {
	return scorm.Report(pupil.Levels, pupil.Progress), nil
}

func (*Engine) resumeFromPlatform(pupil Enrolment) (progress.File, error) {
	return scorm.Resume(pupil.Levels, pupil.SuspendData, pupil.Progress)
}
