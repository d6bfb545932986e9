package rules

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

var someFacts = []game.Fact{{Name: game.Par}, {Name: game.HasDeadEnds, Truth: true}}

// examples reads a file of designs. In each, "set PATH=VALUE" lines are inputs
// and lines after "=> " are what transcript must say.
func examples(t testing.TB, name string) []txtar.File {
	archive, err := os.ReadFile("testdata/" + name + ".txtar")
	if err != nil {
		t.Fatal(err)
	}
	return txtar.Parse(archive).Files
}

func TestExamples(t *testing.T) {
	for name, load := range map[string]func(*diag.Source, []game.Fact) (*Design, []diag.Problem){"faults": Load, "values": Load, "intent": LoadIntent} {
		for _, example := range examples(t, name) {
			t.Run(name+"/"+example.Name, func(t *testing.T) {
				var text, want strings.Builder
				var settings []string
				for line := range strings.Lines(string(example.Data)) {
					if rest, found := strings.CutPrefix(line, "=> "); found {
						want.WriteString(rest)
					} else if rest, found := strings.CutPrefix(line, "set "); found {
						settings = append(settings, rest)
					} else {
						text.WriteString(line)
					}
				}
				design, problems := load(diag.NewSource("", text.String()), someFacts)
				if got := lines(problems) + transcript(t, design, settings); got != want.String() {
					t.Errorf("got:\n%swant:\n%s", got, &want)
				}
			})
		}
	}
}

func lines(problems []diag.Problem) string {
	var text strings.Builder
	for _, problem := range problems {
		fmt.Fprintf(&text, "%s %s: %s\n", problem.Place(), problem.Severity, problem.Sentence())
	}
	return text.String()
}

// transcript gives each definition that the settings decide, then each broken rule.
func transcript(t testing.TB, design *Design, settings []string) string {
	if design == nil {
		return ""
	}
	inputs := Inputs{}
	for _, setting := range settings {
		path, text, _ := strings.Cut(setting, "=")
		place, err := design.Find(path)
		if err != nil {
			t.Fatal(err)
		}
		if inputs[place], err = ParseValue(text); err != nil {
			t.Fatal(err)
		}
	}
	var text strings.Builder
	e := design.Evaluate(inputs)
	for _, place := range e.Decided() {
		if _, given := inputs[place]; given || e.refusal != nil {
			continue
		}
		if result := e.Value(place); result.Failure != nil {
			fmt.Fprintln(&text, e.Problem(result.Failure).Message)
		} else {
			fmt.Fprintf(&text, "%s = %s\n", place, result.Value)
		}
	}
	return text.String() + lines(e.Broken()) + lines(e.Refusal())
}

func repeat(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i, i+1, strings.Repeat(" ", min(i+1, 200)))
	}
	return text.String()
}

func TestLimits(t *testing.T) {
	const value = "A:\n B\n  (%s)\n"
	chain := "1"
	for range 40 {
		chain = "true = (" + chain + ") = true"
	}
	for _, each := range []struct{ name, text, want string }{
		{"long line", fmt.Sprintf(value, strings.Repeat("(", 100_000)), "the limit is 2,000 characters"},
		{"brackets", fmt.Sprintf(value, strings.Repeat("(", 101)+"1"+strings.Repeat(")", 101)), "the limit is 100 levels"},
		{"signs", fmt.Sprintf(value, strings.Repeat("-", 200)+"1"), "the limit is 100 levels"},
		{"indentation", "A:\n" + repeat(101, "%[3]sB\n"), "the limit is 100 levels"},
		{"inheritance", repeat(200, "E%[1]d (E%[2]d):\n") + "E200:\n", "the limit is 100 levels"},
		{"doubling parts", repeat(40, "E%[1]d:\n L (E%[2]d)\n R (E%[2]d)\n") + "E40:\n", "the limit is 10,000 paths"},
		{"doubling copies", repeat(40, "E%[1]d:\n L (E%[2]d)\n L (E%[2]d)\n") + "E40:\n", "the limit is 200,000 terms"},
		{"doubling chains", fmt.Sprintf(value, chain), "the limit is 200,000 terms"},
		{"many terms", "A:\n" + strings.Repeat(" B\n", 200_000), "the limit is 200,000 terms"},
		{"long path", "A:\n " + strings.Repeat("B.", 600) + "B\n", "the limit is 1,000 bytes"},
		{"nested arrays", "A:\n" + repeat(5, "%[3]sB[1]\n"), "the limit is 4"},
		{"written count", "A:\n B[1000000000000]\n", "the limit is 100,000"},
		{"worked count", "A:\n C\n  (100001)\n B[C]\n", "the limit is 100,000"},
		{"arrays of arrays", "A:\n B[100000]\n  C[100000]\n", "the limit is 3,000,000 steps"},
		{"many values", "A:\n B[100000]\n  C[100000]\n   (1)\n", "the limit is 250,000"},
		{"long number", fmt.Sprintf(value, strings.Repeat("9", 301)), "the limit is 300 digits"},
		{"squaring", "A:\n V0\n  (1.1)\n" + repeat(99, " V%[2]d\n  (V%[1]d * V%[1]d)\n"), "the limit is 300 digits"},
		{"long dependence", "A:\n Last\n  (B[99999])\n B[100000]\n  (B[N-1] + 1)\n", "the limit is 20,000 steps"},
	} {
		design, problems := Load(diag.NewSource("", each.text), nil)
		if got := lines(problems) + transcript(t, design, nil); !strings.Contains(got, each.want) {
			t.Errorf("%s: want %q in %.300q", each.name, each.want, got)
		}
	}
}

func TestParseValue(t *testing.T) {
	for text, want := range map[string]string{
		"0130": "130", "-0.50": "-0.5", "+.5": "0.5", "010/4": "2.5", "1/3": "1/3 (about 0.333333)", "TRUE": "true",
		"": "", "1e9": "", "0x10": "", "1,5": "", "1.2.3": "", "1/0": "", "--1": "", "1x1": "",
	} {
		if value, err := ParseValue(text); (err != nil) != (want == "") || err == nil && value.String() != want {
			t.Errorf("%q gave %v, %v; want %q", text, value, err, want)
		}
	}
}

// Any text loads exactly when it has no error, and what loads can be evaluated
// and explained.
func FuzzLoad(f *testing.F) {
	for _, name := range []string{"faults", "values", "intent"} {
		for _, example := range examples(f, name) {
			text, _, _ := strings.Cut(string(example.Data), "\n=> ")
			text, _, _ = strings.Cut(text, "\nset ")
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		source := diag.NewSource("", strings.ToValidUTF8(text, "?"))
		if intent, _ := LoadIntent(source, someFacts); intent != nil {
			intent.Judge("level", game.Report{Facts: map[string]any{game.Par: 3, game.HasDeadEnds: true}})
		}
		design, problems := Load(source, someFacts)
		if (design == nil) != diag.HasErrors(problems) {
			t.Fatalf("design %v with problems %v", design, problems)
		} else if design == nil {
			return
		}
		inputs := Inputs{}
		for i, node := range design.Nodes {
			if value, _ := ParseValue(fmt.Sprint(i % 4)); node.IsValue && node.Definition == nil && i%5 > 0 {
				inputs[Place{Node: node}] = map[bool]Value{false: value, true: {Truth: true}}[node.Truth]
			}
		}
		e := design.Evaluate(inputs)
		e.Broken()
		e.Strays()
		working := e.Working()
		for _, place := range e.Decided() {
			if e.Value(place).Failure == nil {
				working.Of(place)
			}
			if found, err := design.Find(place.String()); found != place && len(place.String()) <= maxPathLength {
				t.Fatalf("%s is not found by its own path: %v", place, err)
			}
		}
	})
}
