package gocode

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"playproof/internal/author/rules"
	"playproof/internal/format/diag"
)

// elements is the count of every array in these tests.
const elements = 3

// The generated Go is compiled and run on random inputs. It must give every
// value that the evaluator gives, and find the same rules broken.
func TestGoAgreesWithEval(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, each := range []struct{ name, text string }{
		{"runner", read(t, "../../../games/runner/design/runner.rules")},
		{"awkward", read(t, "testdata/awkward.rules")},
		{"random", randomDesign(random, 20)},
	} {
		t.Run(each.name, func(t *testing.T) {
			design, problems := rules.Load(diag.NewSource(each.name, each.text), nil)
			if design == nil {
				t.Fatal(problems)
			}
			h := newHarness(t, design)
			var trials [][]float64
			for range 40 {
				trials = append(trials, h.randomInputs(random))
			}
			compared := 0
			for i, answer := range h.run(trials) {
				compared += h.compare(trials[i], answer)
			}
			if total := len(trials) * len(h.outputs); compared < total/2 {
				t.Errorf("only %d of %d values could be compared", compared, total)
			}
		})
	}
}

func TestRefusesAPackageNameThatGoWould(t *testing.T) {
	design, _ := rules.Load(diag.NewSource("empty.rules", ""), nil)
	for name, valid := range map[string]bool{"design": true, "": false, "_": false, "func": false, "my-game": false} {
		if _, err := Generate(design, name); (err == nil) != valid {
			t.Errorf("package %q: %v", name, err)
		}
	}
}

// Whatever loads, its Go compiles.
func FuzzGenerate(f *testing.F) {
	f.Add(read(f, "testdata/awkward.rules"))
	f.Add(randomDesign(rand.New(rand.NewPCG(2, 2)), 1))
	f.Add("A:\n B[2]\n  (= B[N-1] * 2)\n C\n  (min(1, 2) / 0)\n")
	f.Add("Has.A:\n B\nViolation[2]:\n _\n Value\n  (_)\n")
	compiler := types.Config{Importer: importer.Default()}
	f.Fuzz(func(t *testing.T, text string) {
		design, _ := rules.Load(diag.NewSource("fuzz.rules", strings.ToValidUTF8(text, "?")), nil)
		if design == nil {
			return
		}
		code, err := Generate(design, "fuzz")
		if err != nil {
			t.Fatal(err)
		}
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, "fuzz.go", code, 0)
		if err == nil {
			_, err = compiler.Check("fuzz", files, []*ast.File{file}, nil)
		}
		if err != nil {
			t.Fatalf("%v\n%s", err, code)
		}
	})
}

func read(t testing.TB, name string) string {
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// harness is a program that calls a design's Go.
type harness struct {
	*testing.T
	design          *rules.Design
	inputs, outputs []rules.Place
	// sets and gets are its statements.
	sets, gets strings.Builder
}

func newHarness(t *testing.T, design *rules.Design) *harness {
	h := &harness{T: t, design: design}
	g := &generator{names: newNames(design), outward: lookingOutward(design)}
	for _, node := range design.Nodes {
		for number := range int(math.Pow(elements, float64(len(node.Arrays)))) {
			path, field := node.Path, g.field(node)
			var args []string
			if g.outward[node] {
				args = append(args, "d")
			}
			for _, counter := range counters(len(node.Arrays)) {
				index := strconv.Itoa(number % elements)
				path, field = strings.Replace(path, "[N]", "["+index+"]", 1), strings.Replace(field, "["+counter+"]", "["+index+"]", 1)
				args, number = append(args, index), number/elements
			}
			place, _ := design.Find(path)
			if node.Element != nil {
				fmt.Fprintf(&h.sets, "%s = make(%s, %d)\n", field, g.goType(node), elements)
			} else if hasField(node) && (!node.Default || strings.Contains(path, "[0]")) {
				fmt.Fprintf(&h.sets, "set(&%s, in[%d])\n", field, len(h.inputs))
				h.inputs = append(h.inputs, place)
			}
			if node.Definition != nil {
				fmt.Fprintf(&h.gets, "fmt.Sprint(%s),\n", call(g.receiver(node)+"."+g.names.methods[node], args...).text)
				h.outputs = append(h.outputs, place)
			}
		}
	}
	return h
}

func (h *harness) randomInputs(random *rand.Rand) []float64 {
	var inputs []float64
	for _, place := range h.inputs {
		if place.Name == "Count" {
			inputs = append(inputs, elements)
		} else {
			inputs = append(inputs, float64(random.IntN(40_000)-12_000)/1000)
		}
	}
	return inputs
}

const driver = `package main

import ("encoding/json"; "fmt"; "os")

func set(field any, x float64) {
	if truth, ok := field.(*bool); ok { *truth = x > 8 } else { *field.(*float64) = x }
}

func main() {
	var trials [][]float64
	json.NewDecoder(os.Stdin).Decode(&trials)
	var answers []any
	for _, in := range trials {
		d := new(Design)
		%s
		answers = append(answers, map[string]any{"Broken": d.Validate(), "Values": []string{%s}})
	}
	json.NewEncoder(os.Stdout).Encode(answers)
}
`

type answer struct {
	Values []string
	Broken []struct {
		Path  string
		Index []int
		Line  int
	}
}

func (h *harness) run(trials [][]float64) (answers []answer) {
	code, err := Generate(h.design, "main")
	if err != nil {
		h.Fatal(err)
	}
	folder := h.TempDir()
	for name, text := range map[string]string{"design.go": string(code), "main.go": fmt.Sprintf(driver, &h.sets, &h.gets)} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			h.Fatal(err)
		}
	}
	input, _ := json.Marshal(trials)
	command := exec.Command("go", "run", "design.go", "main.go")
	command.Dir, command.Stdin = folder, bytes.NewReader(input)
	output, err := command.CombinedOutput()
	if err != nil || json.Unmarshal(output, &answers) != nil || len(answers) != len(trials) {
		h.Fatalf("%v\n%s", err, output)
	}
	return answers
}

// compare returns how many values there were to compare.
func (h *harness) compare(inputs []float64, got answer) (compared int) {
	given := rules.Inputs{}
	for i, place := range h.inputs {
		given[place], _ = rules.ParseValue(fmt.Sprint(inputs[i]))
		if place.Truth {
			given[place] = rules.Value{Truth: inputs[i] > 8}
		}
	}
	evaluation := h.design.Evaluate(given)
	for i, place := range h.outputs {
		if want := evaluation.Value(place); want.Failure == nil {
			compared++
			if !agrees(got.Values[i], want.Plain()) {
				h.Errorf("%s is %s in Go, and %s by eval", place, got.Values[i], want.Value)
			}
		}
	}
	var goBroken, evalBroken []string
	for _, violation := range got.Broken {
		path := violation.Path
		for _, index := range violation.Index {
			path = strings.Replace(path, "[N]", fmt.Sprintf("[%d]", index), 1)
		}
		// Go can pass a guard that has no value, where the evaluator stops.
		if place, err := h.design.Find(path); err != nil || evaluation.Value(place).Failure == nil {
			goBroken = append(goBroken, fmt.Sprint(violation.Line, " ", path))
		}
	}
	for _, problem := range evaluation.Broken() {
		path, _, _ := strings.Cut(problem.Message, " is not valid")
		evalBroken = append(evalBroken, fmt.Sprint(problem.Line, " ", path))
	}
	slices.Sort(goBroken)
	slices.Sort(evalBroken)
	if !slices.Equal(goBroken, evalBroken) || evaluation.Refusal() != nil {
		h.Fatalf("broken in Go: %q\nby eval: %q %v", goBroken, evalBroken, evaluation.Refusal())
	}
	return compared
}

func agrees(got string, want any) bool {
	number, isNumber := want.(float64)
	if !isNumber {
		return got == fmt.Sprint(want)
	}
	parsed, err := strconv.ParseFloat(got, 64)
	return err == nil && math.Abs(parsed-number) <= 1e-9*max(1, math.Abs(number))
}
