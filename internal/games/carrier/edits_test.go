package carrier

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/author/insight"
	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
	"playproof/internal/testkit/seeded"
)

// bruteForce runs every program, and gives the par, or -1, with how many win at it.
func bruteForce(level *world.Level) (par, count int) {
	var wins func(program world.Program, from, spare int) int
	wins = func(program world.Program, from, spare int) (found int) {
		if spare == 0 && level.Finish(program).Status == game.Won {
			return 1
		}
		for i := from; i < len(level.Cells) && spare > 0; i++ {
			for _, symbol := range level.Symbols() {
				if (symbol.Kind != world.Split || symbol.Gems[0] < 3) && level.Place(program, level.Point(i), symbol) == nil {
					found += wins(program, i+1, spare-1)
					delete(program, level.Point(i))
				}
			}
		}
		return found
	}
	for size := range level.Limit + 1 {
		if count := wins(world.Program{}, 0, size); count > 0 {
			return size, count
		}
	}
	return -1, 0
}

func TestNeedsAndCountsAgreeWithBruteForce(t *testing.T) {
	seen := map[string]int{}
	seeded.Check(t, 150, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		cells := []byte("G......." + []string{"v+", "<^", ">v", "X<", "-+"}[random.IntN(5)])
		random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
		text := fmt.Sprintf("map: |\n  LS%s\n  %s\n  %s\nlegend:\n  L: launcher right\n  S: spawner orange triangle\n  X: split orange triangle\n  G: goal orange %s\nallow: [arrow, plus, split]\nlimit: 2\n",
			cells[:2], cells[2:6], cells[6:], []string{"triangle", "square"}[random.IntN(2)])
		level := loadText(t, text)
		par, count := bruteForce(level.Level)
		report := referee.Prove(t.Context(), level, game.Request{Facts: []string{game.ShortestSolutions}})
		if par < 0 {
			if report.WhyNot == "" {
				t.Fatalf("%sgives no reason: %+v", text, report)
			}
			return
		} else if report.Facts[game.ShortestSolutions] != count {
			t.Fatalf("%shas %d shortest solutions, not %v", text, count, report.Facts)
		}
		for _, part := range insight.Parts(t.Context(), level, &report, game.Budget{}) {
			lines := strings.Split(text, "\n")
			if part.Cell != nil {
				row := []byte(lines[1+part.Cell[1]])
				row[2+part.Cell[0]] = '.'
				lines[1+part.Cell[1]] = string(row)
			} else {
				kind := strings.Fields(part.Name)[1]
				lines[part.Line-1] = strings.NewReplacer(kind+", ", "", ", "+kind, "").Replace(lines[part.Line-1])
			}
			without, _ := bruteForce(loadText(t, strings.Join(lines, "\n")).Level)
			if *part.Needed != (without != par) || without >= 0 && *part.Par != without {
				t.Fatalf("%shas par %d without %s, but got %+v", text, without, part.Name, part)
			}
			seen[fmt.Sprint(*part.Needed, part.Cell != nil, count > 1)]++
		}
	})
	if len(seen) < 8 {
		seeded.TooFew(t, "some kinds of case were not met: %v", seen)
	}
}
