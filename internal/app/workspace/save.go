package workspace

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/rogpeppe/go-internal/diff"

	"playproof/internal/app/disk"
	"playproof/internal/content/catalog"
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
	// IsSolution says that Text and Base are of the author's own solution of the level at Path.
	IsSolution bool `json:"isSolution"`
}

// maxLevelBytes is more than any game reads.
const maxLevelBytes = 32 << 20

// saving keeps two tabs from both finding a file unchanged.
var saving sync.Mutex

// Save writes a level whole or not at all, and only over what the editor loaded.
func (w *Workspace) Save(revision Revision) error {
	saving.Lock()
	defer saving.Unlock()
	target, err := w.targetOf(revision)
	if err != nil {
		return err
	}
	if revision.Base == nil {
		return w.create(target, revision)
	}
	current, err := disk.File(target).Bytes(maxLevelBytes)
	if err != nil {
		return &Conflict{}
	}
	if !bytes.Equal(current, *revision.Base) {
		return conflictWith(current, revision.Text)
	}
	if !isWritable(target) {
		return ErrReadOnly
	}
	// The editor works in "\n", and a file from Windows should not change on every line.
	if bytes.Contains(current, []byte("\r\n")) {
		revision.Text = strings.ReplaceAll(revision.Text, "\n", "\r\n")
	}
	return disk.Replace(target, []byte(revision.Text))
}

func (w *Workspace) create(target string, revision Revision) error {
	if strings.Contains("/"+revision.Path, "/.") {
		return ErrHidden
	}
	if _, isLevel := w.games.Recognise(game.Memory(filepath.Base(target), []byte(revision.Text))); !isLevel && !revision.IsSolution {
		return ErrNoLevel
	}
	err := disk.Create(target, []byte(revision.Text))
	if errors.Is(err, fs.ErrExist) {
		return ErrExists
	}
	return err
}

// conflictWith is nil if the file holds the text already.
func conflictWith(current []byte, text string) error {
	if source, _ := diag.Decode("", current); source != nil {
		current = []byte(source.Text)
	}
	if string(current) == text {
		return nil
	}
	return &Conflict{string(diff.Diff("disk", current, "editor", []byte(text)))}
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

// targetOf is the real path that a revision is for, if it may be written.
func (w *Workspace) targetOf(revision Revision) (string, error) {
	folder, found := w.folderOf(revision)
	if !found || !fs.ValidPath(revision.Path) || !filepath.IsLocal(revision.Path) {
		return "", ErrOutside
	}
	level := w.games.Resolve(folder.Within(revision.Path))
	target, err := realPath(pathOf(level.File))
	if err != nil || !w.holds(target) {
		return "", ErrOutside
	}
	if _, err = w.games.OfFile(target); err != nil || !revision.IsSolution {
		return target, err
	}
	return solutionOf(level)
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
	campaigns := w.Catalog().Campaigns
	index := slices.IndexFunc(campaigns, func(each catalog.Campaign) bool { return each.ID == revision.Campaign })
	if index < 0 {
		return game.File{}, false
	}
	return campaigns[index].Folder, true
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
