// Command roomy shows how the provers do on what a beginner draws first: a few
// things in a big empty room. From the module's folder:
//
//	go run ./bench/roomy [-game NAME] [-levels 200] [-timeout 30s] [-keep DIR] [FOLDER...]
//
// It makes seeded levels around known wins, which the provers are not shown, and
// stops each proof at its first win. Given folders, it proves their levels to the
// end instead, and times the first win and the par.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"playproof/internal/format/diag"
	"playproof/internal/games"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

// makers make a level's text and a solution that wins it.
var makers = []struct {
	game, ending string
	make         func(*rand.Rand) (text, win string)
}{{"carrier", ".carrier.yaml", roomyCarrier}, {"walrus", ".tmx", roomyWalrus}}

var (
	only    = flag.String("game", "", "the one game to measure")
	count   = flag.Int("levels", 200, "how many levels to make of each game")
	seed    = flag.Uint64("seed", 1, "another seed makes other levels")
	timeout = flag.Duration("timeout", 30*time.Second, "the time for each level")
	jobs    = flag.Int("jobs", runtime.NumCPU(), "the cores for each level")
	keep    = flag.String("keep", "", "a folder in which to save the levels made")
)

// soon is how long an author will wait for a first win.
const soon = 2 * time.Second

func main() {
	flag.Parse()
	run := madeLevels
	if flag.NArg() > 0 {
		run = givenLevels
	}
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func madeLevels() error {
	fmt.Println("| Game | Levels | Winnable | Within 2 s | Median time | Not won |\n|---|--:|--:|--:|--:|---|")
	for _, maker := range makers {
		if *only != "" && *only != maker.game {
			continue
		}
		var times []time.Duration
		var missed []int
		for i := range *count {
			text, _ := maker.make(rand.New(rand.NewPCG(*seed, uint64(i))))
			name := fmt.Sprintf("%03d%s", i, maker.ending)
			result, err := prove(name, []byte(text), true)
			if err == nil && *keep != "" {
				err = os.WriteFile(filepath.Join(*keep, name), []byte(text), 0o600)
			}
			switch {
			case err != nil:
				return err
			case result.Verdict == game.Unwinnable:
				return fmt.Errorf("%s has a known win, but was proved unwinnable", name)
			case result.firstWin == 0:
				missed = append(missed, i)
			default:
				times = append(times, result.firstWin)
			}
		}
		slices.Sort(times)
		quick, _ := slices.BinarySearch(times, soon)
		median := append(times, slices.Repeat([]time.Duration{*timeout}, len(missed))...)[*count/2]
		fmt.Printf("| %s | %d | %d | %d | %.3f s | %v |\n", maker.game, *count, *count-len(missed), quick, median.Seconds(), missed)
	}
	return nil
}

func givenLevels() error {
	fmt.Println("| Level | First win | Its cost | Best known | Lower bound | Par proved | Time | States |\n|---|--:|--:|--:|--:|---|--:|--:|")
	for _, folder := range flag.Args() {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if kind, err := games.All().OfFile(entry.Name()); err != nil || *only != "" && *only != kind.About().Name {
				continue
			}
			data, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return err
			}
			r, err := prove(entry.Name(), data, false)
			if err != nil {
				return err
			}
			if r.Optimal {
				r.LowerBound = r.Cost
			}
			fmt.Printf("| %s | %.2f s | %d | %d | %d | %t | %.1f s | %s |\n", entry.Name(), r.firstWin.Seconds(), r.firstCost,
				r.Cost, r.LowerBound, r.Optimal, r.whole.Seconds(), diag.Number(r.States))
		}
	}
	return nil
}

// result is a proof with its times. firstWin is 0 if there was none.
type result struct {
	game.Report
	firstWin, whole time.Duration
	firstCost       int
}

func prove(name string, data []byte, stopAtWin bool) (r result, err error) {
	start := time.Now()
	ctx, cancel := context.WithTimeout(context.Background(), *timeout)
	defer cancel()
	kind, err := games.All().OfFile(name)
	if err != nil {
		return r, err
	}
	levels, problems := kind.Load(game.Memory(name, data))
	if levels == nil {
		return r, fmt.Errorf("%s is invalid: %v", name, problems)
	}
	found := func(_ string, cost int) {
		if r.firstWin == 0 {
			r.firstWin, r.firstCost = time.Since(start), cost
		}
		if stopAtWin {
			cancel()
		}
	}
	r.Report = referee.Prove(ctx, levels[0], game.Request{Budget: game.Budget{Jobs: *jobs}, Found: found})
	if r.Verdict == game.Winnable {
		found(r.Solution, r.Cost)
	}
	r.whole = time.Since(start)
	return r, nil
}
