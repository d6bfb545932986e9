package carrier

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/carrier/world"
	"playproof/internal/testkit/seeded"
)

func TestEditsKeepCommentsAndLetters(t *testing.T) {
	text := "# Top\ntitle: Old # name\nmap: |\n  @.s\n  ..g\n\n# Key\nlegend:\n  '@': launcher right\n  s: spawner blue square # first\n  g: goal blue square\nlimit: 3\n"
	for _, change := range []string{
		"set title A: b", "set width 4", "set limit", "set teaches split, loop", "set allow",
		"put 2,0 spawner green circle, blue square", "put 0,1 launcher up", "put 3,1 goal green circle", "put 2,1 wall",
	} {
		var err error
		if text, err = (Game{}).Edit(text, change); err != nil {
			t.Fatalf("%s: %v", change, err)
		}
	}
	want := "# Top\ntitle: \"A: b\" # name\nmap: |\n  ..s.\n  @.#G\n\n# Key\nlegend:\n  '@': launcher up\n  s: spawner green circle, blue square # first\n  G: goal green circle\nallow: []\nteaches: [split, loop]\n"
	if text != want {
		t.Errorf("got\n%s\nwant\n%s", text, want)
	}
}

func TestTheSketchShowsEachEdit(t *testing.T) {
	cells := []string{"empty", "wall", "arrow up", "minus", "split blue circle", "recolour green blue", "spawner green square", "spawner blue circle, blue circle", "goal green square"}
	seeded.Check(t, 30, func(t *rapid.T) {
		text := string(starter)
		want := map[world.Point]string{{X: 0, Y: 0}: "launcher right", {X: 2, Y: 0}: "spawner orange triangle", {X: 0, Y: 1}: "wall", {X: 1, Y: 1}: "wall", {X: 2, Y: 1}: "wall", {X: 0, Y: 2}: "goal orange square"}
		for range 15 {
			at, cell := world.Point{X: rapid.IntRange(0, 2).Draw(t, "x"), Y: rapid.IntRange(0, 2).Draw(t, "y")}, rapid.SampledFrom(cells).Draw(t, "cell")
			var err error
			if text, err = (Game{}).Edit(text, fmt.Sprint("put ", at, " ", cell)); err != nil {
				t.Fatal(err)
			}
			want[at] = cell
			if cell == "empty" {
				delete(want, at)
			}
		}
		got := map[world.Point]string{}
		for _, piece := range (Game{}).Sketch(text).(Sketch).Scene.Pieces {
			got[piece.At] = piece.Text
		}
		if fmt.Sprint(got) != fmt.Sprint(want) || strings.Count(text, "# ") < strings.Count(string(starter), "# ") {
			t.Fatalf("got %v, want %v, from\n%s", got, want, text)
		}
	})
}
