package python

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/python/world"
	"playproof/internal/testkit/seeded"
)

func needPython(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") == "" {
		t.Skip("python3 is not installed")
	}
}

func randomOf(t *rapid.T) *rand.Rand { return rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)) }

type result struct {
	Printed, Delivered string
	// ErrorLine is 0 with no error, and -1 if the text is not Python.
	ErrorLine int
}

// resultOf is false for a run that meets one of our own limits.
func resultOf(program *world.Program, queue []world.Gem) (ours result, isComparable bool) {
	run := (&world.Level{Goals: 2}).NewRun(program, queue)
	if fault := run.Finish(); fault != nil && fault.Reason != world.Error {
		return ours, false
	} else if fault != nil {
		ours.ErrorLine = fault.Line
	}
	for _, line := range run.Printed {
		ours.Printed += line.Piece + "\n"
	}
	for _, gem := range run.Deliveries {
		ours.Delivered += fmt.Sprintf("[goal %d gets the %v]\n", gem.Piece.Goal, gem.Piece)
	}
	return ours, true
}

func TestWhatIsAcceptedMeansWhatItMeansInPython(t *testing.T) {
	needPython(t)
	seeded.Check(t, 1, func(t *rapid.T) {
		type trial struct{ Program, Queue string }
		var trials []trial
		var ours []result
		random, endedWell := randomOf(t), 0
		for i := range 3000 {
			text := randomProgram(random)
			if i%3 > 0 {
				text = mistyped(random, text)
			}
			program, refusal := world.Compile(text)
			if refusal != nil && i%3 == 0 {
				t.Fatalf("line %d is refused: %v\n%s", refusal.Line, refusal.Why, text)
			} else if refusal != nil {
				continue
			}
			queue := make([]world.Gem, 1+random.IntN(5))
			for i := range queue {
				queue[i] = world.Gem(random.IntN(15))
			}
			if got, isComparable := resultOf(program, queue); isComparable {
				trials, ours = append(trials, trial{text, strings.Join(world.GemNames(queue), ", ")}), append(ours, got)
				endedWell += 1 - min(got.ErrorLine, 1)
			}
		}
		input, _ := json.Marshal(trials)
		python := exec.Command("python3", "testdata/runner.py")
		python.Stdin, python.Stderr = bytes.NewReader(input), os.Stderr
		output, err := python.Output()
		var theirs []result
		if err != nil || json.Unmarshal(output, &theirs) != nil || len(theirs) != len(ours) || endedWell < 400 {
			t.Fatalf("Python gave %d results for %d, of which %d end well: %v", len(theirs), len(ours), endedWell, err)
		}
		for i, each := range trials {
			// Python blames the line of a statement on which the fault is, and we blame its first.
			spansLines := ours[i].ErrorLine > 0 && theirs[i].ErrorLine == ours[i].ErrorLine+1 && isOpen(each.Program, ours[i].ErrorLine)
			if spansLines {
				theirs[i].ErrorLine--
			}
			if ours[i] != theirs[i] {
				t.Fatalf("on %s we give %+v, and Python %+v:\n%s", each.Queue, ours[i], theirs[i], each.Program)
			}
		}
		t.Logf("%d programs agree, of which %d end with no error", len(trials), endedWell)
	})
}

func isOpen(program string, number int) bool {
	line, _, _ := strings.Cut(strings.Split(program, "\n")[number-1], "#")
	return strings.Count(line, "(") > strings.Count(line, ")")
}

func TestAProgramRunsUnderPythonWithTheStartersLibrary(t *testing.T) {
	needPython(t)
	const program = "for gem in spawner:\n    grow(gem)\n    deliver(gem, 2)\nprint(gem.size)\n"
	folder := t.TempDir()
	for name, text := range map[string]string{"carrier.py": string(library), "bare.py": program, "importing.py": "from carrier import *\n" + program} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, command := range []string{"carrier.py bare.py", "carrier.py importing.py", "importing.py"} {
		python := exec.Command("python3", strings.Fields(command+" blue square, green hexagon")...)
		python.Dir = folder
		if output, err := python.CombinedOutput(); strings.ReplaceAll(string(output), "\r", "") != "[goal 2 gets the blue pentagon]\n[goal 2 gets the green circle]\n5\n" {
			t.Errorf("python3 %s: %v\n%s", command, err, output)
		}
	}
}
