package runner

import (
	"fmt"
	"strings"
	"testing"

	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

const header = `title: Test
length: 1000
speed: 300
body: {width: 30, height: 40}
jump: {rise-speed: 480, fall-speed: 600, max-height: 120, max-retain: 0.25}
obstacles:
`

func load(text string) (game.Level, []diag.Problem) {
	return lookup.Games{Game{}}.Resolve(game.Memory("test.runner.yaml", []byte(text))).Load()
}

func mustLoad(t testing.TB, text string) Level {
	t.Helper()
	level, problems := load(text)
	if len(problems) > 0 {
		t.Fatalf("%s\n%s", sentences(problems), text)
	}
	return level.(Level)
}

// courseWith loads a course with these obstacles, which "; " separates.
func courseWith(t testing.TB, obstacles string) Level {
	t.Helper()
	return mustLoad(t, header+"  - "+strings.ReplaceAll(obstacles, "; ", "\n  - "))
}

func sentences(problems []diag.Problem) string {
	var text strings.Builder
	for _, problem := range problems {
		fmt.Fprintf(&text, "%d: %s\n", problem.Line, problem.Sentence())
	}
	return text.String()
}

const sample = header + "  - hill: {at: 400, width: 40, peak: 20, height: 70}\n"

func TestEachFaultIsReportedOnceAtItsLine(t *testing.T) {
	for _, test := range []struct{ old, faulty, want string }{
		{"speed: 300", "speed: 0", `3: "speed" must be above 0, not 0: Surface.Speed breaks the rule (> 0) of runner.rules`},
		{"speed: 300", "speed: 1e3", `3: "speed" must be a number`},
		{"speed: 300", "speed: 0x10", `3: "speed" must be a number`},
		{"speed: 300", "speed: 300,5", `3: "speed" must be a number such as 120 or 0.25, not "300,5"; write it with no comma`},
		{"speed: 300", "speed: 300.0001", `3: "speed" may have at most three decimal places`},
		{"speed: 300", "speed: 99999999999999999999999999", `3: "speed" is too large: the limit is 1,000,000`},
		{"speed: 300", "speed: 0.005", `2: at this speed the run takes 12,000,000 ticks: the limit is 10,000,000`},
		{"speed: 300\n", "", `1: the file has no "speed"`},
		{"length: 1000", "length: 10000000.001", `2: "length" is too large: the limit is 10,000,000`},
		{"0.25", "0,25", `5: a comma splits this number in two`},
		{"0.25", "-1", `5: "max-retain" must be 0 or more, not -1: Jump.Retain.Max Time breaks the rule (>= 0)`},
		{"0.25", "9.567", `5: the fullest jump takes 601 ticks: the limit is 600`},
		{"obstacles:", "timing: {hardest: 0.6}\nobstacles:", `6: "easiest" (0.6) must be above "hardest" (0.6): Timing.Easiest breaks the rule (> Hardest)`},
		{"hill", "hil", `7: unknown obstacle "hil"; did you mean "hill"?`},
		{"peak: 20", "peak: -10001", `7: "peak" is too large: the limit is 10,000`},
		{"peak: 20", "peak: -371", `7: this hill starts at 29, before the body's right edge at 30`},
		{"peak: 20", "peak: 601", `7: this hill ends at 1001, past the course's "length" of 1000`},
		{"peak: 20, ", "", `7: "hill" has no "peak"`},
		{"hill: {at: 400, width: 40, peak: 20, height: 70}", "floor:\n    at: 400\n    width: 40", `7: an obstacle is one floor, wall or hill`},
	} {
		level, problems := load(strings.Replace(sample, test.old, test.faulty, 1))
		if said := sentences(problems); level != nil || len(problems) != 1 || !strings.HasPrefix(said, test.want) {
			t.Errorf("%q: got %q, want %q", test.faulty, said, test.want)
		}
	}
}

func TestHashCoversPlayAlone(t *testing.T) {
	const released = "c528e33b8d8be11dff89c847"
	same := strings.NewReplacer("Test", "Other\ntiming: {easiest: 2}", "speed: 300", "SPEED: 0300.0", "0.25", ".251").Replace(sample)
	for _, text := range []string{sample, same} {
		if hash := mustLoad(t, text).Info().Hash; hash != released {
			t.Errorf("progress files hold %s, but the hash is now %s", released, hash)
		}
	}
	if mustLoad(t, strings.Replace(sample, "peak: 20", "peak: 20.001", 1)).Info().Hash == released {
		t.Error("a changed hill keeps the hash")
	}
}

func FuzzCourse(f *testing.F) {
	f.Add(string(starter))
	f.Add(sample + "  - &a {wall: {at: 30, width: 0.001, height: 10000}}\n  - *a\n")
	f.Add(strings.NewReplacer("300", "1000000", "1000\n", "10000000\n", "480", "1000000", "120", "10000").Replace(sample))
	f.Fuzz(func(t *testing.T, text string) {
		Game{}.Sketch(text)
		level, problems := load(text)
		if (level == nil) != diag.HasErrors(problems) {
			t.Fatalf("level %v with %v", level, problems)
		}
		if level == nil || level.(Level).Finish() > 20_000 {
			return
		}
		report := referee.Prove(t.Context(), level, game.Request{Budget: game.Budget{States: 100_000}})
		if report.Verdict == game.Unknown && report.Stop == "" {
			t.Fatalf("the solution does not replay: %+v", report)
		}
	})
}
