package mend_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"playproof/internal/author/check"
	"playproof/internal/author/mend"
	"playproof/internal/content/lookup"
	"playproof/internal/games"
	"playproof/internal/games/game"
)

const (
	legend   = "legend: {L: launcher right, S: spawner blue square, G: goal blue square}\n"
	shortcut = `# Week 3
map: |
  L.S.G.
  ...H..
legend: {L: launcher right, S: "spawner orange triangle, green triangle", G: goal orange triangle, H: goal green triangle}
limit: 5
teaches: [split]
`
	crates = `OBJECTS
Background .
green
Target o
red
Wall #
grey
Player p
blue
Crate c
orange
LEGEND
SOUNDS
COLLISIONLAYERS
Background
Target
Player, Wall, Crate
RULES
[ > Player | Crate ] -> [ > Player | > Crate ]
WINCONDITIONS
all Target on Crate
LEVELS
`
)

func optionsWith(budget game.Budget) check.Options {
	budget.Memory = game.DefaultMemory
	return check.Options{Games: games.All(), Budget: budget}
}

// levelIn takes names and texts in turn, the level's first.
func levelIn(files ...string) lookup.Ref {
	folder := fstest.MapFS{}
	for file := range slices.Chunk(files, 2) {
		folder[file[0]] = &fstest.MapFile{Data: []byte(file[1])}
	}
	return games.All().Resolve(game.File{FS: folder, Path: files[0], Name: files[0]})
}

func wordsOf(result mend.Result) string {
	var edits []string
	for _, edit := range result.Edits {
		edits = append(edits, edit.Text)
	}
	return string(result.Outcome) + ": " + strings.Join(edits, "; ")
}

func TestTheMendIsTheLeastThatPassesOnAnyNumberOfCores(t *testing.T) {
	for name, test := range map[string]struct {
		level lookup.Ref
		edits int
		want  string
	}{
		"a sound level":       {levelIn("a.carrier.yaml", "map: LS.G\n"+legend), 2, "sound: "},
		"a shortcut":          {levelIn("a.carrier.yaml", shortcut), 2, "mended: add a wall at 1,1"},
		"two walls":           {levelIn("a.carrier.yaml", "map: LS##G\n"+legend), 2, "mended: remove the wall at 2,0; remove the wall at 3,0"},
		"too few edits":       {levelIn("a.carrier.yaml", "map: LS##G\n"+legend), 1, "impossible: "},
		"the map, not limit":  {levelIn("a.carrier.yaml", "map: |\n  LS.\n  ..G\nlimit: 0\n"+legend), 2, "mended: add a fixed arrow down at 2,0"},
		"scenery, not things": {levelIn("a.txt", crates+"pc.#.o"), 2, `mended: change the "#" at 3,0 to "."`},
		"a design rule":       {levelIn("a.txt", crates+"pco..", "a.rules", "Level:\n  (Par < 1)"), 1, "impossible: "},
		"the highest par":     {levelIn("a.txt", crates+"....co\n\np"), 1, `mended: change the "." at 0,0 to "p"`},
	} {
		var first mend.Result
		for _, jobs := range []int{1, 3} {
			options := optionsWith(game.Budget{Jobs: jobs})
			result, err := mend.Level(t.Context(), test.level, options, test.edits)
			switch {
			case err != nil || wordsOf(result) != test.want:
				t.Errorf("%s: got %q, %v", name, wordsOf(result), err)
			case result.Outcome == mend.Mended && check.Level(t.Context(), test.level.WithText(result.Text), options).Standing() != check.Passed:
				t.Errorf("%s: check fails on\n%s", name, result.Text)
			case jobs > 1 && (result.Tried != first.Tried || result.Text != first.Text):
				t.Errorf("%s: %d jobs try %d levels, and one tries %d", name, jobs, result.Tried, first.Tried)
			}
			first = result
		}
	}
}

func TestABudgetThatRunsOutProvesNothing(t *testing.T) {
	result, err := mend.Level(t.Context(), levelIn("a.carrier.yaml", "map: LS###G\n"+legend), optionsWith(game.Budget{States: 2000}), 2)
	if err != nil || result.Outcome != mend.Unknown || result.Stop != game.OutOfStates {
		t.Errorf("got %s, stopped by %q, %v", result.Outcome, result.Stop, err)
	}
}

// The budget is far too small to prove every edit of this room.
func TestWhatLooksOutOfPlaceIsTriedFirst(t *testing.T) {
	const room = `#############
#...........#
#..c..o.....#
#...........#
#.p....c..o.#
#...........#
#...........#
#############`
	level := levelIn("a.txt", crates+strings.Replace(room, "#############", "o############", 1)+"\n\n"+room)
	result, err := mend.Level(t.Context(), level, optionsWith(game.Budget{States: 300_000}), 1)
	if want := `mended: change the "o" at 0,0 to "#"`; err != nil || wordsOf(result) != want {
		t.Errorf("got %q, %v", wordsOf(result), err)
	}
}
