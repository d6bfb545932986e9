package cli

import (
	"errors"
	"io/fs"
	"slices"

	"playproof/internal/app/disk"
	"playproof/internal/classroom/grade"
	"playproof/internal/classroom/progress"
	"playproof/internal/format/archive"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// handInsAt reads the files at the paths, and says which it could not.
func handInsAt(paths []string) ([]grade.HandIn, []diag.Problem) {
	var found collector
	for _, name := range paths {
		place, before := disk.File(name), len(found.handIns)
		found.add(place, false)
		isHandIn := func(each grade.HandIn) bool { return !each.InFolder || grade.IsHandIn(each.Name) }
		if isFolder(place) && !slices.ContainsFunc(found.handIns[before:], isHandIn) {
			found.fail(place, errors.New("there is no progress file in this folder"))
		}
	}
	return found.handIns, found.problems
}

func isFolder(place game.File) bool {
	info, err := fs.Stat(place.FS, place.Path)
	return err == nil && info.IsDir()
}

type collector struct {
	handIns  []grade.HandIn
	problems []diag.Problem
}

func (c *collector) add(place game.File, inFolder bool) {
	if isFolder(place) {
		c.addFolder(place)
		return
	}
	handIn := grade.HandIn{Item: archive.Item{Name: place.Name}, InFolder: inFolder}
	var err error
	switch {
	case archive.IsZip(place.Name):
		handIn.Data, err = place.Bytes(archive.MaxBytes)
	case !inFolder || grade.IsHandIn(place.Name):
		handIn.Data, err = place.Bytes(progress.MaxBytes)
	}
	if err != nil {
		c.fail(place, err)
		return
	}
	c.handIns = append(c.handIns, handIn)
}

func (c *collector) addFolder(folder game.File) {
	entries, err := fs.ReadDir(folder.FS, folder.Path)
	if err != nil {
		c.fail(folder, game.Cause(err))
	}
	for _, entry := range entries {
		switch place := folder.Within(entry.Name()); {
		case archive.IsClutter(entry.Name()):
		case !entry.IsDir() && isFolder(place):
			c.fail(place, errors.New("this is a link to a folder, which may lead in a circle: name it on the command line"))
		default:
			c.add(place, true)
		}
	}
}

func (c *collector) fail(place game.File, err error) {
	c.problems = append(c.problems, diag.FileError(place.Name, "%v", err))
}
