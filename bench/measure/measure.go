// Package measure runs programs for the benchmarks and says what they cost.
package measure

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// Build compiles playproof into a temporary folder, which remove deletes. It
// must be called from inside the module.
func Build() (binary string, remove func(), err error) {
	folder, err := os.MkdirTemp("", "playproof-bench")
	if err != nil {
		return "", nil, err
	}
	remove = func() { _ = os.RemoveAll(folder) }
	// Windows needs the ending, and no other system minds it.
	binary = filepath.Join(folder, "playproof.exe")
	if output, err := exec.Command("go", "build", "-o", binary, "playproof").CombinedOutput(); err != nil {
		remove()
		return "", nil, fmt.Errorf("building playproof: %w\n%s", err, output)
	}
	return binary, remove, nil
}

// Command is a program to measure.
type Command struct {
	// Args is the program and its arguments.
	Args []string
	// Dir is the folder to run in, or "" for the current one.
	Dir string
	// Cap, unless 0, is when to end the program.
	Cap time.Duration
	// Cache, unless "", is a folder in which proofs are remembered. Otherwise all are made afresh.
	Cache string
}

// Result is what one run cost and printed.
type Result struct {
	// Wall is the time from start to exit, or the cap if Capped.
	Wall time.Duration
	// CPU is user and system time together.
	CPU time.Duration
	// Peak is the most resident memory in bytes, or 0 where the system does not tell.
	Peak           int64
	Capped         bool
	Status         int
	Stdout, Stderr []byte
}

// Run runs the command once. Neither an exit status nor the cap is an error.
func (c Command) Run() (Result, error) {
	ctx := context.Background()
	if c.Cap > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.Cap)
		defer cancel()
	}
	var stdout, stderr bytes.Buffer
	process := exec.CommandContext(ctx, c.Args[0], c.Args[1:]...)
	process.Dir, process.Stdout, process.Stderr, process.WaitDelay = c.Dir, &stdout, &stderr, time.Second
	// This is --no-cache, in a form that earlier releases and other programs let pass.
	process.Env = append(os.Environ(), "PLAYPROOF_CACHE="+cmp.Or(c.Cache, "off"))
	start := time.Now()
	err := process.Run()
	wall, state := time.Since(start), process.ProcessState
	if state == nil {
		return Result{}, err
	}
	result := Result{
		Wall: wall, CPU: state.UserTime() + state.SystemTime(), Peak: peakMemory(state),
		Status: state.ExitCode(), Stdout: stdout.Bytes(), Stderr: stderr.Bytes(),
	}
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		result.Wall, result.Capped = c.Cap, true
	}
	return result, nil
}

// GeometricMean averages ratios so that none counts for more by being large.
func GeometricMean(ratios []float64) float64 {
	logs := 0.0
	for _, ratio := range ratios {
		logs += math.Log(ratio)
	}
	return math.Exp(logs / float64(len(ratios)))
}
