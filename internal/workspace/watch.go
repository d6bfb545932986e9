package workspace

import (
	"context"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"playproof/internal/catalog"
)

// An editor's save is a burst of events; this is how long one is given to end.
const settling = 60 * time.Millisecond

// Watch sends the catalog now, and whenever something that the levels depend on
// may have changed, until the context ends.
func (w *Workspace) Watch(ctx context.Context) (<-chan *catalog.Catalog, error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	changes := make(chan *catalog.Catalog)
	go func() {
		defer close(changes)
		defer watcher.Close()
		settled := time.After(0)
		for {
			select {
			case <-ctx.Done():
				return
			case <-settled:
				settled = nil
				select {
				case changes <- w.readAndWatch(watcher):
				case <-ctx.Done():
				}
				continue
			case <-watcher.Events:
			case <-watcher.Errors: //nolint:errcheck // Lost events may have been changes too.
			}
			if settled == nil {
				settled = time.After(settling)
			}
		}
	}()
	return changes, nil
}

// readAndWatch watches folders and not files, since many editors save by
// renaming a new file over the old. One that cannot be watched is only not live.
func (w *Workspace) readAndWatch(watcher *fsnotify.Watcher) *catalog.Catalog {
	for _, root := range w.roots {
		_ = filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.IsDir() {
				return nil
			}
			if name != root && strings.HasPrefix(entry.Name(), ".") {
				return filepath.SkipDir
			}
			_ = watcher.Add(name)
			return nil
		})
	}
	contents := w.Catalog()
	for _, entry := range contents.Entries() {
		for _, file := range entry.Sources {
			_ = watcher.Add(filepath.Dir(pathOf(file)))
		}
	}
	return contents
}
