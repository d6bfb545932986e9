package check_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"playproof/internal/app/disk"
	"playproof/internal/author/check"
	"playproof/internal/content/campaign"
	"playproof/internal/content/lookup"
	"playproof/internal/games"
	"playproof/internal/games/game"
)

const threeLevels = `OBJECTS
Background .
green
Wall #
grey
Player P
yellow
Crate *
brown
Lamp L
red
Target O
white
LEGEND
SOUNDS
COLLISIONLAYERS
Background
Target
Player, Wall, Crate, Lamp
RULES
(@mechanic push)
[ > Player | Crate ] -> [ > Player | > Crate ]
(@mechanic spin)
[ > Player | Lamp ] -> [ Player | Lamp Target ]
[ Lamp Target ] -> [ Player Target ] again
[ Wall Target ] -> [ Lamp Target ] again
[ Player Target | Player ] -> [ Wall Target | Player ] again
WINCONDITIONS
some Player on Target
LEVELS
(@teaches push)
P*O.

(@teaches push)
(@par 2)
P*O.
#...

LP..O
`

// counted counts the proofs that are made, since each ends in a Keep.
type counted struct {
	check.Memory
	proofs int
}

func (c *counted) Keep(key check.Key, report []byte, final bool) {
	c.proofs++
	c.Memory.Keep(key, report, final)
}

// desk is an author's folder, flags and program, with a cache on disk.
type desk struct {
	*testing.T
	files          fstest.MapFS
	options        check.Options
	program, cache string
}

func newDesk(t *testing.T) *desk {
	d := &desk{T: t, files: fstest.MapFS{}, program: filepath.Join(t.TempDir(), "playproof"), cache: t.TempDir()}
	d.options = check.Options{Games: games.All(), Timeout: time.Minute, Budget: game.Budget{Memory: 1 << 28, Jobs: 1}}
	d.write("game.txt", threeLevels)
	for _, name := range []string{"carrier", "walrus"} {
		kind, _ := d.options.Games.Named(name)
		for file, data := range kind.Starter("first" + kind.About().Endings[0]) {
			d.write(file, string(data))
		}
	}
	d.build("one build")
	return d
}

func (d *desk) write(name, text string) { d.files[name] = &fstest.MapFile{Data: []byte(text)} }

func (d *desk) change(name, old, replacement string) {
	text := string(d.files[name].Data)
	if !strings.Contains(text, old) {
		d.Fatalf("%s has no %q", name, old)
	}
	d.write(name, strings.Replace(text, old, replacement, 1))
}

func (d *desk) build(program string) {
	if err := os.WriteFile(d.program, []byte(strings.Repeat(" ", 1<<17)+program), 0o600); err != nil {
		d.Fatal(err)
	}
}

func (d *desk) resultsWith(memory check.Memory) string {
	options := d.options
	options.Memory = memory
	found, _ := campaign.Find(options.Games, []game.File{{FS: d.files, Path: ".", Name: "."}})
	var all []any
	for ref := range lookup.InTurn(campaign.Levels(found)) {
		result := check.Level(d.Context(), ref, options)
		all = append(all, result.Label(), result.Line, result.Report, result.Faults, result.Verified)
	}
	text, _ := json.MarshalIndent(all, "", " ")
	return string(text)
}

// check demands what a fresh check says, and returns the number of proofs that it took.
func (d *desk) check() (proofs int) {
	d.Helper()
	memory := &counted{Memory: disk.ProofsOf(d.program, d.cache)}
	if got, want := d.resultsWith(memory), d.resultsWith(nil); got != want {
		d.Fatalf("with the cache:\n%s\nafresh:\n%s", got, want)
	}
	return memory.proofs
}

func TestNoChangeBringsBackAStaleResult(t *testing.T) {
	const all, ofGame = 5, 3
	d := newDesk(t)
	for _, step := range []struct {
		name   string
		change func()
		proofs int
	}{
		{"the first check", func() {}, all},
		{"nothing", func() {}, 0},
		{"a cell", func() { d.change("game.txt", "#...", "##..") }, 1},
		{"a row, which moves the later levels", func() { d.change("game.txt", "P*O.\n", "P*O.\n....\n") }, 1},
		{"a new level before the others", func() { d.change("game.txt", "LEVELS\n", "LEVELS\nP.O\n\n") }, 1},
		{"that level gone again", func() { d.change("game.txt", "P.O\n\n", "") }, 0},
		{"a claim", func() { d.change("game.txt", "(@teaches push)", "(@teaches spin)") }, 1},
		{"a claim of par", func() { d.change("game.txt", "(@par 2)", "(@par 3)") }, 1},
		{"a rule", func() { d.change("game.txt", "> Player | > Crate", "> Player | ") }, ofGame},
		{"which rules a mechanic has, which no hash covers", func() { d.change("game.txt", "(@mechanic spin)", "(@mechanic spin)\n") }, ofGame},
		{"the author's solution", func() { d.write("game.txt#3.solution", "lr") }, 1},
		{"a design rule", func() { d.write("game.rules", "Level:\n    Par\n        (> 2)\n") }, ofGame},
		{"its bound, which needs no other proof", func() { d.change("game.rules", "2", "9") }, 0},
		{"a design rule on a mechanic", func() { d.write("game.txt#3.rules", "Level:\n    Needs Push\n        (= True)\n") }, 1},
		{"a comment, which moves lines", func() { d.write("first.carrier.yaml", "# new\n"+string(d.files["first.carrier.yaml"].Data)) }, 1},
		{"a file that a level reads", func() { d.change("funge.tsx", "<tileset ", "<tileset  ") }, 1},
		{"--dead-ends", func() { d.options.DeadEnds = true }, all},
		{"--verify, which is never remembered", func() { d.options.Verify = true }, 0},
		{"--timeout", func() { d.options.Verify, d.options.Timeout = false, time.Hour }, all},
		{"--memory", func() { d.options.Budget.Memory /= 2 }, all},
		{"--jobs", func() { d.options.Budget.Jobs = 2 }, all},
		{"the program", func() { d.build("another build") }, all},
	} {
		step.change()
		if proofs := d.check(); proofs != step.proofs {
			t.Errorf("after %s, %d levels were proved, not %d", step.name, proofs, step.proofs)
		}
	}
}

func TestAProblemMovesWithItsLevel(t *testing.T) {
	d := newDesk(t)
	d.change("game.txt", "LP..O", "LP#.O")
	d.check()
	d.change("game.txt", "P*O.\n", "P*O.\n....\n")
	if proofs, said := d.check(), d.resultsWith(nil); proofs != 1 || !strings.Contains(said, "round for ever") {
		t.Errorf("%d proofs gave\n%s", proofs, said)
	}
}

func TestWhatIsUnknownIsNotRemembered(t *testing.T) {
	d := newDesk(t)
	d.options.Timeout = time.Nanosecond
	for range 2 {
		memory := &counted{Memory: disk.ProofsOf(d.program, d.cache)}
		if said := d.resultsWith(memory); memory.proofs < strings.Count(said, `"verdict": "unknown"`) || memory.proofs == 0 {
			t.Fatalf("only %d proofs gave\n%s", memory.proofs, said)
		}
	}
}

func TestADamagedCacheIsOnlyASlowOne(t *testing.T) {
	d := newDesk(t)
	all := d.check()
	for name, damage := range map[string]func(data []byte) []byte{
		"emptied":   func([]byte) []byte { return nil },
		"cut short": func(data []byte) []byte { return data[:len(data)/2] },
		"reversed":  func(data []byte) []byte { slices.Reverse(data); return data },
		"made to lie": func(data []byte) []byte {
			return []byte(strings.Replace(string(data), `"verdict":"winnable"`, `"verdict":"unwinnable"`, 1))
		},
	} {
		_ = filepath.WalkDir(d.cache, func(path string, _ fs.DirEntry, _ error) error {
			if data, err := os.ReadFile(path); err == nil {
				return os.WriteFile(path, damage(data), 0o600)
			}
			return nil
		})
		if first, second := d.check(), d.check(); first != all || second != 0 {
			t.Errorf("with its files %s, the checks took %d and %d proofs", name, first, second)
		}
	}
	d.cache = d.program // no folder at all
	if proofs := d.check(); proofs != all {
		t.Errorf("with no cache, %d proofs", proofs)
	}
}

// forger gives back wins that do not win.
type forger struct{ check.ForSession }

func (f *forger) Recall(key check.Key) []byte {
	return []byte(strings.Replace(string(f.ForSession.Recall(key)), `"cost":`, `"cost":1`, 1))
}

func TestARememberedWinIsReplayed(t *testing.T) {
	d, memory := newDesk(t), &forger{}
	if first, second := d.resultsWith(memory), d.resultsWith(memory); first != second {
		t.Errorf("a forged cost was believed:\n%s", second)
	}
}
