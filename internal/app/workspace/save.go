package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/rogpeppe/go-internal/diff"

	"playproof/internal/app/disk"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// The reasons that a save is refused.
var (
	ErrOutside  = errors.New(`this is outside the paths given to "playproof play"`)
	ErrReadOnly = errors.New("the file is read-only")
	ErrNoLevel  = errors.New("this text would not be taken for a level, and so would not be listed")
	ErrHidden   = errors.New("a name that begins with a dot would hide the level, so choose another")
	ErrExists   = errors.New("there is already a file of that name")
)

// Conflict refuses a save over a file that has changed since it was loaded.
type Conflict struct {
	// Difference is a unified diff from the file to the revision, or "" if the file has gone.
	Difference string
	// OnDisk is the file as it is now.
	OnDisk []byte
}

func (*Conflict) Error() string { return "the file has changed on disk since it was loaded" }

// Revision is a level's new text, from the page's editor.
type Revision struct {
	// Path starts from the Folder of that name if one is given, and otherwise from the campaign's.
	Folder   string `json:"folder"`
	Campaign string `json:"campaign"`
	Path     string `json:"path"`
	Text     string `json:"text"`
	// Base is the file as the editor loaded it, and nil for a new level.
	Base *[]byte `json:"base"`
	// Overrules says that Base is someone else's change, of which a copy is to be kept.
	Overrules bool `json:"overrules"`
	// IsSolution says that Text and Base are of the author's own solution of the level at Path.
	IsSolution bool `json:"isSolution"`
}

// maxLevelBytes is more than any game reads.
const maxLevelBytes = 32 << 20

// saving keeps two tabs from both finding a file unchanged.
var saving sync.Mutex

// Save writes a level whole or not at all, and only over what the editor loaded.
// It returns a sentence for each other file that it made or moved.
func (w *Workspace) Save(revision Revision) (notes []string, err error) {
	saving.Lock()
	defer saving.Unlock()
	level, target, err := w.targetOf(revision)
	if err != nil {
		return nil, err
	}
	if revision.Base == nil {
		return nil, w.create(target, revision)
	}
	current, err := disk.File(target).Bytes(maxLevelBytes)
	switch {
	case err != nil:
		return nil, &Conflict{}
	case !bytes.Equal(current, *revision.Base):
		return nil, conflictWith(current, revision.Text)
	case !isWritable(target):
		return nil, ErrReadOnly
	case w.isListed(target, current) && !w.isListed(target, []byte(revision.Text)):
		return nil, ErrNoLevel
	}
	return w.replace(level, target, current, revision)
}

func (w *Workspace) replace(level lookup.Ref, target string, current []byte, revision Revision) (notes []string, err error) {
	if revision.Overrules {
		backup := backupName(target)
		if err := disk.Create(backup, current); err != nil {
			return nil, err
		}
		notes = append(notes, fmt.Sprintf("The disk's version is kept as %s.", filepath.Base(backup)))
	}
	text := revision.Text
	// The editor works in "\n", and a file from Windows should not change on every line.
	if bytes.Contains(current, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if err := disk.Replace(target, []byte(text)); err != nil || revision.IsSolution {
		return nil, err
	}
	former := lookup.FormerNumbers(level.Game, textOf(current), revision.Text)
	return slices.Concat(notes, renumberSolutions(level, former), w.renumberListings(level, former)), nil
}

// backupName is a free name beside a file, which is no level's.
func backupName(name string) string {
	free := name + ".bak"
	for n := 2; disk.Exists(free); n++ {
		free = fmt.Sprintf("%s.%d.bak", name, n)
	}
	return free
}

func (w *Workspace) create(target string, revision Revision) error {
	if strings.Contains("/"+revision.Path, "/.") {
		return ErrHidden
	}
	if !revision.IsSolution && !w.isListed(target, []byte(revision.Text)) {
		return ErrNoLevel
	}
	err := disk.Create(target, []byte(revision.Text))
	if errors.Is(err, fs.ErrExist) {
		return ErrExists
	}
	return err
}

// isListed reports whether a file with these contents would be found in a folder.
func (w *Workspace) isListed(target string, data []byte) bool {
	_, isLevel := w.games.Recognise(game.Memory(filepath.Base(target), data))
	return isLevel
}

// conflictWith is nil if the file holds the text already.
func conflictWith(current []byte, text string) error {
	if textOf(current) == text {
		return nil
	}
	return &Conflict{string(diff.Diff("disk", []byte(textOf(current)), "editor", []byte(text))), current}
}

func textOf(data []byte) string {
	if source, _ := diag.Decode("", data); source != nil {
		return source.Text
	}
	return string(data)
}

// isWritable must be asked, since replacing a file needs only its folder's permission.
func isWritable(name string) bool {
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return !errors.Is(err, fs.ErrPermission)
	}
	defer file.Close()
	info, err := file.Stat()
	return err == nil && info.Mode()&0o222 != 0
}

// targetOf is the level that a revision is for, with the real path to write, if that may be written.
func (w *Workspace) targetOf(revision Revision) (level lookup.Ref, target string, err error) {
	folder, found := w.folderOf(revision)
	if !found || !fs.ValidPath(revision.Path) || !filepath.IsLocal(revision.Path) {
		return level, "", ErrOutside
	}
	level = w.games.Resolve(folder.Within(revision.Path))
	target, err = realPath(pathOf(level.File))
	if err != nil || !w.holds(target) {
		return level, "", ErrOutside
	}
	if _, err = w.games.OfFile(target); err == nil && revision.IsSolution {
		target, err = solutionOf(level)
	}
	return level, target, err
}

func (w *Workspace) folderOf(revision Revision) (game.File, bool) {
	if revision.Folder != "" {
		for _, folder := range w.Folders() {
			if folder.Name == revision.Folder {
				return folder.file, true
			}
		}
		return game.File{}, false
	}
	w.read()
	folder, listed := w.folders.Load(revision.Campaign)
	if !listed {
		return game.File{}, false
	}
	return folder.(game.File), true
}

// realPath follows the links in as much of a path as exists.
func realPath(name string) (string, error) {
	resolved, err := filepath.EvalSymlinks(name)
	if parent := filepath.Dir(name); errors.Is(err, fs.ErrNotExist) && parent != name {
		resolved, err = realPath(parent)
		resolved = filepath.Join(resolved, filepath.Base(name))
	}
	return resolved, err
}
