// Command scaling shows how the search grows with its states, gains from a second
// core, and keeps to its budget. It makes its own levels.
//
//	go run ./bench/scaling [-runs N] [growth] [cores] [memory] [stopping]
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"playproof/bench/measure"
)

// bench runs one build of playproof.
type bench struct {
	binary string
	runs   int
}

func main() {
	log.SetFlags(0)
	runs := flag.Int("runs", 3, "time each proof this many times, and keep the quickest")
	flag.Parse()
	if err := run(max(*runs, 1), flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func run(runs int, names []string) error {
	parts := map[string]func(bench) error{"growth": bench.growth, "cores": bench.cores, "memory": bench.memory, "stopping": bench.stopping}
	if len(names) == 0 {
		names = []string{"growth", "cores", "memory", "stopping"}
	}
	if i := slices.IndexFunc(names, func(name string) bool { return parts[name] == nil }); i >= 0 {
		return fmt.Errorf("unknown part %q: choose from growth, cores, memory and stopping", names[i])
	}
	binary, remove, err := measure.Build()
	if err != nil {
		return err
	}
	defer remove()
	for _, name := range names {
		if err := parts[name](bench{binary, runs}); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// proof is one run of check.
type proof struct {
	measure.Result
	Verdict string `json:"verdict"`
	States  int64  `json:"states"`
}

// command writes a level beside the binary, and gives the command that checks it.
func (b bench) command(level level, flags ...string) ([]string, error) {
	file := filepath.Join(filepath.Dir(b.binary), level.name)
	return slices.Concat([]string{b.binary, "check", "--json", "--timeout", "10m", file}, flags), os.WriteFile(file, []byte(level.text), 0o600)
}

// check gives the quickest of the given runs, which must all reach a verdict.
func (b bench) check(runs int, level level, verdict string, flags ...string) (best proof, err error) {
	args, err := b.command(level, flags...)
	for i := 0; i < runs && err == nil; i++ {
		var p proof
		if p.Result, err = (measure.Command{Args: args}).Run(); err != nil {
			break
		}
		if json.Unmarshal(p.Stdout, &p) != nil || p.Verdict != verdict {
			return p, fmt.Errorf("want the verdict %s, got %s%s", verdict, p.Stdout, p.Stderr)
		}
		if i == 0 || p.Wall < best.Wall {
			best = p
		}
	}
	return best, err
}

func (b bench) growth() error {
	small, err := b.check(b.runs, hall(60, 0), "unwinnable")
	if err != nil {
		return err
	}
	large, err := b.check(b.runs, hall(188, 0), "unwinnable")
	if err != nil {
		return err
	}
	fmt.Printf("growth: %d states in %.2f s, %d in %.2f s: %.1f times the states cost %.1f times the time (%.1f times the CPU)\n",
		small.States, small.Wall.Seconds(), large.States, large.Wall.Seconds(),
		float64(large.States)/float64(small.States), large.Wall.Seconds()/small.Wall.Seconds(), large.CPU.Seconds()/small.CPU.Seconds())
	return nil
}

func (b bench) cores() error {
	for _, test := range []struct {
		name, verdict string
		level         level
	}{{"listing", "unwinnable", hall(188, 0)}, {"lookahead", "winnable", workshop()}, {"carrier", "unwinnable", depot}} {
		one, err := b.check(b.runs, test.level, test.verdict, "--jobs", "1")
		if err != nil {
			return err
		}
		two, err := b.check(b.runs, test.level, test.verdict, "--jobs", "2")
		if err != nil {
			return err
		}
		if string(one.Stdout) != string(two.Stdout) {
			return fmt.Errorf("one job prints %s, but two print %s", one.Stdout, two.Stdout)
		}
		fmt.Printf("cores, %s %d states: one takes %.2f s, two take %.2f s: %.2f times as fast (for %.2f times the CPU)\n",
			test.name, one.States, one.Wall.Seconds(), two.Wall.Seconds(), one.Wall.Seconds()/two.Wall.Seconds(), two.CPU.Seconds()/one.CPU.Seconds())
	}
	return nil
}

// endless has far more states than any budget here allows.
var endless = hall(60, 4)

func (b bench) memory() error {
	for _, mebibytes := range []int64{64, 256, 1024} {
		p, err := b.check(1, endless, "unknown", "--memory", fmt.Sprint(mebibytes, "MiB"))
		if err != nil {
			return err
		}
		fmt.Printf("memory: --memory %dMiB peaks at %d%% of it, with %d states\n", mebibytes, 100*p.Peak/(mebibytes<<20), p.States)
	}
	return nil
}

// stopping times the whole process, so the delays include starting and exiting.
func (b bench) stopping() error {
	for _, after := range []time.Duration{time.Second, 5 * time.Second} {
		timed, err := b.check(1, endless, "unknown", "--timeout", after.String())
		if err != nil {
			return err
		}
		delay, err := b.interrupt(after)
		if err != nil {
			return err
		}
		fmt.Printf("stopping after %v: --timeout is %.3f s late, Ctrl-C %.3f s\n", after, (timed.Wall - after).Seconds(), delay.Seconds())
	}
	return nil
}

func (b bench) interrupt(after time.Duration) (time.Duration, error) {
	args, err := b.command(endless)
	if err != nil {
		return 0, err
	}
	process := exec.Command(args[0], append(args[1:], "--no-cache")...)
	if err := process.Start(); err != nil {
		return 0, err
	}
	time.Sleep(after)
	sent := time.Now()
	if err := process.Process.Signal(os.Interrupt); err != nil {
		_ = process.Process.Kill()
		return 0, err
	}
	const unknown = 3
	if err := process.Wait(); process.ProcessState.ExitCode() != unknown {
		return 0, fmt.Errorf("the interrupted check did not exit with status %d: %w", unknown, err)
	}
	return time.Since(sent), nil
}
