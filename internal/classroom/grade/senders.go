package grade

import (
	"regexp"
	"strings"

	"playproof/internal/format/archive"
)

// sender is whom a school's platform says that a file came from.
type sender struct {
	name string
	// number is the platform's own for them, or "" if the path is no platform's.
	number string
}

var (
	// Moodle names a submission's folder or file "Ada Li_123_assignsubmission_file".
	moodlePath = regexp.MustCompile(`([^/]+?)_([0-9]+)_(?:assignsubmission_|file[_/])`)
	// Canvas names each file "liada_123_456_NAME", by user and file, with LATE after the first
	// part if it was. When marking is anonymous there is no name, and the user has a code.
	canvasName = regexp.MustCompile(`^(?:([\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}_]+?)_(?:LATE_)?([0-9]+)|(?:LATE_)?anon_(\w+?))_[0-9]+_`)
)

func senderOf(path string) sender {
	path = strings.ReplaceAll(path, `\`, "/")
	if parts := moodlePath.FindStringSubmatch(path); parts != nil {
		return sender{parts[1], parts[2]}
	}
	names := strings.Split(path, "/")
	for i := len(names) - 1; i >= 0; i-- {
		if parts := canvasName.FindStringSubmatch(names[i]); parts != nil && (i == len(names)-1 || archive.IsZip(names[i])) {
			return sender{parts[1], parts[2] + parts[3]}
		}
	}
	return sender{}
}
