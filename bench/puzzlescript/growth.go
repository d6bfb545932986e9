package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"playproof/internal/games/game"
)

// yard is a game of pushing three crates about an open floor, until they match a goal.
func yard(width, height int, goal string) (text string, packedBytes int) {
	floor := []byte(strings.Repeat(strings.Repeat(".", width)+"\n", height))
	floor[0] = 'P'
	for i := range 3 {
		floor[2*(width+1)+1+i] = '*'
	}
	const bitsPerCell = 2
	return gameText(pushRule+"\nlate "+goal+" -> win", "", string(floor)), (width*height*bitsPerCell + 64) / 64 * 8
}

const pushRule = "[ > Player | Crate ] -> [ > Player | > Crate ]"

func gameText(rules, conditions, grid string) string {
	return `OBJECTS
Background .
black
Player P
white
Crate *
brown
Wall #
grey
Target o
red
LEGEND
SOUNDS
COLLISIONLAYERS
Background
Target
Player, Crate, Wall
RULES
` + rules + "\nWINCONDITIONS\n" + conditions + "\nLEVELS\n" + grid
}

// growth measures the search for a win, and that for dead ends. It is run first,
// since a child process inherits the peak memory of this one.
func (b bench) growth() error {
	fmt.Println("| Search | Yard | Positions | CPU s | Wall s | Packed bytes | Peak MiB | Bytes beyond the packed |\n|---|---|--:|--:|--:|--:|--:|--:|")
	// This takes one crate more than there are, but only a search can show that.
	if err := b.grow("For a win", "[ Crate | Crate | Crate | Crate ]"); err != nil {
		return err
	}
	return b.grow("For dead ends", "down [ Crate | Crate | Crate ]", "--dead-ends")
}

// grow lists two yards, of which one has about ten times the other's positions.
func (b bench) grow(search, goal string, flags ...string) error {
	type run struct {
		checked
		positions, beyond float64
	}
	var runs []run
	for _, size := range [][2]int{{7, 6}, {9, 8}} {
		text, packedBytes := yard(size[0], size[1], goal)
		file := filepath.Join(filepath.Dir(b.binary), "yard.txt")
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			return err
		}
		c, err := b.check(append(flags, "--timeout", "10m", file)...)
		if err != nil {
			return err
		}
		positions, isCounted := c.Facts[game.Positions].(float64)
		if c.Verdict == game.Unwinnable {
			positions = float64(c.States)
		} else if !isCounted {
			return fmt.Errorf("the yard is not listed: %s", c.Stdout)
		}
		runs = append(runs, run{c, positions, float64(c.Peak) - positions*float64(packedBytes)})
		fmt.Printf("| %s | %d × %d | %.0f | %.2f | %.2f | %d | %d | |\n", search, size[0], size[1], positions, c.CPU.Seconds(), c.Wall.Seconds(), packedBytes, c.Peak>>20)
	}
	small, large := runs[0], runs[1]
	// The difference leaves out what the process takes whatever the level.
	fmt.Printf("| | Ratio | %.1f | %.1f | %.1f | | | %.0f |\n", large.positions/small.positions, large.CPU.Seconds()/small.CPU.Seconds(),
		large.Wall.Seconds()/small.Wall.Seconds(), (large.beyond-small.beyond)/(large.positions-small.positions))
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
