package grade_test

import (
	"fmt"
	"testing"
	"testing/fstest"

	"playproof/internal/classroom/assignment"
	"playproof/internal/classroom/grade"
	"playproof/internal/content/campaign"
	"playproof/internal/content/catalog"
	"playproof/internal/content/lookup"
	"playproof/internal/format/archive"
	"playproof/internal/games/game"
	"playproof/internal/games/python"
)

func TestATeacherSeesAProgramThatIsStuckOnATypingMistake(t *testing.T) {
	const typed = "for gem in spawner\n"
	games := lookup.Games{python.Game{}}
	level := fstest.MapFS{"w/a.python.yaml": {Data: []byte("gems: [blue square]\nsolution: print(1)")}}
	found, _ := campaign.Find(games, []game.File{{FS: level, Path: "w"}})
	contents := catalog.Build(games, catalog.Exported, found)
	record, _ := assignment.Unrecorded(games, contents, nil, 0)
	marker, _ := grade.NewMarker(games, record, grade.Provers{})
	work := file("Ada", fmt.Sprintf(`{"hash": %q, "work": %q}`, contents.Entries()[0].Hash, typed))
	marks := marker.Mark([]grade.HandIn{{Item: archive.Item{Name: "ada.json", Data: []byte(work)}}})
	if got := marks.Sheets[0].Marks[0]; got.Status != grade.Stuck || got.Solution == nil || *got.Solution != typed {
		t.Errorf("%+v", got)
	}
}
