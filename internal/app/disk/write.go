package disk

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"syscall"

	"playproof/internal/games/game"
)

// Files are written whole under a hidden name, and only then given their own, so
// neither a full disk nor a killed program leaves a part of one.

// writing is held for reading by each write that is under way.
var writing sync.RWMutex

// StopWriting waits for the writes that are under way, and lets no other begin. The
// program can then end without leaving a hidden file.
func StopWriting() { writing.Lock() }

// NewFile is a file that is yet to be written.
type NewFile struct {
	Name string
	Data []byte
}

// Create writes a new file, and its folder if need be. It never overwrites.
func Create(name string, data []byte) error { return CreateAll(NewFile{name, data}) }

// CreateAll creates all of the files, in order, or none of them.
func CreateAll(files ...NewFile) error {
	writing.RLock()
	defer writing.RUnlock()
	temporarys := make([]string, len(files))
	for i, file := range files {
		temporarys[i] = temporaryOf(file.Name)
		defer os.Remove(temporarys[i])
		if err := write(temporarys[i], file.Data); err != nil {
			return notWritten(file.Name, err)
		}
	}
	for i, file := range files {
		if err := publish(temporarys[i], file.Name); err != nil {
			for _, created := range files[:i] {
				_ = os.Remove(created.Name)
			}
			return notWritten(file.Name, err)
		}
	}
	return nil
}

// publish gives a temporary a name that nothing has yet.
func publish(temporary, name string) error {
	if os.Link(temporary, name) == nil {
		return nil
	}
	if Exists(name) {
		return &fs.PathError{Op: "create", Path: name, Err: syscall.EEXIST}
	}
	// Memory sticks and some network drives have no hard links.
	return os.Rename(temporary, name)
}

// Exists reports whether a name is taken, even by a link that leads nowhere.
func Exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// Replace writes a file whole or not at all, keeping its permissions.
func Replace(name string, data []byte) error {
	writing.RLock()
	defer writing.RUnlock()
	temporary := temporaryOf(name)
	defer os.Remove(temporary)
	err := write(temporary, data)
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

func temporaryOf(name string) string {
	return filepath.Join(filepath.Dir(name), "."+rand.Text()+".tmp")
}

func write(name string, data []byte) error {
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
	if renaming, ok := errors.AsType[*os.LinkError](err); ok {
		err = renaming.Err
	}
	return fmt.Errorf("%s was not written: %w", name, game.Cause(err))
}
