package workspace

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"playproof/internal/author/check"
	"playproof/internal/content/campaign"
	"playproof/internal/content/lookup"
	"playproof/internal/games/game"
)

// fence is a volume's file system, less what the workspace may not read. It
// notes all that is looked for through it, found or not.
type fence struct {
	volume string
	games  lookup.Games
	roots  roots
	seen   *snapshot
}

func (f *fence) onDisk(name string) string { return filepath.Join(f.volume, filepath.FromSlash(name)) }

// Stat implements fs.StatFS.
func (f *fence) Stat(name string) (fs.FileInfo, error) { return f.seen.stat(f.onDisk(name)) }

// ReadDir implements fs.ReadDirFS. Of a folder outside the roots it lists only
// the campaign file, which may turn hints off for the levels below.
func (f *fence) ReadDir(name string) ([]fs.DirEntry, error) {
	listed := campaign.IsManifest
	if resolved, err := filepath.EvalSymlinks(f.onDisk(name)); err == nil && f.roots.hold(resolved) {
		listed = func(name string) bool { return !strings.HasPrefix(name, ".") }
	}
	return f.seen.list(f.onDisk(name), listed)
}

// Open implements fs.FS.
func (f *fence) Open(name string) (fs.File, error) {
	if _, err := f.Stat(name); err != nil {
		return nil, err
	}
	resolved, err := filepath.EvalSymlinks(f.onDisk(name))
	if err != nil {
		return nil, err
	}
	if !f.mayRead(resolved) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: ErrOutside}
	}
	return os.Open(resolved)
}

func (f *fence) mayRead(resolved string) bool {
	ending := strings.ToLower(filepath.Ext(resolved))
	isCompanion := slices.ContainsFunc(f.games, func(each game.Game) bool { return slices.Contains(each.About().Companions, ending) })
	return isCompanion || ending == ".rules" || ending == check.SolutionEnding || campaign.IsManifest(filepath.Base(resolved)) || f.roots.hold(resolved)
}

// pathOf is where a file of the workspace is on disk.
func pathOf(file game.File) string { return file.FS.(*fence).onDisk(file.Path) }
