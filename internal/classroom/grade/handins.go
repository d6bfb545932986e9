package grade

import (
	"path"
	"regexp"
	"strings"

	"playproof/internal/classroom/progress"
	"playproof/internal/format/archive"
	"playproof/internal/format/diag"
)

// HandIn is a file that was given to be marked, or a zip of them.
type HandIn struct {
	archive.Item
	// InFolder is true of a file that nobody chose by name. Those that cannot be
	// progress files are passed over with a warning, and need no Data.
	InFolder bool `json:"inFolder"`
}

// IsHandIn goes by a file's name, to which browsers and platforms add at both ends.
func IsHandIn(name string) bool {
	base := strings.ToLower(path.Base(name))
	return strings.Contains(base, ".json") || strings.Contains(base, ".playproof") || archive.IsZip(name)
}

// work is a progress file that has been read.
type work struct {
	progress.File
	name string
	// sender is whom the school's platform says it came from, or "".
	sender string
}

// Moodle names a submission's folder or file "Ada Li_123_assignsubmission_file".
var senderInPath = regexp.MustCompile(`([^/\\]+?)_[0-9]+_(?:assignsubmission_|file(?:_|[/\\]))`)

func (c *Marks) read(handIns []HandIn) (all []work) {
	for _, handIn := range handIns {
		switch {
		case archive.IsZip(handIn.Name):
			all = append(all, c.readZip(handIn.Item)...)
		case handIn.InFolder && !IsHandIn(handIn.Name):
			c.warn(handIn.Name, "this is not marked, since the name of a progress file ends in .json")
		default:
			file, err := progress.Parse(handIn.Data)
			if err != nil {
				c.refuse(diag.FileError(handIn.Name, "%v", err))
				continue
			}
			read := work{File: file, name: handIn.Name}
			if parts := senderInPath.FindStringSubmatch(handIn.Name); parts != nil {
				read.sender = parts[1]
			}
			all = append(all, read)
		}
	}
	return all
}

func (c *Marks) readZip(packed archive.Item) []work {
	items, problems := archive.Unzip(packed, IsHandIn)
	c.refuse(problems...)
	inside, expected := make([]HandIn, len(items)), len(problems) > 0
	for i, item := range items {
		inside[i], expected = HandIn{item, true}, expected || IsHandIn(item.Name)
	}
	if !expected {
		c.refuse(diag.FileError(packed.Name, "there is no progress file in this zip file"))
		return nil
	}
	return c.read(inside)
}
