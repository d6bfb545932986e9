package grade

import (
	"cmp"
	"encoding/json"
	"path"
	"regexp"
	"strings"

	"playproof/internal/classroom/assignment"
	"playproof/internal/classroom/progress"
	"playproof/internal/classroom/roster"
	"playproof/internal/format/archive"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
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

// work is a hand-in that has been read. Of a damaged one, File has only what is left of whose it is.
type work struct {
	progress.File
	name, digest string
	sender       sender
	damaged      bool
	// key is the player's name, as it is compared.
	key string
	// fitsClass is true of one that is not placed, though its name fits some of the class.
	fitsClass bool
}

func newWork(item archive.Item, file progress.File, damaged bool) work {
	from := senderOf(item.Name)
	return work{
		File: file, name: item.Name, sender: from, damaged: damaged,
		digest: game.Hash(from.number + "\n" + string(item.Data)), key: roster.Key(file.Player),
	}
}

// claimedName is what the file and its path say of whose it is.
func (w work) claimedName() string {
	if w.Player != "" && w.sender.name != "" && roster.Key(w.sender.name) != w.key {
		return w.Player + " (" + w.sender.name + ")"
	}
	return cmp.Or(w.Player, w.sender.name)
}

// Digests gives, by each hand-in's name, what stands for it in assignment.Record.Placed.
func Digests(handIns []HandIn) map[string]string {
	digests := map[string]string{}
	for _, each := range new(Marks).read(handIns) {
		digests[each.name] = each.digest
	}
	return digests
}

func (c *Marks) read(handIns []HandIn) (all []work) {
	for _, handIn := range handIns {
		switch {
		case archive.IsZip(handIn.Name):
			all = append(all, c.readZip(handIn.Item)...)
		case strings.HasSuffix(strings.ToLower(handIn.Name), assignment.Ending):
			c.warn(handIn.Name, "this is not marked, since it is the record of an assignment")
		case handIn.InFolder && !IsHandIn(handIn.Name):
			c.warn(handIn.Name, "this is not marked, since the name of a progress file ends in .json")
		default:
			file, err := progress.Parse(handIn.Data)
			if err != nil {
				c.refuse(diag.FileError(handIn.Name, "%v", err))
				file = salvage(handIn.Item)
			}
			if err == nil || IsHandIn(handIn.Name) {
				all = append(all, newWork(handIn.Item, file, err != nil))
			}
		}
	}
	return all
}

var (
	ownerField = regexp.MustCompile(`"(player|assignment|pupil)"\s*:\s*("(?:[^"\\]|\\.)*")`)
	// The page names a download after its player. Canvas puts its numbers before that.
	playerInName = regexp.MustCompile(`([^/\\_]+)\.playproof[^/\\]*$`)
)

// salvage reads whose a damaged file is from its first lines, or else from its name.
func salvage(item archive.Item) (file progress.File) {
	const firstLines = 2048
	fields := map[string]*string{"player": &file.Player, "assignment": &file.Assignment, "pupil": &file.Pupil}
	for _, parts := range ownerField.FindAllSubmatch(item.Data[:min(len(item.Data), firstLines)], -1) {
		_ = json.Unmarshal(parts[2], fields[string(parts[1])]) // A field that cannot be read stays empty.
	}
	if parts := playerInName.FindStringSubmatch(item.Name); parts != nil {
		file.Player = cmp.Or(file.Player, parts[1])
	}
	return file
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
	works := c.read(inside)
	for _, problem := range problems {
		if lost := (archive.Item{Name: problem.File}); senderOf(lost.Name).number != "" {
			works = append(works, newWork(lost, salvage(lost), true))
		}
	}
	return works
}
