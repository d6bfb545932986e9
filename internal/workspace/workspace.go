// Package workspace is the levels that "play PATH" was given: it reads them,
// notices when they change, and saves them, without straying from those paths.
package workspace

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"playproof/internal/campaign"
	"playproof/internal/catalog"
	"playproof/internal/disk"
	"playproof/internal/game"
)

// Workspace is some files and folders on disk.
type Workspace struct {
	games  game.List
	places []game.File
	// roots are the places' real paths, with no links in them.
	roots []string
}

// Open fails if any of the paths does not exist.
func Open(games game.List, paths []string) (*Workspace, error) {
	workspace := &Workspace{games: games}
	for _, name := range paths {
		place := disk.File(name)
		volume := disk.Volume(name)
		root, err := filepath.EvalSymlinks(filepath.Join(volume, games.Resolve(place).Path))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, game.Cause(err))
		}
		place.FS = &fence{volume, workspace}
		workspace.places, workspace.roots = append(workspace.places, place), append(workspace.roots, root)
	}
	return workspace, nil
}

// Catalog reads the levels as they are now.
func (w *Workspace) Catalog() *catalog.Catalog {
	found, problems := campaign.Find(w.games, w.places)
	contents := catalog.Build(w.games, catalog.Served, found)
	contents.Authoring, contents.Problems = true, problems
	return contents
}

// holds reports whether a real path is one of the roots, or under one.
func (w *Workspace) holds(resolved string) bool {
	return slices.ContainsFunc(w.roots, func(root string) bool {
		relative, err := filepath.Rel(root, resolved)
		return err == nil && filepath.IsLocal(relative)
	})
}

func (w *Workspace) mayRead(resolved string) bool {
	ending := strings.ToLower(filepath.Ext(resolved))
	besideRoot := slices.ContainsFunc(w.roots, func(root string) bool { return filepath.Dir(root) == filepath.Dir(resolved) })
	isCompanion := slices.ContainsFunc(w.games, func(each game.Game) bool { return slices.Contains(each.About().Companions, ending) })
	return w.holds(resolved) || isCompanion || ending == ".rules" && besideRoot
}

// fence is a volume's file system, less what the workspace may not read.
type fence struct {
	volume    string
	workspace *Workspace
}

func (f *fence) onDisk(name string) string { return filepath.Join(f.volume, filepath.FromSlash(name)) }

// Stat implements fs.StatFS.
func (f *fence) Stat(name string) (fs.FileInfo, error) { return os.Stat(f.onDisk(name)) }

// Open implements fs.FS.
func (f *fence) Open(name string) (fs.File, error) {
	resolved, err := filepath.EvalSymlinks(f.onDisk(name))
	if err != nil {
		return nil, err
	}
	if !f.workspace.mayRead(resolved) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: ErrOutside}
	}
	return os.Open(resolved)
}

// pathOf is where a file of the workspace is on disk.
func pathOf(file game.File) string { return file.FS.(*fence).onDisk(file.Path) }
