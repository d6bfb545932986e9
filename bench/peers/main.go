// Command peers proves levels with Playproof and with a general tool, side by
// side: clingo for carrier levels and SPIN for walrus maps. It prints a Markdown
// table for each folder, and fails if a verdict or a par differs.
//
//	go run ./bench/peers [FOLDER...]
package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"time"

	"playproof/bench/measure"
	"playproof/internal/games/game"
)

// bench holds what every measurement shares.
type bench struct {
	playproof   string
	translators string
	cap         time.Duration
	jobs        int
}

// answer is what a tool said of a level, and what that cost.
type answer struct {
	Verdict game.Verdict
	// Cost is the par of a winnable level.
	Cost int
	time time.Duration
	peak int64
}

func main() {
	log.SetFlags(0)
	var b bench
	flag.StringVar(&b.translators, "translators", "bench/peers/translators", "`folder` that holds carrier_clingo.py and walrus_spin.py")
	flag.DurationVar(&b.cap, "cap", 120*time.Second, "most time for one run; a peer that passes it counts as taking this long")
	flag.IntVar(&b.jobs, "jobs", runtime.NumCPU(), "cores for Playproof and clingo")
	flag.Parse()
	if b.cap <= 0 {
		log.Print("usage: go run ./bench/peers [FOLDER...]")
		flag.PrintDefaults()
		os.Exit(2)
	}
	folders := flag.Args()
	if len(folders) == 0 {
		folders = []string{"bench/peers/levels/walrus", "bench/peers/levels/carrier"}
	}
	if err := b.compareAll(folders); err != nil {
		log.Fatal(err)
	}
}

func (b bench) compareAll(folders []string) error {
	binary, remove, err := measure.Build()
	if err != nil {
		return err
	}
	defer remove()
	b.playproof = binary
	var failures []error
	for _, folder := range folders {
		failures = append(failures, b.compareFolder(folder))
	}
	return errors.Join(failures...)
}

func (b bench) compareFolder(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	var failures []error
	found := false
	for _, peer := range peers {
		results := table{title: fmt.Sprintf("%s: Playproof on %d cores against %s", filepath.Base(folder), b.jobs, peer.name), peer: peer.name}
		for _, entry := range entries {
			if matches, _ := filepath.Match(peer.levels, entry.Name()); matches {
				found = true
				if err := b.compare(peer, filepath.Join(folder, entry.Name()), &results); err != nil {
					failures = append(failures, fmt.Errorf("%s: %w", filepath.Join(folder, entry.Name()), err))
				}
			}
		}
		results.finish()
	}
	if !found {
		return fmt.Errorf("%s has no carrier level and no walrus map", folder)
	}
	return errors.Join(failures...)
}

func (b bench) compare(peer peer, level string, results *table) error {
	ours, err := b.prove(level, b.jobs)
	if err != nil {
		return err
	}
	alone, err := b.prove(level, 1)
	if err != nil {
		return err
	}
	theirs, err := b.ask(peer, level)
	if err != nil {
		return err
	}
	results.add(filepath.Base(level), ours, alone, theirs)
	if ours.Verdict == game.Unknown {
		return errors.New("the proof did not finish")
	}
	for _, other := range []answer{alone, theirs} {
		if other.Verdict != game.Unknown && other.String() != ours.String() {
			return fmt.Errorf("the answers differ: %v with %d jobs, %v with one, and %v from %s", ours, b.jobs, alone, theirs, peer.name)
		}
	}
	return nil
}

func (b bench) prove(level string, jobs int) (answer, error) {
	result, err := b.typical("", b.playproof, "check", "--json", "--timeout", b.cap.String(), "--jobs", strconv.Itoa(jobs), level)
	ours := answer{Verdict: game.Unknown, time: result.Wall, peak: result.Peak}
	if err != nil || result.Capped {
		return ours, err
	}
	if json.Unmarshal(result.Stdout, &ours) != nil || ours.Verdict == game.Invalid {
		return ours, fmt.Errorf("playproof cannot prove it: %s%s", result.Stdout, result.Stderr)
	}
	return ours, nil
}

// typical repeats a quick command and returns its run of median time.
func (b bench) typical(dir string, args ...string) (measure.Result, error) {
	const mostRuns, enough = 9, 2 * time.Second
	var results []measure.Result
	for spent := time.Duration(0); len(results) < mostRuns && spent < min(enough, b.cap); {
		result, err := measure.Command{Args: args, Dir: dir, Cap: b.cap}.Run()
		if err != nil {
			return result, err
		}
		results, spent = append(results, result), spent+result.Wall
	}
	slices.SortFunc(results, func(a, b measure.Result) int { return cmp.Compare(a.Wall, b.Wall) })
	return results[len(results)/2], nil
}
