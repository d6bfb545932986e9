package catalog

import (
	"bytes"
	"embed"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// recorder keeps a copy of each file that is read through it.
type recorder struct {
	fs.FS
	contents map[string][]byte
	paths    []string
}

// Stat implements fs.StatFS, so that looking at a file does not open it.
func (r *recorder) Stat(name string) (fs.FileInfo, error) { return fs.Stat(r.FS, name) }

// ReadDir implements fs.ReadDirFS.
func (r *recorder) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(r.FS, name) }

// Open implements fs.FS.
func (r *recorder) Open(name string) (fs.File, error) {
	file, err := r.FS.Open(name)
	if err != nil {
		return nil, err
	}
	return &recording{File: file, keep: func(data []byte) {
		r.contents[name] = data
		if !slices.Contains(r.paths, name) {
			r.paths = append(r.paths, name)
		}
	}}, nil
}

type recording struct {
	fs.File
	read bytes.Buffer
	keep func(data []byte)
}

func (r *recording) Read(into []byte) (int, error) {
	count, err := r.File.Read(into)
	r.read.Write(into[:count])
	if errors.Is(err, io.EOF) {
		r.keep(append([]byte{}, r.read.Bytes()...))
	}
	return count, err
}

// adopt takes the recorded files, cutting off the folders that they all share.
// Built-in levels share none with those on disk, and so have a folder of their own.
func (c *Catalog) adopt(contents map[string][]byte) {
	isBuiltIn := func(entry *Entry) bool {
		_, embedded := entry.Ref.FS.(embed.FS)
		return embedded
	}
	var paths []string
	for _, entry := range slices.DeleteFunc(c.Entries(), isBuiltIn) {
		paths = append(paths, entry.Files...)
	}
	shared := SharedFolder(paths)
	c.Files = map[string][]byte{}
	for _, entry := range c.Entries() {
		for i, name := range entry.Files {
			entry.Files[i] = strings.TrimPrefix(name, shared)
			if isBuiltIn(entry) {
				entry.Files[i] = "built-in/" + name
			}
			if data, read := contents[name]; read {
				c.Files[entry.Files[i]] = data
			}
		}
	}
}

// SharedFolder is the deepest that holds all the paths. It is "" or ends in a slash.
func SharedFolder(paths []string) string {
	if len(paths) == 0 {
		return ""
	}
	shared, _ := path.Split(paths[0])
	for _, name := range paths {
		for !strings.HasPrefix(name, shared) {
			shared, _ = path.Split(strings.TrimSuffix(shared, "/"))
		}
	}
	return shared
}
