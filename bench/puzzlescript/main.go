// Command puzzlescript measures the PuzzleScript prover, beside another solver
// that is given as a command. docs/internals/puzzlescript-prover.md has the method.
//
//	go run ./bench/puzzlescript -peer COMMAND -hard DIR [-cap 4s] speed
//	go run ./bench/puzzlescript -hard DIR [-cap 30s] open
//	go run ./bench/puzzlescript -peer COMMAND -games DIR [-every 100] public
//	go run ./bench/puzzlescript -release PROGRAM -games DIR [-every 100] first late
//	go run ./bench/puzzlescript [-festival PROGRAM] -collections DIR [-every 100] sokoban
//	go run ./bench/puzzlescript -release PROGRAM [-hard DIR] walks par
//	go run ./bench/puzzlescript [-hard DIR] growth dead-ends
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"slices"
	"strings"
	"time"

	"playproof/bench/measure"
)

// bench holds the flags, and the build of playproof to run.
type bench struct {
	peer, hard, games              string
	release, festival, collections string
	cap                            time.Duration
	every, first                   int
	verbose                        bool
	binary                         string
}

var parts = map[string]func(bench) error{
	"speed": bench.speed, "open": bench.open, "public": bench.public, "growth": bench.growth, "dead-ends": bench.deadEnds,
	"first": bench.firstLevels, "late": bench.lateLevels, "sokoban": bench.sokoban, "walks": bench.walks, "par": bench.par,
}

func main() {
	log.SetFlags(0)
	var b bench
	flag.StringVar(&b.peer, "peer", "", "the other solver, run as `COMMAND` METHOD FILE LEVEL SECONDS")
	flag.StringVar(&b.hard, "hard", "", "the `folder` of the puzzlescript-hard cases")
	flag.StringVar(&b.games, "games", "", "a `folder` of public games")
	flag.StringVar(&b.release, "release", "", "another build of playproof, as the full path of its `program`")
	flag.StringVar(&b.festival, "festival", "", "the Sokoban solver Festival, as the full path of its `program`")
	flag.StringVar(&b.collections, "collections", "", "a `folder` of Sokoban collections")
	flag.DurationVar(&b.cap, "cap", 0, "the CPU time for each level (default: 60s for speed, 30s for open, 5s for sokoban, 2s for late, 1s for public and first)")
	flag.IntVar(&b.every, "every", 100, "take every `N`th public game or Sokoban level, in the order of their files")
	flag.IntVar(&b.first, "first", 1, "begin at the `N`th of those")
	flag.BoolVar(&b.verbose, "v", false, "print a row for every level")
	flag.Parse()
	if err := b.run(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

// released is the bench with the other build in place of this one.
func (b bench) released() (bench, error) {
	if b.binary = b.release; b.release == "" {
		return b, errors.New("give another build of playproof with -release")
	}
	return b, nil
}

func (b bench) run(names []string) error {
	if len(names) == 0 {
		names = []string{"growth", "dead-ends"}
	}
	if b.every < 1 || b.first < 1 {
		return errors.New("-every and -first count from 1")
	}
	for _, name := range names {
		if parts[name] == nil {
			return fmt.Errorf("unknown part %q: choose from speed, open, public, first, late, sokoban, walks, par, growth and dead-ends", name)
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return strings.Count(b, "growth") - strings.Count(a, "growth") })
	binary, remove, err := measure.Build()
	if err != nil {
		return err
	}
	defer remove()
	b.binary = binary
	for _, name := range names {
		if err := parts[name](b); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}
