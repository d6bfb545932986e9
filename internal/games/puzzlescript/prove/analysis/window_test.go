package analysis

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/compile"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/testkit/seeded"
)

// largeGame has few things in a level of many words, and rules that carry them far.
func largeGame(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	text := "OBJECTS\n"
	for name := range strings.FieldsSeq("Background Player Wall Crate Glow Spark") {
		text += name + "\nred\n\n"
	}
	text += "LEGEND\n. = Background\nP = Player\n# = Wall\n* = Crate\ng = Glow\ns = Spark\nSOUNDS\nCOLLISIONLAYERS\nBackground\nPlayer, Wall, Crate\nGlow\nSpark\nRULES\n"
	for range 1 + random.IntN(4) {
		var left, right string
		for range 1 + random.IntN(4)/3 {
			gap := pick("|", "|", "| |", "| no Wall | no Wall |", "| ... |")
			from, to := pick("> Player", "Crate", "> Crate", "Glow", "Spark"), pick("Crate", "Glow", "Spark", "no Wall", "Wall")
			left += fmt.Sprintf("[ %s %s %s ]", from, gap, to)
			right += fmt.Sprintf("[ %s %s %s ]", from, gap, pick("> Crate", "Glow", "Spark", ""))
		}
		text += pick("", "left ", "right ", "up ", "down ") + left + " -> " + right + "\n"
	}
	width, height := 10+random.IntN(30), 10+random.IntN(70)
	cells := []byte("P**gs" + strings.Repeat("#", width*height*random.IntN(45)/100))
	cells = append(cells, strings.Repeat(".", width*height-len(cells))...)
	random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	text += "WINCONDITIONS\nno Crate\nLEVELS\n"
	for row := range slices.Chunk(cells, width) {
		text += string(row) + "\n"
	}
	return text
}

func TestWindowsMissNothingThatTheWholeLevelShows(t *testing.T) {
	seeded.Check(t, 150, func(t *rapid.T) {
		text := largeGame(rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)))
		program, problems := compile.Source(diag.NewSource("game.txt", text))
		if program == nil {
			t.Fatalf("%v\n%s", problems, text)
		}
		level, _ := program.Level(program.Rows(0))
		allowed := func(int64) bool { return true }
		r := NewReach(level, &world.Position{Grid: level.Grid, Checkpoint: level.Grid}, allowed)
		found := func() string {
			all := fmt.Sprint(r.Holds, r.Moving, len(r.Rules))
			for _, rule := range r.Rules {
				for _, site := range slices.Concat(rule.Sites...) {
					if !site.Ellipsis {
						all += fmt.Sprint(site.Where)
					}
				}
			}
			return all
		}
		byWindows := found()
		// Rules that have never been tried have the whole level for a window, and so does the walk.
		r.Early, r.Rules, r.walked = newGroups(level.Early), nil, 0
		r.spread(allowed)
		if r.listLiveRules(); found() != byWindows {
			t.Fatalf("more is found in\n%s", text)
		}
	})
}
