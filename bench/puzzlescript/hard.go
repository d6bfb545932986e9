package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"playproof/bench/measure"
	"playproof/internal/games/game"
)

// hardLevel is FILE#N in the folder of hard cases, with its par if that is known.
type hardLevel struct {
	Name  string `json:"file"`
	Check struct {
		Par int `json:"cost"`
	} `json:"check"`
}

func (b bench) hardLevels() (levels []hardLevel, err error) {
	cases, err := os.ReadFile(filepath.Join(b.hard, "cases.jsonl"))
	if err != nil {
		return nil, fmt.Errorf("give the folder of hard cases with -hard: %w", err)
	}
	for line := range bytes.Lines(cases) {
		levels = append(levels, hardLevel{})
		if err := json.Unmarshal(line, &levels[len(levels)-1]); err != nil {
			return nil, err
		}
	}
	open, err := os.ReadFile(filepath.Join(b.hard, "open.list"))
	for name := range strings.FieldsSeq(string(open)) {
		levels = append(levels, hardLevel{Name: name})
	}
	return levels, err
}

func (b bench) locate(level hardLevel) (file string, number int) {
	file, digits, _ := strings.Cut(level.Name, "#")
	number, _ = strconv.Atoi(digits)
	return filepath.Join(b.hard, file), number
}

// provePar runs check on a level, and fails unless that proves the par that is known.
func (b bench) provePar(level hardLevel) (checked, error) {
	said, err := b.check(filepath.Join(b.hard, level.Name))
	if err == nil && (!said.Optimal || said.Cost != level.Check.Par) {
		err = fmt.Errorf("%s has par %d, but check said %s", level.Name, level.Check.Par, said.Stdout)
	}
	return said, err
}

// speed compares the whole command check with the peer's breadth-first search alone.
func (b bench) speed() error {
	levels, err := b.hardLevels()
	if err != nil {
		return err
	}
	fmt.Println("| Level | Par | Peer, CPU s | `check`, CPU s | Ratio | `check`, wall s | Ratio |\n|---|--:|--:|--:|--:|--:|--:|")
	var byCPU, byWall []float64
	for _, level := range levels {
		if level.Check.Par == 0 {
			continue
		}
		file, number := b.locate(level)
		peer, err := b.askPeer("bfs", file, number, cmp.Or(b.cap, time.Minute))
		if err != nil {
			return err
		}
		ours, err := b.provePar(level)
		if err != nil {
			return err
		}
		cpu, wall, capped := peer.Seconds/ours.CPU.Seconds(), peer.Seconds/ours.Wall.Seconds(), ""
		if !peer.isDecided() {
			capped = "over "
		}
		byCPU, byWall = append(byCPU, cpu), append(byWall, wall)
		fmt.Printf("| %s | %d | %s%.2f | %.3f | %.0f | %.3f | %.0f |\n", level.Name, ours.Cost, capped, peer.Seconds, ours.CPU.Seconds(), cpu, ours.Wall.Seconds(), wall)
	}
	fmt.Printf("| Geometric mean | | | | %.0f | | %.0f |\n", measure.GeometricMean(byCPU), measure.GeometricMean(byWall))
	return nil
}

// par compares the whole command check with that of another build, on the levels with a known par.
// They take turns, and each is given its median time.
func (b bench) par() error {
	const runs = 21
	release, err := b.released()
	if err != nil {
		return err
	}
	levels, err := b.hardLevels()
	if err != nil {
		return err
	}
	fmt.Println("| Level | Par | The release, wall ms | `check`, wall ms | Ratio |\n|---|--:|--:|--:|--:|")
	var ratios []float64
	for _, level := range slices.DeleteFunc(levels, func(level hardLevel) bool { return level.Check.Par == 0 }) {
		var times [2][]float64
		for run := range 2 * runs {
			said, err := []bench{release, b}[run%2].provePar(level)
			if err != nil {
				return err
			}
			times[run%2] = append(times[run%2], 1000*said.Wall.Seconds())
		}
		before, now := slices.Sorted(slices.Values(times[0]))[runs/2], slices.Sorted(slices.Values(times[1]))[runs/2]
		ratios = append(ratios, now/before)
		fmt.Printf("| %s | %d | %.0f | %.0f | %.2f |\n", level.Name, level.Check.Par, before, now, now/before)
	}
	fmt.Printf("| Geometric mean | | | | %.2f |\n", measure.GeometricMean(ratios))
	return nil
}

// open tries the levels that have no known par.
func (b bench) open() error {
	levels, err := b.hardLevels()
	if err != nil {
		return err
	}
	fmt.Println("| Level | Verdict | First win, moves | States | CPU s |\n|---|---|--:|--:|--:|")
	tried, won := 0, 0
	for _, level := range levels {
		if level.Check.Par != 0 {
			continue
		}
		file, number := b.locate(level)
		ours, report := decide(load(file)[number-1], cmp.Or(b.cap, 30*time.Second))
		tried++
		if ours.Verdict == game.Winnable {
			won++
		}
		fmt.Printf("| %s | %s | %d | %d | %.2f |\n", level.Name, ours.Verdict, report.Cost, report.States, ours.Seconds)
	}
	fmt.Printf("\n%d of %d are won.\n", won, tried)
	return nil
}
