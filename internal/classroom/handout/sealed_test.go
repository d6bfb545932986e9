package handout_test

import (
	"encoding/json"
	"strings"
	"testing"
	"testing/fstest"

	"playproof/internal/author/check"
	"playproof/internal/classroom/assignment"
	"playproof/internal/classroom/grade"
	"playproof/internal/classroom/handout"
	"playproof/internal/classroom/progress"
	"playproof/internal/classroom/roster"
	"playproof/internal/content/campaign"
	"playproof/internal/content/catalog"
	"playproof/internal/content/lookup"
	"playproof/internal/format/archive"
	"playproof/internal/games"
	"playproof/internal/games/game"
)

const walk = `OBJECTS
Background
black
Player
blue
Target
red
LEGEND
. = Background
P = Player
O = Target
SOUNDS
COLLISIONLAYERS
Background
Target
Player
RULES
WINCONDITIONS
All Target on Player
LEVELS
(@solution rrr
   rrrr)
P......O

(@title Bye
 @ending)
P..
`

// Each game's starter is set as a test, with a game whose file holds a solution and an ending.
func TestATestOfEveryGameHoldsNoSolutionAndIsMarked(t *testing.T) {
	files := fstest.MapFS{"w/walk.txt": {Data: []byte(walk)}, "w/push.sok": {Data: []byte("########\r\n#@   $.#\r\n########\r\nSolution\r\nrrrR\r\n")}}
	for _, kind := range games.All() {
		for name, data := range kind.Starter(lookup.Starter(kind).Path) {
			files["w/"+name] = &fstest.MapFile{Data: data}
		}
	}
	found, _ := campaign.Find(games.All(), []game.File{{FS: files, Path: "w"}})
	levels, played := catalog.Build(games.All(), catalog.Exported, found), progress.File{Format: 1, Player: "Ada"}
	for _, entry := range levels.Entries() {
		entry.Finding = catalog.FindingOf(check.Level(t.Context(), entry.Ref, check.Options{Games: games.All()}))
		if !entry.Ending {
			played.Levels = append(played.Levels, progress.Record{Hash: entry.Hash, Solution: &entry.Finding.Solution, Cost: entry.Finding.Cost})
		}
	}
	record := assignment.New()
	if _, err := record.Add(games.All(), levels, assignment.Terms{Test: true, Roster: []roster.Pupil{{Name: "Ada"}}, Each: assignment.All}); err != nil {
		t.Fatal(err)
	}
	work, err := handout.ForPupils(games.All(), record)
	if err != nil || len(work.Contents.Class[0].Hand) != len(played.Levels)+1 {
		t.Fatalf("Ada has %v: %v", work.Contents.Class, err)
	}
	given := fstest.MapFS{}
	for path, data := range work.Contents.Files {
		given[path] = &fstest.MapFile{Data: data}
		if text := string(data); !strings.HasSuffix(path, ".png") && (strings.Contains(text, "rrr") || strings.Contains(text, "solution:")) {
			t.Errorf("%s holds a solution:\n%s", path, text)
		}
	}
	for _, entry := range work.Contents.Entries() {
		ref := games.All().Resolve(game.File{FS: given, Path: entry.Files[0]})
		ref.Number = entry.Number
		if level, problems := ref.Load(); level == nil || level.Info().Hash != entry.Hash || entry.Finding.Solution != "" {
			t.Errorf("%s is not the level that was set, or has its solution: %v", entry.Path, problems)
		}
	}
	data, _ := json.Marshal(played)
	marker, _ := grade.NewMarker(games.All(), record, grade.Provers{})
	marks := marker.Mark([]grade.HandIn{{Item: archive.Item{Name: "ada.json", Data: data}}})
	if sheet := marks.Sheets[0]; sheet.Set != len(played.Levels) || sheet.Stars != 3*sheet.Set || marks.Problems != nil {
		t.Errorf("got %+v", marks)
	}
}
