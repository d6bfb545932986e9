// Command runner shows how the cost of proving a runner course grows with its
// length. From the module's folder:
//
//	go run ./bench/runner
//
// It repeats the hardest built-in course up to each number of obstacles, and
// times the whole of "playproof check --json", from start to exit.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"

	"playproof/bench/measure"
	"playproof/campaigns"
	"playproof/internal/games/runner"
)

// The targets.
const (
	mostTime   = time.Second
	mostGrowth = 12
	mostMemory = 200e6
)

func main() {
	runs := flag.Int("runs", 5, "how often to run each; the quickest counts")
	flag.Parse()
	if err := run(max(*runs, 1)); err != nil {
		log.Fatal(err)
	}
}

func run(runs int) error {
	binary, remove, err := measure.Build()
	if err != nil {
		return err
	}
	defer remove()
	var missed error
	var last measure.Result
	fmt.Println("| Obstacles | Verdict | Time | CPU | Memory | Time ÷ row above | Memory ÷ row above |\n|--:|---|--:|--:|--:|--:|--:|")
	for _, size := range []struct {
		obstacles int
		verdict   string
	}{{1000, "winnable"}, {10_000, "winnable"}, {100_000, "winnable"}, {100_001, "invalid"}} {
		result, err := check(binary, size.obstacles, size.verdict, runs)
		if err != nil {
			return err
		}
		growth, met := "|", result.Wall < mostTime && result.Peak < mostMemory
		if last.Wall > 0 && size.verdict == "winnable" {
			slower, larger := float64(result.Wall)/float64(last.Wall), float64(result.Peak)/float64(max(last.Peak, 1))
			growth, met = fmt.Sprintf("%.1f | %.1f", slower, larger), max(slower, larger) <= mostGrowth
		}
		fmt.Printf("| %d | %s | %.3f s | %.3f s | %.0f MB | %s |\n",
			size.obstacles, size.verdict, result.Wall.Seconds(), result.CPU.Seconds(), float64(result.Peak)/1e6, growth)
		last = result
		if !met {
			missed = errors.Join(missed, fmt.Errorf("%d obstacles miss their target", size.obstacles))
		}
	}
	return missed
}

// check returns the quickest of some checks of a course of the given number of obstacles.
func check(binary string, obstacles int, verdict string, runs int) (best measure.Result, err error) {
	pattern, err := campaigns.Files.ReadFile("runner/12-the-gauntlet.runner.yaml")
	if err != nil {
		return best, err
	}
	path := filepath.Join(filepath.Dir(binary), "long.runner.yaml")
	if err := os.WriteFile(path, repeat(runner.Game{}.Sketch(string(pattern)).(runner.Scene), obstacles), 0o600); err != nil {
		return best, err
	}
	for range runs {
		result, err := measure.Command{Args: []string{binary, "check", "--json", path}}.Run()
		if err != nil {
			return best, err
		} else if !bytes.Contains(result.Stdout, fmt.Appendf(nil, `"verdict":%q`, verdict)) {
			return best, fmt.Errorf("%d obstacles are not %s: %.300s", obstacles, verdict, result.Stdout)
		}
		if best.Wall == 0 || result.Wall < best.Wall {
			best = result
		}
	}
	best.Stdout = nil
	return best, nil
}

// repeat lays a course end to end. It shrinks every length and speed alike,
// which changes no tick, so that the longest is within the limit on length.
func repeat(course runner.Scene, obstacles int) []byte {
	const scale = 0.2
	// A whole number of ticks keeps each repeat in step with the first.
	period, count := float64(course.Finish)*course.Speed/60, len(course.Obstacles)
	text := fmt.Appendf(nil, "length: %.3f\nspeed: %.3f\nbody: {width: %.3f, height: %.3f}\n",
		scale*period*float64(obstacles/count+1), scale*course.Speed, scale*course.BodyWidth, scale*course.BodyHeight)
	text = fmt.Appendf(text, "jump: {rise-speed: %.3f, fall-speed: %.3f, max-height: %.3f, max-retain: %.3f}\nobstacles:\n",
		scale*course.RiseSpeed, scale*course.FallSpeed, scale*course.MaxHeight, course.MaxRetain)
	for i := range obstacles {
		o := course.Obstacles[i%count]
		text = fmt.Appendf(text, "  - %s: {at: %.3f, width: %.3f", o.Kind, scale*(o.At+period*float64(i/count)), scale*o.Width)
		if o.Kind == "hill" {
			text = fmt.Appendf(text, ", peak: %.3f", scale*o.Peak)
		}
		if o.Kind != "floor" {
			text = fmt.Appendf(text, ", height: %.3f", scale*o.Height)
		}
		text = append(text, "}\n"...)
	}
	return text
}
