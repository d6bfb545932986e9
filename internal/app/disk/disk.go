// Package disk is where the program's files meet the user's disk.
package disk

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"playproof/internal/games/game"
)

// File roots the file system at the volume, since a map may name a tileset in a
// folder above its own.
func File(name string) game.File {
	absolute, err := filepath.Abs(name)
	if err != nil {
		return game.File{FS: os.DirFS("."), Path: filepath.ToSlash(name), Name: name}
	}
	root := Volume(name)
	return game.File{FS: os.DirFS(root), Path: cmp.Or(filepath.ToSlash(strings.TrimPrefix(absolute, root)), "."), Name: name}
}

// Volume is the root of the file system that File gives for a name.
func Volume(name string) string {
	absolute, _ := filepath.Abs(name)
	return filepath.VolumeName(absolute) + string(filepath.Separator)
}
