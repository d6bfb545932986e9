package walrus

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"playproof/campaigns"
	"playproof/internal/games/game"
	"playproof/internal/games/walrus/world"
	"playproof/internal/prove/referee"
)

// lessons gives each built-in level's par, and the blocks that it is there to teach.
var lessons = map[string]struct {
	par   int
	needs string
}{
	"01-wake-up-biscuit.tmx":         {7, ""},
	"02-this-way.tmx":                {11, "v"},
	"03-two-turns.tmx":               {17, ">^"},
	"04-round-the-world.tmx":         {13, "v"},
	"05-lucky-seven.tmx":             {14, "7"},
	"06-a-small-head.tmx":            {22, "42"},
	"07-fish-sums.tmx":               {22, "+"},
	"08-bigger-than-nine.tmx":        {14, "7*"},
	"09-first-come-first-served.tmx": {22, "+*"},
	"10-a-pile-of-pancakes.tmx":      {22, "+*"},
	"10-pancake-day.tmx":             {22, "+*"},
	"11-fair-shares.tmx":             {22, `\/`},
	"12-say-it-out-loud.tmx":         {22, "."},
	"13-seeing-double.tmx":           {16, ":*"},
	"14-first-words.tmx":             {25, `H",`},
	"15-hop.tmx":                     {15, "#"},
	"16-the-long-jump.tmx":           {13, "j4"},
	"17-make-up-your-mind.tmx":       {17, "|!"},
	"18-a-useful-mistake.tmx":        {17, "/v"},
	"19-three-two-one.tmx":           {45, "-^_"},
	"20-supper-time.tmx":             {51, `"s`},
}

func loadCleanly(t *testing.T, files fs.FS, name string) *drawnLevel {
	t.Helper()
	level, problems := Game{}.Load(game.File{FS: files, Path: name, Name: name})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return level[0].(playable).drawnLevel
}

func eachBuiltIn(t *testing.T, test func(t *testing.T, name string, level *drawnLevel)) {
	folder, _ := fs.Sub(campaigns.Files, "walrus")
	names, _ := fs.Glob(folder, "*.tmx")
	if len(names) != len(lessons) {
		t.Fatalf("%d levels, but %d lessons", len(names), len(lessons))
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) { test(t, name, loadCleanly(t, folder, name)) })
	}
}

func proofOf(t *testing.T, level *drawnLevel, facts ...string) game.Report {
	return referee.Prove(t.Context(), newPlayable(level), game.Request{Budget: game.Budget{Memory: game.DefaultMemory, Jobs: 1}, Facts: facts})
}

func TestBuiltInsHaveTheirParsAndAreSmallEnoughForHints(t *testing.T) {
	const mostStates = 200_000
	eachBuiltIn(t, func(t *testing.T, name string, level *drawnLevel) {
		// Looking for dead ends lists every position that a player can reach.
		report := proofOf(t, level, game.HasDeadEnds)
		if !report.Optimal || report.Cost != lessons[name].par || report.DeadEnds == nil || report.States > mostStates {
			t.Errorf("got %+v, want par %d", report, lessons[name].par)
		}
		if notes := level.Scene().(Scene).Notes; len(notes) > 0 {
			t.Error(notes)
		}
	})
}

func TestNoBuiltInIsWonByWaiting(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, _ string, level *drawnLevel) {
		level.Girl = world.Nowhere
		if report := proofOf(t, level); report.Verdict != game.Unwinnable {
			t.Errorf("the walrus alone gives %+v", report)
		}
	})
}

func TestNoBuiltInIsWonWithoutTheBlocksThatItTeaches(t *testing.T) {
	const plain = '&'
	eachBuiltIn(t, func(t *testing.T, name string, level *drawnLevel) {
		for _, char := range []byte(lessons[name].needs) {
			without := *level.Level
			without.Locked = []byte(strings.ReplaceAll(string(level.Locked), string(char), string(plain)))
			without.Movable = slices.Clone(level.Movable)
			for i, b := range without.Movable {
				if b.Char == char {
					without.Movable[i].Char = plain
				}
			}
			if report := proofOf(t, &drawnLevel{Level: &without}); report.Verdict != game.Unwinnable {
				t.Errorf("without %c: %+v", char, report)
			}
		}
	})
}

func TestBuiltInsAreTheSameOnceTiledHasSavedThem(t *testing.T) {
	if _, err := exec.LookPath("tiled"); err != nil && os.Getenv("CI") == "" {
		t.Skip("tiled is not on the path")
	}
	folder := t.TempDir()
	if err := os.CopyFS(folder, campaigns.Files); err != nil {
		t.Fatal(err)
	}
	eachBuiltIn(t, func(t *testing.T, name string, level *drawnLevel) {
		for format, saved := range map[string]string{"tmx": "saved.tmx", "json": "saved.tmj"} {
			saved = "walrus/" + name + "." + saved
			export := exec.CommandContext(t.Context(), "tiled", "--export-map", format, filepath.Join("walrus", name), saved)
			export.Dir, export.Env = folder, append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME="+folder)
			if output, err := export.CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, output)
			}
			again := loadCleanly(t, os.DirFS(folder), saved)
			if report := proofOf(t, again); again.Info() != level.Info() || !report.Optimal || report.Cost != lessons[name].par {
				t.Errorf("as %s it is %+v, and gives %+v", format, again.Info(), report)
			}
			if notes := again.Scene().(Scene).Notes; len(notes) > 0 {
				t.Error(notes)
			}
		}
	})
}
