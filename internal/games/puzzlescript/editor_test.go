package puzzlescript_test

import (
	"slices"
	"strings"
	"testing"

	"playproof/internal/games/puzzlescript"
)

func TestEditsKeepWhatTheyDoNotTouch(t *testing.T) {
	const before = "  p.. (top)\n(between)\n  .a.\n\nmessage Next\n#"
	for change, want := range map[string]string{
		"paint 1 # 0,1 2,0": "  p.# (top)\n(between)\n  #a.\n\nmessage Next\n#",
		"grow 1 bottom":     "  p.. (top)\n(between)\n  .a.\n  .a.\n\nmessage Next\n#",
		"grow 1 left":       "  pp.. (top)\n(between)\n  ..a.\n\nmessage Next\n#",
		"shrink 1 top":      "  .a. (top)\n(between)\n\nmessage Next\n#",
		"copy 2":            before + "\n\n#",
		"shrink 2 left":     "at least one cell",
		"paint 1 # 3,0":     "not a cell",
		"paint 3 # 0,0":     "none of this game's levels",
		"paint 2 = 0,0":     "would not be read as a row",
	} {
		// The rule has a fault, which must not stop the painting.
		text, err := puzzlescript.Game{}.Edit(kitGame{rules: "[Aple] -> []", grid: before}.String(), change)
		if err != nil && !strings.Contains(err.Error(), want) || err == nil && text != (kitGame{rules: "[Aple] -> []", grid: want}).String() {
			_, levels, _ := strings.Cut(text, "LEVELS\n")
			t.Errorf("%s gives %q, %v", change, levels, err)
		}
	}
}

func TestASketchSurvivesFaults(t *testing.T) {
	sketch := puzzlescript.Game{}.Sketch(kitGame{rules: "nonsense", grid: "p?/a"}.String()).(puzzlescript.Sketch)
	if len(sketch.Glyphs) != 7 || len(sketch.Levels) != 1 || !slices.Equal(sketch.Levels[0].Rows, []string{"p?", "aa"}) {
		t.Errorf("got %+v and %+v", sketch.Glyphs, sketch.Levels)
	}
}
