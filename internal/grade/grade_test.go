package grade_test

import (
	"fmt"
	"strings"
	"testing"

	"playproof/internal/game"
	"playproof/internal/gametest"
	"playproof/internal/grade"
)

func TestMarksComeFromReplaying(t *testing.T) {
	level, _ := game.Starter(gametest.Hops{}).Load()
	marker := grade.NewMarker([]grade.Level{{Campaign: "week", Path: "a.hops", Level: level, Par: func() *int { return new(3) }}})
	current := fmt.Sprintf(`"hash": %q`, level.Info().Hash)
	for record, want := range map[string]string{
		current + `, "solution": "shs", "cost": 3`:                               "won,3,3,0,0,,,",
		current + `, "work": "sh", "hints": 2`:                                   "stuck,,,2,0,,,",
		current + `, "solution": "sh", "cost": 2`:                                "stuck,,,0,0,,forged: the solution does not win,",
		current + `, "solution": "shs", "cost": 1`:                               "won,3,3,0,0,,forged: claims a cost of 1,",
		`"hash": "old", "campaign": "week", "path": "a.hops", "solution": "shs"`: "won,3,3,0,0,,the level has changed since; the solution still wins,",
	} {
		sheet := marker.Mark("ada.json", []byte(`{"format": 1, "player": "Ada", "levels": [{`+record+`}]}`))
		if got := strings.Join(grade.Table([]grade.Sheet{sheet})[1], ","); got != "Ada,week/a.hops,"+want+"ada.json" {
			t.Errorf("%s gives %s, want %s", record, got, want)
		}
		if forged := strings.Contains(want, "forged"); forged != (len(sheet.Problems) > 0) {
			t.Errorf("%s has the problems %v", record, sheet.Problems)
		}
	}
}
