package game

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"testing/fstest"

	"playproof/internal/format/diag"
)

// File is a place in a file system: on disk, built in, or in the page's memory.
type File struct {
	FS fs.FS
	// Path is the file's path in FS.
	Path string
	// Name is what messages call the file: its path as the user gave it.
	Name string
}

// Memory is a file with the given contents and no neighbours.
func Memory(name string, data []byte) File {
	return File{FS: fstest.MapFS{name: {Data: data}}, Path: name, Name: name}
}

// Base is the file's name without its folders.
func (f File) Base() string { return path.Base(f.Path) }

// Within is the file at a slash-separated path from this folder.
func (f File) Within(relative string) File {
	return File{FS: f.FS, Path: path.Join(f.Path, relative), Name: filepath.Join(f.Name, filepath.FromSlash(relative))}
}

// Beside is the file at a slash-separated path from this file's folder.
func (f File) Beside(relative string) File { return f.Within("..").Within(relative) }

// Exists reports whether there is anything at this place.
func (f File) Exists() bool {
	_, err := fs.Stat(f.FS, f.Path)
	return err == nil
}

// Bytes reads an ordinary file of at most limit bytes. A device or pipe is
// refused unopened, since reading one may never end. The error names no file.
func (f File) Bytes(limit int64) ([]byte, error) {
	info, err := fs.Stat(f.FS, f.Path)
	switch {
	case err != nil:
		return nil, Cause(err)
	case info.IsDir():
		return nil, errors.New("this is a folder, not a file")
	case !info.Mode().IsRegular():
		return nil, errors.New("this is a device or a pipe, not an ordinary file")
	case info.Size() > limit:
		return nil, tooLarge(limit)
	}
	opened, err := f.FS.Open(f.Path)
	if err != nil {
		return nil, Cause(err)
	}
	defer opened.Close()
	return ReadAtMost(opened, limit)
}

// Source reads a text file of at most limit bytes. It is nil if that fails.
func (f File) Source(limit int64) (*diag.Source, []diag.Problem) {
	data, err := f.Bytes(limit)
	if err != nil {
		return nil, []diag.Problem{diag.FileError(f.Name, "%v", err)}
	}
	return diag.Decode(f.Name, data)
}

// ReadAtMost reads to the end, or fails as soon as that is past limit bytes.
func ReadAtMost(reader io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(reader, limit+1))
	if int64(len(data)) > limit {
		return nil, tooLarge(limit)
	}
	return data, Cause(err)
}

func tooLarge(limit int64) error {
	return fmt.Errorf("the file is too large: the limit is %s", diag.Size(limit))
}

// Cause strips the operation and path from a file system's error, for messages
// that name the file as the user knows it.
func Cause(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return ErrNoSuchFile
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}

// ErrNoSuchFile is the Cause of a file that does not exist.
var ErrNoSuchFile = errors.New("no such file or folder")
