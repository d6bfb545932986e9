package lookup_test

import (
	"slices"
	"strings"
	"testing"

	"playproof/internal/content/lookup"
	"playproof/internal/games/game"
)

// spaced is a game whose levels are the words of its file.
type spaced struct{ game.Game }

func (spaced) Grids(text string) []string { return strings.Fields(text) }

func TestLevelsAreFollowedThroughAChangeOfTheirFile(t *testing.T) {
	const a, b, c = "#P.o.*#", "##*..o..oP.*....#.##.#*o#", "#*oP...#"
	for after, want := range map[string][]int{
		a + " " + a + " " + b + " " + c:       {1, 0, 2, 3},
		c + " " + a + " " + b:                 {3, 1, 2},
		a + " " + c:                           {1, 3},
		a + " #P.o#*# ##*..o..oP.*.#### " + c: {1, 0, 2, 3},
		a + " " + c + " #Po*#":                {1, 3, 0},
		a + " " + c + " " + b + "#":           {1, 3, 2},
		"#P..o*# " + b + " " + c:              {1, 2, 3},
		"":                                    {},
	} {
		if got := lookup.FormerNumbers(spaced{}, a+" "+b+" "+c, after); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", after, got, want)
		}
	}
}
