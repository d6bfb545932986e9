package lookup

import (
	"io/fs"
	"iter"
	"slices"
	"strconv"
	"sync/atomic"
	"testing/fstest"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// Ref names a level: its file, that file's game, and its place in the file.
type Ref struct {
	game.File
	// Game is nil if the file's name is no level's.
	Game game.Game
	// Number counts a file's levels from 1. If it is 0 none was named, and the
	// level is the first.
	Number int

	// fault says why there is no Game.
	fault error
	// namesZero tells FILE#0, which is out of range, from FILE.
	namesZero bool
	// shared, if it is set and holds anything, spares Load from reading the file.
	shared *atomic.Pointer[loadedFile]
}

type loadedFile struct {
	levels   []game.Level
	problems []diag.Problem
}

// Fault says why the name is no level's, or is nil.
func (r Ref) Fault() error { return r.fault }

// Suffix is what follows the file's name in the level's: "#3", or "".
func (r Ref) Suffix() string {
	if r.Number == 0 && !r.namesZero {
		return ""
	}
	return "#" + strconv.Itoa(r.Number)
}

// Label is what messages and JSON call the level.
func (r Ref) Label() string { return r.Name + r.Suffix() }

// Load reads the level, which is nil if there is any error.
func (r Ref) Load() (game.Level, []diag.Problem) {
	if r.shared == nil {
		return r.Pick(r.LoadFile())
	}
	file := r.shared.Load()
	if file == nil {
		file = &loadedFile{}
		file.levels, file.problems = r.LoadFile()
		r.shared.Store(file)
	}
	return r.Pick(file.levels, slices.Clip(file.problems))
}

// InTurn yields levels in order. Those that follow each other in one file share one reading
// of it, which is let go when the next file comes.
func InTurn(refs []Ref) iter.Seq[Ref] {
	return func(yield func(Ref) bool) {
		var shared *atomic.Pointer[loadedFile]
		for i, ref := range refs {
			if shared == nil {
				shared = &atomic.Pointer[loadedFile]{}
			}
			ref.shared = shared
			goesOn := yield(ref)
			if !goesOn || i+1 == len(refs) || refs[i+1].Path != ref.Path || refs[i+1].Name != ref.Name {
				shared.Store(nil)
				shared = nil
			}
			if !goesOn {
				return
			}
		}
	}
}

// LoadFile reads all the levels of the file.
func (r Ref) LoadFile() ([]game.Level, []diag.Problem) {
	if r.Game == nil {
		return nil, []diag.Problem{diag.FileError(r.Name, "%v", r.fault)}
	}
	return r.Game.Load(r.File)
}

// Pick chooses the level from what LoadFile gave.
func (r Ref) Pick(levels []game.Level, problems []diag.Problem) (game.Level, []diag.Problem) {
	if len(levels) == 0 {
		return nil, problems
	}
	if r.Number > len(levels) || r.namesZero {
		outOfRange := diag.FileError(r.Name, "there is no level %d: this file's levels are numbered from 1 to %d", r.Number, len(levels))
		return nil, append(slices.Clip(problems), outOfRange)
	}
	return levels[max(r.Number, 1)-1], problems
}

// Each lists the levels that the name stands for: all of a Collection's file,
// unless one was named or the file is invalid.
func (r Ref) Each() []Ref {
	if _, holdsMany := r.Game.(game.Collection); !holdsMany || r.Suffix() != "" {
		return []Ref{r}
	}
	levels, _ := r.LoadFile()
	refs := slices.Repeat([]Ref{r}, max(len(levels), 1))
	for i := range levels {
		refs[i].Number = i + 1
	}
	return refs
}

// WithText is the level as it would be if its file held another text. The files
// beside it stay as they are.
func (r Ref) WithText(text string) Ref {
	r.FS, r.shared = overlay{fstest.MapFS{r.Path: {Data: []byte(text)}}, r.FS}, nil
	return r
}

// overlay shows some files in place of those of another file system.
type overlay struct {
	changed fstest.MapFS
	rest    fs.FS
}

// Open implements fs.FS.
func (o overlay) Open(name string) (fs.File, error) {
	if o.changed[name] != nil {
		return o.changed.Open(name)
	}
	return o.rest.Open(name)
}
