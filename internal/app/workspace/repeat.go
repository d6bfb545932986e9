package workspace

import (
	"context"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"playproof/internal/app/disk"
	"playproof/internal/games/game"
)

// Repeat does some work now, and again whenever a file that it depends on changes, until
// the context ends. First it calls look, which must read all those files through the
// function that it is given. A change ends the context of the work that is going on.
// Changed is false of a second look, which is for a save that the file's time hid.
func Repeat(ctx context.Context, look func(open func(name string) game.File), work func(ctx context.Context, changed bool)) {
	for changed := true; ctx.Err() == nil; {
		seen := newSnapshot()
		look(func(name string) game.File {
			file := disk.File(name)
			file.FS = noted{file.FS, disk.Volume(name), seen}
			return file
		})
		var secondLook <-chan time.Time
		if changed {
			secondLook = time.After(timeGrain)
		}
		current, outdate := context.WithCancel(ctx)
		go func() {
			awaitChange(current, seen, nil)
			outdate()
		}()
		work(current, changed)
		select {
		case <-current.Done():
		case <-secondLook:
		}
		changed = current.Err() != nil
		outdate()
	}
}

// noted is a volume, with a snapshot of all that is looked at in it.
type noted struct {
	fs.FS
	volume string
	seen   *snapshot
}

// Stat implements fs.StatFS.
func (n noted) Stat(name string) (fs.FileInfo, error) {
	return n.seen.stat(filepath.Join(n.volume, name))
}

// ReadDir implements fs.ReadDirFS.
func (n noted) ReadDir(name string) ([]fs.DirEntry, error) {
	return n.seen.list(filepath.Join(n.volume, name), func(name string) bool { return !strings.HasPrefix(name, ".") })
}

// Open implements fs.FS.
func (n noted) Open(name string) (fs.File, error) {
	_, _ = n.Stat(name)
	return n.FS.Open(name)
}
