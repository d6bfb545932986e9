package push_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/puzzlescript/find/push"
	"playproof/internal/testkit/seeded"
)

// puzzleOf reads rows of equal length: # wall, @ player, $ box, . goal and * box on goal.
func puzzleOf(rows []string) (p push.Puzzle) {
	cells, width := strings.Join(rows, ""), len(rows[0])
	places := map[[2]int]uint16{}
	for i, c := range cells {
		if c != '#' {
			places[[2]int{i % width, i / width}] = uint16(len(places) + 1)
		}
	}
	p.Next = make([][4]uint16, len(places)+1)
	for i, c := range cells {
		x, y := i%width, i/width
		place := places[[2]int{x, y}]
		if c == '#' {
			continue
		}
		p.Next[place] = [4]uint16{places[[2]int{x, y - 1}], places[[2]int{x, y + 1}], places[[2]int{x - 1, y}], places[[2]int{x + 1, y}]}
		if c == '@' {
			p.Player = place
		}
		if c == '$' || c == '*' {
			p.Boxes = append(p.Boxes, place)
		}
		if c == '.' || c == '*' {
			p.Goals = append(p.Goals, place)
		}
	}
	return p
}

func boxesAfter(p push.Puzzle, steps []int) []uint16 {
	player, boxes := p.Player, slices.Clone(p.Boxes)
	for _, direction := range steps {
		player = p.Step(player, boxes, direction)
	}
	slices.Sort(boxes)
	return boxes
}

func wins(p push.Puzzle, steps []int) bool { return slices.Equal(boxesAfter(p, steps), p.Goals) }

func canBeWon(p push.Puzzle) bool {
	queue, seen := [][]uint16{append([]uint16{p.Player}, p.Boxes...)}, map[string]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		if slices.Equal(queue[0][1:], p.Goals) {
			return true
		}
		for direction := range 4 {
			next := slices.Clone(queue[0])
			next[0] = p.Step(next[0], next[1:], direction)
			slices.Sort(next[1:])
			if key := fmt.Sprint(next); !seen[key] {
				queue, seen[key] = append(queue, next), true
			}
		}
	}
	return false
}

func TestItWinsWhatAPlainSearchDoes(t *testing.T) {
	won := 0
	seeded.Check(t, 200, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		cells := []byte("@$." + []string{"$.  ", "*   ", "**  ", "$.* "}[random.IntN(4)] + "##           ")
		random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
		var rows []string
		for row := range slices.Chunk(cells, 5) {
			rows = append(rows, string(row))
		}
		p := puzzleOf(rows)
		win, more := push.New(p).Continue(1 << 30)
		if more || (win != nil) != canBeWon(p) || win != nil && !wins(p, win) {
			t.Fatalf("got %v for\n%s", win, strings.Join(rows, "\n"))
		}
		won += min(len(win), 1)
	})
	if won == 0 {
		seeded.TooFew(t, "no puzzle could be won")
	}
}

func TestAnyFloorThatGoesBothWaysGetsATrueWinOrNone(t *testing.T) {
	won := 0
	seeded.Check(t, 300, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		// Rules may join any cell to any other, as at the edges of a level that wraps round.
		size := 5 + random.IntN(10)
		p := push.Puzzle{Next: make([][4]uint16, size+1)}
		for _, direction := range []int{0, 2} {
			for from, to := range random.Perm(size) {
				if from != to && random.IntN(5) > 0 {
					p.Next[from+1][direction], p.Next[to+1][direction^1] = uint16(to+1), uint16(from+1)
				}
			}
		}
		some := func(count int) (places []uint16) {
			for _, i := range random.Perm(size)[:count] {
				places = append(places, uint16(i+1))
			}
			return places
		}
		taken := some(2 + random.IntN(3))
		p.Player, p.Boxes, p.Goals = taken[0], taken[1:], some(1+random.IntN(3))
		win, _ := push.New(p.Evened()).Continue(1 << 30)
		if win == nil {
			return
		}
		home := slices.DeleteFunc(boxesAfter(p, win), func(box uint16) bool { return !slices.Contains(p.Goals, box) })
		if won++; len(home) != min(len(p.Boxes), len(p.Goals)) {
			t.Fatalf("%v does not win %+v", win, p)
		}
	})
	if won == 0 {
		seeded.TooFew(t, "no puzzle could be won")
	}
}

func TestItFillsARoomFromItsFarEnd(t *testing.T) {
	p := puzzleOf([]string{
		"....  #       ",
		"....    $ $ $ ",
		"....  #  $ $  ",
		"####### $ $ $ ",
		"#######  $ $  ",
		"####### $ @ $ ",
		"#######       ",
	})
	if win, _ := push.New(p).Continue(1 << 23); !wins(p, win) {
		t.Errorf("got %v", win)
	}
}
