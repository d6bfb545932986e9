// Command adventures checks every WDL file of some folders, and prints a Markdown
// table of the verdicts, time and peak memory. It fails if a proof is unfinished.
//
//	go run ./bench/adventures FOLDER...
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"playproof/bench/measure"
	"playproof/internal/games/game"
)

// answer is the part of "check --json" that the table shows.
type answer struct {
	Verdict          game.Verdict
	Cost, LowerBound int
	Optimal          bool
	DeadEnds         *game.DeadEnds
	// Unsettled is what the budget left unproved, besides the verdict.
	Unsettled []string
}

func main() {
	log.SetFlags(0)
	timeout := flag.Duration("timeout", time.Minute, "most time for one world")
	hints := flag.Bool("hints", false, "time the hints along each winning path instead")
	flag.Parse()
	if flag.NArg() == 0 {
		log.Print("usage: go run ./bench/adventures FOLDER...")
		flag.PrintDefaults()
		os.Exit(2)
	}
	worlds, err := worldsIn(flag.Args())
	switch {
	case err != nil:
	case *hints:
		err = timeHints(worlds)
	default:
		err = checkAll(worlds, *timeout)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func worldsIn(folders []string) (all []string, err error) {
	for _, folder := range folders {
		worlds, err := filepath.Glob(filepath.Join(folder, "*.wdl"))
		if err != nil || len(worlds) == 0 {
			return nil, fmt.Errorf("%s has no WDL file", folder)
		}
		all = append(all, worlds...)
	}
	return all, nil
}

func nameOf(world string) string {
	return filepath.Base(filepath.Dir(world)) + "/" + filepath.Base(world)
}

func checkAll(worlds []string, timeout time.Duration) error {
	binary, remove, err := measure.Build()
	if err != nil {
		return err
	}
	defer remove()
	fmt.Println("| World | Verdict | Par | Causes of dead ends | Time (s) | CPU (s) | Peak (MiB) |")
	fmt.Println("|---|---|--:|---|--:|--:|--:|")
	var failures []error
	for _, world := range worlds {
		if err := check(binary, world, timeout); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", world, err))
		}
	}
	return errors.Join(failures...)
}

func check(binary, world string, timeout time.Duration) error {
	result, err := measure.Command{Args: []string{binary, "check", "--json", "--timeout", timeout.String(), world}}.Run()
	if err != nil {
		return err
	}
	var said answer
	if json.Unmarshal(result.Stdout, &said) != nil || said.Verdict == game.Invalid {
		return fmt.Errorf("playproof cannot prove it: %s%s", result.Stdout, result.Stderr)
	}
	name, commands, deadEnds := nameOf(world), said.par(), said.causes()
	fmt.Printf("| %s | %s | %s | %s | %.2f | %.2f | %d |\n", name, said.Verdict, commands, deadEnds, result.Wall.Seconds(), result.CPU.Seconds(), result.Peak>>20)
	if said.Verdict == game.Unknown || len(said.Unsettled) > 0 {
		return errors.New("the proof did not finish")
	}
	return nil
}

func (a answer) par() string {
	if a.Verdict != game.Winnable {
		return ""
	} else if a.Optimal {
		return strconv.Itoa(a.Cost)
	}
	return fmt.Sprintf("%d to %d", a.LowerBound, a.Cost)
}

func (a answer) causes() string {
	switch {
	case a.DeadEnds == nil:
		return ""
	case a.DeadEnds.Verdict != game.DeadEndFound:
		return string(a.DeadEnds.Verdict)
	case a.DeadEnds.Incomplete:
		return fmt.Sprintf("%d or more", len(a.DeadEnds.Causes))
	}
	return strconv.Itoa(len(a.DeadEnds.Causes))
}
