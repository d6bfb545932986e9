package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"playproof/internal/app/disk"
	"playproof/internal/author/check"
	"playproof/internal/content/lookup"
	"playproof/internal/games/game"
)

// ErrUnsaved refuses a solution that would stand beside no level.
var ErrUnsaved = errors.New("the level is not on disk, so save it first")

// solutionOf is the path at which the solution of a level that may be written is saved.
// A link there could lead anywhere, so it is refused.
func solutionOf(level lookup.Ref) (string, error) {
	if !level.Exists() {
		return "", ErrUnsaved
	}
	name := pathOf(check.SolutionFile(level))
	info, err := os.Lstat(name)
	if err == nil && info.Mode()&fs.ModeSymlink != 0 {
		return "", ErrOutside
	}
	return name, nil
}

// renumberSolutions keeps each solution with its level, once a file of many has been saved.
// One that would be left on another level is set aside. It says what it did.
func renumberSolutions(file lookup.Ref, former []int) (notes []string) {
	nameOf := func(number int) string {
		file.Number = number
		return pathOf(check.SolutionFile(file))
	}
	rename := func(from, to, note string) {
		if err := os.Rename(from, to); err != nil {
			note = fmt.Sprintf("%s could not be renamed %s: %v.", filepath.Base(from), filepath.Base(to), errors.Unwrap(err))
		}
		if note != "" {
			notes = append(notes, note)
		}
	}
	// Solutions may change places, so all make way before any takes its new name.
	moving := make([]string, len(former))
	for i, was := range former {
		if was != 0 && was != i+1 && disk.Exists(nameOf(was)) {
			moving[i] = backupName(nameOf(was))
			rename(nameOf(was), moving[i], "")
		}
	}
	for i, was := range former {
		name := nameOf(i + 1)
		// A level that a comment hid for a while finds its solution still there.
		if was != i+1 && disk.Exists(name) && (moving[i] != "" || !isSolved(file, i+1)) {
			aside := backupName(name)
			rename(name, aside, fmt.Sprintf("%s is of a level that has gone, and is kept as %s.", filepath.Base(name), filepath.Base(aside)))
		}
		if moving[i] != "" && !disk.Exists(name) {
			rename(moving[i], name, fmt.Sprintf("Level %d is now level %d, and its solution has moved with it.", was, i+1))
		}
	}
	return notes
}

// isSolved reports whether a level's solution wins it, or cannot be tried for an error in the file.
func isSolved(file lookup.Ref, number int) bool {
	file.Number = number
	level, _ := file.Load()
	solution, _ := check.ReadSolution(file)
	if level == nil || solution == nil {
		return true
	}
	outcome, _ := level.Replay(solution.Text)
	return outcome.Status == game.Won
}
