package zurk

import (
	"maps"
	"testing"

	"playproof/internal/game"
)

func TestAWorldWithoutAPartIsProvedByItself(t *testing.T) {
	const more = `Object(lamp) { Description = ""; Motility = Mobile; Location = rim; }
Action(conjure, 0) { cond { (near(lamp)) { rope.location = Inventory; } } }`
	level, got := loadText(t, pit+more), map[string]int{}
	for _, part := range level.Parts() {
		got[part.Name] = game.Prove(t.Context(), part.Without(), game.Request{SolutionOnly: true}).Cost
	}
	// A cost of 0 is no win.
	want := map[string]int{
		`the object "rope"`: 0, `the object "lamp"`: 4, `the room "pit"`: 0, `the room "hut"`: 3,
		`the action "get"`: 3, `the action "climb"`: 0, `the action "wish"`: 3, `the action "conjure"`: 4,
	}
	if !maps.Equal(got, want) {
		t.Errorf("the pars are %v", got)
	}
}
