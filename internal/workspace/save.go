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

	"playproof/internal/catalog"
	"playproof/internal/disk"
)

// The reasons that a save is refused.
var (
	ErrOutside = errors.New(`this is outside the paths given to "playproof play"`)
	ErrChanged = errors.New("the file has changed on disk since it was loaded")
	ErrExists  = errors.New("there is already a file of that name")
)

// Revision is a level's new text, from the page's editor.
type Revision struct {
	Campaign string `json:"campaign"`
	Path     string `json:"path"`
	Text     string `json:"text"`
	// Base is the file as the editor loaded it, and nil for a new level.
	Base *[]byte `json:"base"`
}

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
		if err = disk.Create(target, []byte(revision.Text)); errors.Is(err, fs.ErrExist) {
			return ErrExists
		}
		return err
	}
	current, err := disk.File(target).Bytes(int64(len(*revision.Base)))
	if err != nil || !bytes.Equal(current, *revision.Base) {
		return ErrChanged
	}
	// The editor works in "\n", and a file from Windows should not change on every line.
	if bytes.Contains(current, []byte("\r\n")) {
		revision.Text = strings.ReplaceAll(revision.Text, "\n", "\r\n")
	}
	return disk.Replace(target, []byte(revision.Text))
}

// targetOf is the real path that a revision is for, if it may be written.
func (w *Workspace) targetOf(revision Revision) (string, error) {
	campaigns := w.Catalog().Campaigns
	index := slices.IndexFunc(campaigns, func(each catalog.Campaign) bool { return each.ID == revision.Campaign })
	if index < 0 || !fs.ValidPath(revision.Path) || !filepath.IsLocal(revision.Path) {
		return "", ErrOutside
	}
	named := pathOf(w.games.Resolve(campaigns[index].Folder.Within(revision.Path)).File)
	target, err := filepath.EvalSymlinks(named)
	if errors.Is(err, os.ErrNotExist) {
		target, err = filepath.EvalSymlinks(filepath.Dir(named))
		target = filepath.Join(target, filepath.Base(named))
	}
	if err != nil || !w.holds(target) {
		return "", ErrOutside
	}
	_, err = w.games.OfFile(target)
	return target, err
}
