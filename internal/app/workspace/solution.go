package workspace

import (
	"errors"
	"io/fs"
	"os"

	"playproof/internal/author/check"
	"playproof/internal/content/lookup"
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
