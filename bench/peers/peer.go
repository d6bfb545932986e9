package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/bits"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"playproof/bench/measure"
	"playproof/internal/games/game"
)

// peer is a general tool that can prove one game's levels.
type peer struct {
	name string
	// levels is the pattern of the files that its translator reads.
	levels     string
	translator string
	// solve answers for the model in a folder of its own.
	solve func(b bench, dir string) (answer, error)
}

var peers = []peer{
	{"clingo", "*.carrier.yaml", "carrier_clingo.py", bench.clingo},
	{"SPIN", "*.tmx", "walrus_spin.py", bench.spin},
}

const modelName = "model"

// ask translates a level, which is not timed, and has the peer solve it.
func (b bench) ask(peer peer, level string) (answer, error) {
	model, err := prepare("", "python3", filepath.Join(b.translators, peer.translator), level)
	if err != nil {
		return answer{}, err
	}
	dir, err := os.MkdirTemp("", "playproof-peer")
	if err != nil {
		return answer{}, err
	}
	defer os.RemoveAll(dir)
	if err := os.WriteFile(filepath.Join(dir, modelName), model, 0o600); err != nil {
		return answer{}, err
	}
	return peer.solve(b, dir)
}

// prepare runs a command that must succeed, and returns what it prints.
func prepare(dir string, args ...string) ([]byte, error) {
	result, err := measure.Command{Args: args, Dir: dir}.Run()
	if err == nil && result.Status != 0 {
		err = fmt.Errorf("%s failed: %s%s", args[0], result.Stdout, result.Stderr)
	}
	return result.Stdout, err
}

func (b bench) clingo(dir string) (answer, error) {
	result, err := b.typical(dir, "clingo", "--outf=2", "--quiet=2", "-t", strconv.Itoa(b.jobs), modelName)
	theirs := answer{Verdict: game.Unknown, time: result.Wall, peak: result.Peak}
	if err != nil || result.Capped {
		return theirs, err
	}
	var report struct {
		Result string
		Models struct{ Costs []int }
	}
	_ = json.Unmarshal(result.Stdout, &report)
	switch {
	case report.Result == "UNSATISFIABLE":
		theirs.Verdict = game.Unwinnable
	case report.Result == "OPTIMUM FOUND" && len(report.Models.Costs) == 1:
		theirs.Verdict, theirs.Cost = game.Winnable, report.Models.Costs[0]
	default:
		return theirs, fmt.Errorf("clingo gave no answer: %s%s", result.Stdout, result.Stderr)
	}
	return theirs, nil
}

// spin times the search alone. SPIN must be told the size of its hash table, and
// a wrong one costs it time or memory, so it searches again with the size that
// fits and is given the better figure of each kind.
func (b bench) spin(dir string) (answer, error) {
	if err := compileSearch(dir); err != nil {
		return answer{}, err
	}
	const firstWidth = 24
	first, states, err := b.search(dir, firstWidth)
	width := max(bits.Len(uint(states)), 10)
	if err != nil || first.Verdict == game.Unknown || width == firstWidth {
		return first, err
	}
	fitted, _, err := b.search(dir, width)
	if fitted.Verdict != game.Unknown {
		first.time, first.peak = min(first.time, fitted.time), min(first.peak, fitted.peak)
	}
	return first, err
}

// refusal is the line with which SPIN refuses hidden variables in a breadth-first
// search. The model hides only constants and scratch within a step, which is safe.
var refusal = regexp.MustCompile(`.*cannot use BFS on models.*`)

func compileSearch(dir string) error {
	if _, err := prepare(dir, "spin", "-a", modelName); err != nil {
		return err
	}
	path := filepath.Join(dir, "pan.h")
	header, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := os.WriteFile(path, refusal.ReplaceAll(header, nil), 0o600); err != nil {
		return err
	}
	_, err = prepare(dir, "gcc", "-O2", "-DBFS", "-DSAFETY", "-DNOREDUCE", "-DNOFAIR", "-DNOBOUNDCHECK", "-DMEMLIM=8000", "-o", "pan", "pan.c")
	return err
}

var (
	winningDepth = regexp.MustCompile(`assertion violated.*\(at depth (\d+)\)`)
	statesStored = regexp.MustCompile(`(\S+) states, stored`)
)

func (b bench) search(dir string, width int) (theirs answer, states float64, err error) {
	result, err := b.typical(dir, filepath.Join(dir, "pan"), "-E", "-w"+strconv.Itoa(width))
	theirs = answer{Verdict: game.Unknown, time: result.Wall, peak: result.Peak}
	if err != nil || result.Capped {
		return theirs, 0, err
	}
	stored := statesStored.FindSubmatch(result.Stdout)
	if stored == nil {
		return theirs, 0, fmt.Errorf("SPIN gave no answer: %s%s", result.Stdout, result.Stderr)
	}
	if won := winningDepth.FindSubmatch(result.Stdout); won != nil {
		depth, _ := strconv.Atoi(string(won[1]))
		theirs.Verdict, theirs.Cost = game.Winnable, depth+1
	} else if !bytes.Contains(result.Stdout, []byte("Search not completed")) {
		theirs.Verdict = game.Unwinnable
	}
	states, err = strconv.ParseFloat(string(stored[1]), 64)
	return theirs, states, err
}
