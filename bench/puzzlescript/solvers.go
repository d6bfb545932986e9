package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"time"

	"playproof/bench/measure"
	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript"
	"playproof/internal/prove/referee"
)

// answer is what a solver says of a level.
type answer struct {
	Verdict  game.Verdict `json:"verdict"`
	Solution string       `json:"solution"`
	// Seconds is CPU time.
	Seconds float64 `json:"seconds"`
}

func (a answer) isDecided() bool { return a.Verdict == game.Winnable || a.Verdict == game.Unwinnable }

// askPeer has the peer search a level, counted from 1, within a limit of CPU time.
func (b bench) askPeer(method, file string, level int, limit time.Duration) (said answer, err error) {
	if b.peer == "" {
		return said, errors.New("give the other solver with -peer")
	}
	result, err := measure.Command{Args: []string{b.peer, method, file, strconv.Itoa(level), fmt.Sprint(limit.Seconds())}}.Run()
	if err == nil && json.Unmarshal(result.Stdout, &said) != nil {
		err = fmt.Errorf("of %s#%d the peer said %q", file, level, append(result.Stdout, result.Stderr...))
	}
	return said, err
}

// checked is one run of the command check.
type checked struct {
	measure.Result
	game.Report
}

func (b bench) check(args ...string) (c checked, err error) {
	c.Result, err = measure.Command{Args: append([]string{b.binary, "check", "--json"}, args...)}.Run()
	var said struct {
		*game.Report
		Problems json.RawMessage `json:"problems"`
	}
	said.Report = &c.Report
	if err == nil && json.Unmarshal(c.Stdout, &said) != nil {
		err = fmt.Errorf("check %v said %s%s", args, c.Stdout, c.Stderr)
	}
	return c, err
}

func load(file string) []game.Level {
	levels, _ := puzzlescript.Game{}.Load(game.File{FS: os.DirFS(filepath.Dir(file)), Path: filepath.Base(file), Name: file})
	return levels
}

// loadAndDecide is decide, with the time that it takes to read the file counted in. Levels count from 1.
func loadAndDecide(file string, number int, limit time.Duration) (said answer, report game.Report) {
	start := measure.OwnCPU()
	levels := load(file)
	if len(levels) < number {
		return answer{Verdict: game.Invalid}, report
	}
	return decide(levels[number-1], limit-(measure.OwnCPU()-start))
}

// decide proves a level in this process, with one job, until its first win or until it has had
// some CPU time. Unlike a timeout, that is fair on a busy machine.
func decide(level game.Level, limit time.Duration) (said answer, report game.Report) {
	runtime.GC()
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	start := measure.OwnCPU()
	go func() {
		for ctx.Err() == nil && measure.OwnCPU()-start < limit {
			time.Sleep(5 * time.Millisecond)
		}
		cancel()
	}()
	request := game.Request{SolutionOnly: true, Found: func(string, int) { cancel() }}
	report = referee.Prove(ctx, level, request)
	return answer{report.Verdict, report.Solution, (measure.OwnCPU() - start).Seconds()}, report
}
