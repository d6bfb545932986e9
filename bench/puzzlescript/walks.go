package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

// sparseLevel is a game with one level, in which the player has far to go between events.
type sparseLevel struct {
	name, rule, condition, things string
	width, height                 int
	// wallsIn is how many cells there are to a wall.
	wallsIn int
}

func (s sparseLevel) text() string {
	random, cells := rand.New(rand.NewPCG(1, 1)), []byte(strings.Repeat(".", s.width*s.height))
	for range len(cells) / s.wallsIn {
		cells[random.IntN(len(cells))] = '#'
	}
	const margin = 2
	innerWidth := s.width - 2*margin
	for i, place := range random.Perm(innerWidth * (s.height - 2*margin))[:len(s.things)] {
		cells[(margin+place/innerWidth)*s.width+margin+place%innerWidth] = s.things[i]
	}
	var grid strings.Builder
	for y := range s.height {
		fmt.Fprintf(&grid, "%s\n", cells[y*s.width:][:s.width])
	}
	return gameText(s.rule, s.condition, grid.String())
}

// walks proves the par of some sparse levels, with one job, beside another build.
func (b bench) walks() error {
	release, err := b.released()
	if err != nil {
		return err
	}
	fmt.Println("| Level | Par | The release, CPU s | `check`, CPU s | Ratio | The release, peak MiB | `check`, peak MiB |\n|---|--:|--:|--:|--:|--:|--:|")
	for _, level := range []sparseLevel{
		{"14 coins among walls", "late [ Player Target ] -> [ Player ]", "no Target", "P" + strings.Repeat("o", 14), 40, 30, 4},
		{"Two crates in a hall", pushRule, "all Target on Crate", "P**oo", 30, 20, 12},
		{"Three crates in a room", pushRule, "all Target on Crate", "P***ooo", 18, 13, 12},
	} {
		file := filepath.Join(filepath.Dir(b.binary), "sparse.txt")
		if err := os.WriteFile(file, []byte(level.text()), 0o600); err != nil {
			return err
		}
		args := []string{"--jobs", "1", "--timeout", "2m", "--memory", "8GiB", file}
		before, err := release.check(args...)
		if err != nil {
			return err
		}
		now, err := b.check(args...)
		if err != nil {
			return err
		} else if !now.Optimal || before.Optimal && before.Cost != now.Cost {
			return fmt.Errorf("%s: the release said %s, and this build %s", level.name, before.Stdout, now.Stdout)
		}
		over := ""
		if !before.Optimal {
			over = "over "
		}
		fmt.Printf("| %s, %d × %d | %d | %s%.1f | %.1f | %.1f | %d | %d |\n", level.name, level.width, level.height, now.Cost,
			over, before.CPU.Seconds(), now.CPU.Seconds(), before.CPU.Seconds()/now.CPU.Seconds(), before.Peak>>20, now.Peak>>20)
	}
	return nil
}
