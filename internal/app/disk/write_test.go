package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestFilesAreCreatedAllOrNone(t *testing.T) {
	folder := t.TempDir()
	file := func(name string) NewFile { return NewFile{filepath.Join(folder, name), []byte("new")} }
	if err := Create(file("taken").Name, []byte("old")); err != nil {
		t.Fatal(err)
	}
	if err := CreateAll(file("first"), file("taken")); !errors.Is(err, fs.ErrExist) {
		t.Errorf("a name that is taken gives %v", err)
	}
	if err := CreateAll(file("first"), file("taken/second")); err == nil {
		t.Error("a file that cannot be written gives no error")
	}
	left, _ := os.ReadDir(folder)
	if old, _ := os.ReadFile(file("taken").Name); len(left) != 1 || string(old) != "old" {
		t.Errorf("the folder holds %v, and the old file %q", left, old)
	}
}
