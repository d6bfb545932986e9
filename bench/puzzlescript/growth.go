package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"playproof/internal/game"
)

// yard is a game of pushing crates about an open floor. It can never be won, but
// only a search can show that: the win takes one crate more than there are.
func yard(width, height int) (text string, packedBytes int) {
	floor := []byte(strings.Repeat(strings.Repeat(".", width)+"\n", height))
	floor[0] = 'P'
	for i := range 3 {
		floor[2*(width+1)+1+i] = '*'
	}
	const bitsPerCell = 2
	return `OBJECTS
Background .
black
Player P
white
Crate *
brown
LEGEND
SOUNDS
COLLISIONLAYERS
Background
Player, Crate
RULES
[ > Player | Crate ] -> [ > Player | > Crate ]
late [ Crate | Crate | Crate | Crate ] -> win
WINCONDITIONS
LEVELS
` + string(floor), (width*height*bitsPerCell + 64) / 64 * 8
}

// growth lists two yards, of which one has about ten times the other's positions. It is run
// first, since a child process inherits the peak memory of this one.
func (b bench) growth() error {
	fmt.Println("| Yard | Positions | CPU s | Wall s | Packed bytes | Peak MiB |\n|---|--:|--:|--:|--:|--:|")
	var runs []checked
	var packed []int64
	for _, size := range [][2]int{{7, 6}, {9, 8}} {
		text, packedBytes := yard(size[0], size[1])
		file := filepath.Join(filepath.Dir(b.binary), "yard.txt")
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			return err
		}
		c, err := b.check("--timeout", "10m", file)
		if err != nil {
			return err
		} else if c.Verdict != game.Unwinnable {
			return fmt.Errorf("the yard is not unwinnable: %s", c.Stdout)
		}
		runs, packed = append(runs, c), append(packed, c.States*int64(packedBytes))
		fmt.Printf("| %d × %d | %d | %.2f | %.2f | %d | %d |\n", size[0], size[1], c.States, c.CPU.Seconds(), c.Wall.Seconds(), packedBytes, c.Peak>>20)
	}
	small, large := runs[0], runs[1]
	fmt.Printf("| Ratio | %.1f | %.1f | %.1f | | |\n", float64(large.States)/float64(small.States), large.CPU.Seconds()/small.CPU.Seconds(), large.Wall.Seconds()/small.Wall.Seconds())
	// The difference leaves out what the process takes whatever the level.
	beyond := (large.Peak - packed[1] - small.Peak + packed[0]) / (large.States - small.States)
	fmt.Printf("\nEach further position takes %d bytes beyond its packed cells.\n", beyond)
	return nil
}

// deadEnds times --dead-ends on the built-in game, and on a hard level if their folder is given.
func (b bench) deadEnds() error {
	files, _ := filepath.Glob(filepath.Join("campaigns", "puzzlescript", "*.txt"))
	var names []string
	for _, file := range files {
		for i := range load(file) {
			names = append(names, fmt.Sprint(file, "#", i+1))
		}
	}
	if b.hard != "" {
		names = append(names, filepath.Join(b.hard, "microban.txt#5"))
	}
	fmt.Println("| Level | Dead ends | Positions | CPU s | Wall s |\n|---|---|--:|--:|--:|")
	for _, name := range names {
		c, err := b.check("--dead-ends", name)
		if err != nil {
			return err
		} else if c.DeadEnds == nil || len(c.Unsettled) > 0 {
			return fmt.Errorf("%s is not settled: %s", name, c.Stdout)
		}
		fmt.Printf("| %s | %s | %.0f | %.2f | %.2f |\n", filepath.Base(name), c.DeadEnds.Verdict, c.Facts[game.Positions], c.CPU.Seconds(), c.Wall.Seconds())
	}
	return nil
}
