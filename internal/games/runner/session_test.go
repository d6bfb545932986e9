package runner

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/runner/world"
	"playproof/internal/testkit/seeded"
)

// play makes moves, which "; " separates, in a new session.
func play(t *testing.T, level game.Level, moves string) game.Session {
	t.Helper()
	s, _ := level.Open("")
	for move := range strings.SplitSeq(moves, "; ") {
		if err := s.Do(move); err != nil {
			t.Fatalf("%q of %q: %v", move, moves, err)
		}
	}
	return s
}

func TestButtonsMakeJumps(t *testing.T) {
	empty := mustLoad(t, header)
	for _, test := range []struct {
		moves, solution string
		phase           Phase
		height          float64
	}{
		{"tick 5 glide", "", Running, 0},
		{"tick 5; tick jump", "at 5 rise 1 retain 0\n", Rising, 8},
		{"tick 4 jump; tick; tick jump glide", "at 0 rise 4 retain 0\n", Falling, 12},
		{"tick 18 jump", "at 0 rise 15 retain 3\n", Retaining, 120},
		{"tick 100 jump", "at 0 rise 15 retain 15\n", Running, 0},
		{"tick 4 jump; tick 2 jump glide; tick 3 glide", "at 0 rise 4 retain 5\n", Retaining, 32},
		{"tick 4 jump; tick 2 glide; tick jump", "at 0 rise 4 retain 2\n", Falling, 22},
		{"tick 5 jump; tick; tick 5 jump", "at 0 rise 5 retain 0\nat 9 rise 2 retain 0\n", Rising, 16},
		{"tick 90; at 20 rise 2 retain 1", "at 20 rise 2 retain 1\n", Running, 0},
		{"show at 20 rise 3 retain 4; tick 25 jump", "at 20 rise 3 retain 4\n", Retaining, 24},
		{"show at 0 rise 1 retain 0; tick 3 jump", "at 0 rise 1 retain 0\nat 2 rise 1 retain 0\n", Rising, 8},
	} {
		s := play(t, empty, test.moves)
		if view := s.View().(View); s.Solution() != test.solution || view.Phase != test.phase || view.Height != test.height {
			t.Errorf("%s: got %q, %s at %v", test.moves, s.Solution(), view.Phase, view.Height)
		}
	}
}

func TestReplayKeepsToTheTick(t *testing.T) {
	const pit, post = "floor: {at: 500, width: 180}", "wall: {at: 500, width: 0.001, height: 120}"
	for _, test := range []struct{ obstacles, solution, want string }{
		{pit, "", "lost floor 95"},
		{pit, "at 94 rise 15 retain 15", "won  200"},
		{pit, "AT 93 Rise 15 retain 15 # early\r\n\r\n", "lost floor 135"},
		{post, "at 79 rise 15 retain 7", "won  200"},
		{post, "at 80 rise 15 retain 15", "lost wall 95"},
		{post, "at 79 rise 15 retain 6", "lost wall 101"},
		{post + "; " + pit, "", "lost wall 95"},
		{pit + "; " + post, "", "lost floor 95"},
		{"floor: {at: 900, width: 100}", "at 174 rise 15 retain 15\nat 900 rise 1 retain 0", "won  200"},
		{"hill: {at: 500, width: 10, peak: -100, height: 80}", "", "lost hill 85"},
		{pit, "at 0 rise 16 retain 0", `1: "rise" must be a whole number from 1 to 15, not "16"`},
		{pit, "at 0 rise 1 retain 16", `1: "retain" must be a whole number from 0 to 15, not "16"`},
		{pit, "at 0 rise 5 retain 0\nat 8 rise 1 retain 0", "2: this jump takes off at 8, before the last one lands at 9"},
		{pit, "at 0 rise 5", `1: a jump is written like "at 84 rise 15 retain 4"`},
	} {
		outcome, problems := courseWith(t, test.obstacles).Replay(test.solution)
		got := strings.TrimSpace(sentences(problems))
		if got == "" {
			got = fmt.Sprintf("%s %s %d", outcome.Status, outcome.Reason, outcome.Steps)
		}
		if got != test.want {
			t.Errorf("%q over %s: got %q, want %q", test.solution, test.obstacles, got, test.want)
		}
	}
}

func TestRubbishIsNotReadToItsEnd(t *testing.T) {
	course := courseWith(t, "floor: {at: 500, width: 150}")
	for rubbish, want := range map[string]int{strings.Repeat("x\n", 1000): diag.MaxProblems, strings.Repeat("x ", 1000): 1} {
		if _, problems := course.Replay(rubbish); len(problems) != want {
			t.Errorf("%.9q: got %d problems, want %d", rubbish, len(problems), want)
		}
	}
}

func TestACrashShowsTheMissedWindow(t *testing.T) {
	course := courseWith(t, "floor: {at: 500, width: 150}")
	for moves, want := range map[string]string{
		"tick 200":                       "Jump before you reach the pit.",
		"tick 85; tick 100 jump":         "You jumped 0.05 s too early for this pit.",
		"tick 90; tick 10 jump; tick 99": "Good take-off! Now hold Jump for longer.",
		"tick 90; tick jump; tick 99":    "Good take-off! Now hold Jump for longer.",
		"tick 70; tick 3 jump; tick 99":  "You jumped 0.30 s too early for this pit.",
	} {
		crash := play(t, course, moves).View().(View).Crash
		if crash.Advice != want || *crash.Window != (Window{First: 88, Last: 94, From: 440, To: 470}) {
			t.Errorf("%s: got %q, %+v", moves, crash.Advice, crash.Window)
		}
	}
}

func TestACrashTellsAJumpOverOneObstacleFromAJumpAtTheNext(t *testing.T) {
	course := courseWith(t, "floor: {at: 500, width: 20}; floor: {at: 660, width: 60}")
	for moves, want := range map[string]string{
		"tick 88; tick 10 jump; tick 99": "Jump before you reach the pit.",
		"tick 88; tick 99 jump":          "Hold Jump for a shorter time, so that you land before this pit.",
	} {
		if crash := play(t, course, moves).View().(View).Crash; crash.Advice != want {
			t.Errorf("%s: got %q", moves, crash.Advice)
		}
	}
}

func TestPlayAndReplayEndAlike(t *testing.T) {
	seeded.Check(t, 500, func(t *rapid.T) {
		c := tinyCourse(t, 2)
		s, _ := c.Open("")
		for s.Status() == game.Unfinished {
			held := rapid.SampledFrom([]string{"", "jump", "glide", "jump glide"}).Draw(t, "held")
			if err := s.Do(fmt.Sprintf("tick %d %s", rapid.IntRange(1, 6).Draw(t, "ticks"), held)); err != nil {
				t.Fatal(err)
			}
		}
		outcome, problems := c.Replay(s.Solution())
		view := s.View().(View)
		if len(problems) > 0 || outcome.Status != view.Status || outcome.Steps != view.Time || outcome.State.(world.Ending).Height != view.Height {
			t.Fatalf("played %+v, replayed %+v %v", view, outcome, problems)
		}
	})
}

func FuzzSolution(f *testing.F) {
	course := mustLoad(f, string(starter))
	for _, seed := range []string{"at 100 rise 15 retain 4\nat 215 rise 15 retain 15 # wall\n", "tick 300 jump glide", "show at 0 rise 1 retain 0"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, problems := course.Replay(text)
		s, _ := course.Open(text)
		if (s == nil) != (len(problems) > 0) {
			t.Fatalf("Open and Replay disagree: %v", problems)
		}
		s, _ = course.Open("at 10 rise 3 retain 3")
		for move := range strings.SplitSeq(text, ";") {
			_ = s.Do(move)
			s.View()
		}
		if outcome, problems := course.Replay(s.Solution()); len(problems) > 0 || s.Status() != game.Unfinished && s.Status() != outcome.Status {
			t.Fatalf("the session is %s, but %q replays as %+v %v", s.Status(), s.Solution(), outcome, problems)
		}
	})
}
