// Package archive packs and unpacks in memory: zip files, and compressed text.
package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// The limits of a zip file that is read.
const (
	MaxBytes    = 128 << 20
	maxUnpacked = 256 << 20
	maxFiles    = 20_000
	maxDepth    = 3
)

// Item is a file, by its slash-separated path.
type Item struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// IsZip goes by a file's name.
func IsZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// IsClutter reports whether a path is one that systems add to folders unasked.
func IsClutter(name string) bool {
	return slices.ContainsFunc(strings.Split(strings.ToLower(name), "/"), func(part string) bool {
		hidden := strings.HasPrefix(part, ".") && part != "." && part != ".."
		return hidden || slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, part)
	})
}

// Zip gives the same bytes for the same items.
func Zip(items []Item) ([]byte, error) {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for _, item := range items {
		header := &zip.FileHeader{Name: item.Name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		file, err := writer.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(item.Data); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return packed.Bytes(), err
}

// Unzip lists the files of a zip, and of the zips in it, as if each were a
// folder. A file that is not wanted is listed with no data, and one that cannot
// be read is a problem that stops no other.
func Unzip(packed Item, wanted func(name string) bool) ([]Item, []diag.Problem) {
	u := unpacker{wanted: wanted, bytesLeft: maxUnpacked, filesLeft: maxFiles}
	if err := u.unpack(packed, 1); err != nil {
		return nil, []diag.Problem{diag.FileError(packed.Name, "%v", err)}
	}
	return u.items, u.problems
}

var errTooMuch = fmt.Errorf("this zip file holds too much: the limit is %s files, or %s unpacked", diag.Number(maxFiles), diag.Size(maxUnpacked))

type unpacker struct {
	wanted    func(name string) bool
	bytesLeft uint64
	filesLeft int
	items     []Item
	problems  []diag.Problem
}

func (u *unpacker) unpack(packed Item, depth int) error {
	reader, err := zip.NewReader(bytes.NewReader(packed.Data), int64(len(packed.Data)))
	switch {
	case len(packed.Data) > MaxBytes:
		return fmt.Errorf("the file is too large: the limit is %s", diag.Size(MaxBytes))
	case depth > maxDepth:
		return fmt.Errorf("this zip file is inside too many others: the limit is %d", maxDepth-1)
	case err != nil && !errors.Is(err, zip.ErrInsecurePath):
		return errors.New("this zip file is damaged, or was cut short: download it again")
	}
	for _, file := range reader.File {
		// Some Windows tools write backslashes, and names in a local code page.
		inside := strings.ToValidUTF8(strings.ReplaceAll(file.Name, `\`, "/"), "\ufffd")
		if strings.HasSuffix(inside, "/") || IsClutter(inside) {
			continue
		}
		name := packed.Name + path.Clean("/"+inside)
		if err := u.take(name, file, depth); errors.Is(err, errTooMuch) {
			return err
		} else if err != nil {
			u.problems = append(u.problems, diag.FileError(name, "%v", err))
		}
	}
	return nil
}

func (u *unpacker) take(name string, file *zip.File, depth int) error {
	const encrypted = 1
	u.filesLeft--
	switch {
	case u.filesLeft < 0:
		return errTooMuch
	case !IsZip(name) && !u.wanted(name):
		u.items = append(u.items, Item{Name: name})
		return nil
	case file.UncompressedSize64 > u.bytesLeft:
		return errTooMuch
	case file.Flags&encrypted != 0:
		return errors.New("this file is locked with a password: unpack the zip file first")
	}
	u.bytesLeft -= file.UncompressedSize64
	data, err := read(file)
	if err != nil {
		return fmt.Errorf("this file cannot be unpacked: %w", err)
	}
	if IsZip(name) {
		return u.unpack(Item{name, data}, depth+1)
	}
	u.items = append(u.items, Item{name, data})
	return nil
}

func read(file *zip.File) ([]byte, error) {
	opened, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	return game.ReadAtMost(opened, int64(file.UncompressedSize64))
}
