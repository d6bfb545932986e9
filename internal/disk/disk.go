// Package disk is where the program's files meet the user's disk.
package disk

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"playproof/internal/game"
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

// Create writes a new file, and its folder if need be. It never overwrites.
func Create(name string, data []byte) error {
	return notWritten(name, create(name, data))
}

// Replace writes a file whole or not at all, keeping its permissions.
func Replace(name string, data []byte) error {
	temporary := filepath.Join(filepath.Dir(name), "."+rand.Text()+".tmp")
	defer os.Remove(temporary)
	err := create(temporary, data)
	if old, missing := os.Stat(name); err == nil && missing == nil {
		if !old.Mode().IsRegular() {
			return notWritten(name, errors.New("it is not an ordinary file"))
		}
		err = os.Chmod(temporary, old.Mode().Perm())
	}
	if err == nil {
		err = os.Rename(temporary, name)
	}
	return notWritten(name, err)
}

func create(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Sync(), file.Close())
}

func notWritten(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s was not written: %w", name, game.Cause(err))
}
