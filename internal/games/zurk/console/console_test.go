package console

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"playproof/internal/games/game"
	"playproof/internal/games/zurk"
	"playproof/internal/games/zurk/play"
)

func load(t testing.TB, text []byte) *play.Adventure {
	t.Helper()
	level, problems := zurk.Load(game.Memory("test.wdl", text))
	if level == nil {
		t.Fatal(problems)
	}
	return level.Adventure
}

func readFile(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// keyedIn makes a console on which the lines will be typed.
func keyedIn(adventure *play.Adventure, out, err io.Writer, lines ...string) *Console {
	return &Console{Adventure: adventure, Out: out, Err: err, ReadLine: func() (line string, _ error) {
		if len(lines) == 0 {
			return "", io.EOF
		}
		line, lines = lines[0], lines[1:]
		fmt.Fprintln(out, play.Prompt+line)
		return line, nil
	}}
}

// marked writes "! " before each write, to tell standard error apart.
type marked struct{ io.Writer }

func (m marked) Write(text []byte) (int, error) { return m.Writer.Write(append([]byte("! "), text...)) }

// Each file in testdata/rules holds a world and what playing it shows, less empty
// lines, and then how the game stands.
func TestRules(t *testing.T) {
	names, _ := filepath.Glob("testdata/rules/*.txtar")
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			files := txtar.Parse(readFile(t, name)).Files
			adventure := load(t, files[0].Data)
			for _, want := range files[1:] {
				var shown strings.Builder
				player, err := keyedIn(adventure, &shown, marked{&shown}, play.Split(string(want.Data))...).Run()
				if err != nil {
					t.Fatal(err)
				}
				standing := []string{"running", "refused", "won", "ended", "failed"}[player.Result()]
				if got := strings.ReplaceAll(shown.String(), "\n\n", "\n"); strings.TrimSpace(got) != strings.TrimSpace(string(want.Data)) || standing != want.Name {
					t.Errorf("got\n-- %s --\n%s\nwant\n-- %s --\n%s", standing, got, want.Name, want.Data)
				}
			}
		})
	}
}

func TestATraceReplaysThoughTheWorldPrintsPrompts(t *testing.T) {
	adventure := load(t, []byte(`Room(r) { Description = "zurk> wave\nzurk> wave"; } Action(wave, 0) { cond { default { win; } } }`))
	var trace strings.Builder
	session := keyedIn(adventure, io.Discard, io.Discard, "look", "zurk> start again", "")
	session.Trace = &trace
	if _, err := session.Run(); err != nil {
		t.Fatal(err)
	}
	if got := play.Split(trace.String()); !slices.Equal(got, []string{"restart"}) {
		t.Errorf("the trace %q holds the commands %q", trace.String(), got)
	}
}

func TestATraceWithNoCommandReplaysNothing(t *testing.T) {
	adventure := load(t, []byte(`Room(r) { Description = "Wave"; } Action(wave, 0) { cond { default { win; } } }`))
	var trace strings.Builder
	session := keyedIn(adventure, io.Discard, io.Discard)
	session.Trace = &trace
	if _, err := session.Run(); err != nil {
		t.Fatal(err)
	}
	if player, steps := adventure.Replay(trace.String()); player.Over() || steps != 0 {
		t.Errorf("the trace %q replays %d steps", trace.String(), steps)
	}
}

// fillingDisk takes the given writes, and then fails.
type fillingDisk struct{ writes int }

func (d *fillingDisk) Write(text []byte) (int, error) {
	d.writes--
	if d.writes < 0 {
		return 0, errors.New("no space left")
	}
	return len(text), nil
}

func TestAFailingTraceStopsPlayOnlyBeforeItStarts(t *testing.T) {
	adventure := load(t, readFile(t, "testdata/saves/cellar.wdl"))
	var out, warnings strings.Builder
	session := keyedIn(adventure, &out, &warnings, "get key", "down")
	session.Trace = &fillingDisk{}
	if _, err := session.Run(); err == nil || out.Len() > 0 {
		t.Errorf("play started with %q, and the error is %v", out.String(), err)
	}
	session.Trace = &fillingDisk{writes: 1}
	player, err := session.Run()
	if err != nil || player.Room().Name != "cellar" || warnings.String() != "The game goes on, but the trace cannot be written: no space left.\n" {
		t.Errorf("the error is %v, and the warnings are %q", err, warnings.String())
	}
}

func TestWrapBreaksBetweenWords(t *testing.T) {
	if got, want := wrap("één twee drie\nunbreakable x", 9), "één twee \ndrie\nunbreakable \nx"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
