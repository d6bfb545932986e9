package workspace

import (
	"io/fs"
	"os"
	"slices"
)

// snapshot is how some files and folders were when they were first looked at,
// by their paths on disk.
type snapshot struct {
	// files holds nil for a file that was not there.
	files   map[string]fs.FileInfo
	folders map[string]listing
}

// listing is the entries of a folder whose names matter.
type listing struct {
	matters func(name string) bool
	entries []fs.DirEntry
}

func newSnapshot() *snapshot {
	return &snapshot{map[string]fs.FileInfo{}, map[string]listing{}}
}

func (s *snapshot) stat(name string) (fs.FileInfo, error) {
	info, err := os.Stat(name)
	if _, seen := s.files[name]; !seen {
		s.files[name] = info
	}
	return info, err
}

func (s *snapshot) list(folder string, matters func(name string) bool) ([]fs.DirEntry, error) {
	entries, err := entriesThat(matters, folder)
	if _, seen := s.folders[folder]; !seen {
		s.folders[folder] = listing{matters, slices.Clone(entries)}
	}
	return entries, err
}

func entriesThat(matters func(name string) bool, folder string) ([]fs.DirEntry, error) {
	entries, err := os.ReadDir(folder)
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return !matters(entry.Name()) }), err
}

// outdated reports whether anything is no longer as it was.
func (s *snapshot) outdated() bool {
	for name, was := range s.files {
		if now, _ := os.Stat(name); !unchanged(was, now) {
			return true
		}
	}
	for folder, was := range s.folders {
		now, _ := entriesThat(was.matters, folder)
		if !slices.EqualFunc(was.entries, now, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() && a.Type() == b.Type() }) {
			return true
		}
	}
	return false
}

func unchanged(was, now fs.FileInfo) bool {
	if was == nil || now == nil {
		return was == now
	}
	// A folder's time changes with entries that do not matter.
	return was.Mode() == now.Mode() && os.SameFile(was, now) &&
		(was.IsDir() || was.Size() == now.Size() && was.ModTime().Equal(now.ModTime()))
}
