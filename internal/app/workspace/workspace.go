// Package workspace is the levels that "play PATH" was given: it reads them,
// notices when they change, and saves them, without straying from those paths.
package workspace

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"playproof/internal/app/disk"
	"playproof/internal/content/campaign"
	"playproof/internal/content/catalog"
	"playproof/internal/content/lookup"
	"playproof/internal/games/game"
)

// Workspace is some files and folders on disk.
type Workspace struct {
	games  lookup.Games
	places []place
	// folders holds the folder of each campaign that has been listed, by its ID, since an
	// editor may still be open on one that has gone.
	folders sync.Map
}

// place is a path as the user gave it, on the volume that its File is rooted at.
type place struct {
	game.File
	volume string
}

// Open fails if any of the paths does not exist.
func Open(games lookup.Games, paths []string) (*Workspace, error) {
	workspace := &Workspace{games: games}
	for _, name := range paths {
		given := place{disk.File(name), disk.Volume(name)}
		if _, err := os.Stat(workspace.fileOf(given)); err != nil {
			return nil, fmt.Errorf("%s: %w", name, game.Cause(err))
		}
		workspace.places = append(workspace.places, given)
	}
	return workspace, nil
}

// fileOf is where a place is on disk, less any level's number.
func (w *Workspace) fileOf(given place) string {
	return filepath.Join(given.volume, w.games.Resolve(given.File).Path)
}

// Catalog reads the levels as they are now.
func (w *Workspace) Catalog() *catalog.Catalog {
	contents, _ := w.read()
	return contents
}

// read also gives all that the catalog depends on.
func (w *Workspace) read() (*catalog.Catalog, *snapshot) {
	roots, seen := w.roots(), newSnapshot()
	files := make([]game.File, len(w.places))
	for i, given := range w.places {
		files[i] = given.File
		files[i].FS = &fence{given.volume, w.games, roots, seen}
	}
	found, problems := campaign.Find(w.games, files)
	contents := catalog.Build(w.games, catalog.Served, found)
	contents.Authoring, contents.Problems = true, problems
	for _, each := range contents.Campaigns {
		w.folders.Store(each.ID, each.Folder)
	}
	return contents, seen
}

// roots are the places' real paths, with no links in them.
type roots []string

// roots looks anew each time, since a link may have been pointed elsewhere.
func (w *Workspace) roots() (existing roots) {
	for _, given := range w.places {
		if root, err := filepath.EvalSymlinks(w.fileOf(given)); err == nil {
			existing = append(existing, root)
		}
	}
	return existing
}

func (w *Workspace) holds(resolved string) bool { return w.roots().hold(resolved) }

// hold reports whether a real path is one of the roots, or under one.
func (r roots) hold(resolved string) bool {
	return slices.ContainsFunc(r, func(root string) bool {
		relative, err := filepath.Rel(root, resolved)
		return err == nil && filepath.IsLocal(relative)
	})
}
