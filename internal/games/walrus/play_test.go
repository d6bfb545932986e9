package walrus

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"playproof/internal/games/game"
	"playproof/internal/games/walrus/world"
	"playproof/internal/prove/referee"
)

// program lays locked blocks in the walrus's way, with room after them. A space
// is an empty cell.
func program(code string, properties ...string) string {
	row := "W>"
	for _, char := range code + strings.Repeat(" ", 4) {
		row += strings.Replace(" ["+string(char), "[ ", "..", 1)
	}
	return tmx(row+"\nEE"+strings.Repeat(" ..", len(code)+4), properties...)
}

func TestWalfunge(t *testing.T) {
	const lifo = "stack-order=lifo"
	for _, test := range []struct {
		code, property string
		stack          []int
		display        string
		held           world.Hold
	}{
		{"123+", "", []int{3, 3}, "", ""},
		{"123+", lifo, []int{1, 5}, "", ""},
		{"35-", "", []int{254}, "", ""},
		{"35-", lifo, []int{254}, "", ""},
		{"99*4*", "", []int{68}, "", ""},
		{"72/72%", lifo, []int{3, 1}, "", ""},
		{"21`12`11`", lifo, []int{1, 0, 0}, "", ""},
		{"0!5!", lifo, []int{1, 0}, "", ""},
		{"12:", "", []int{2, 1, 1}, "", ""},
		{`123\`, "", []int{3, 2, 1}, "", ""},
		{`123\`, lifo, []int{1, 3, 2}, "", ""},
		{"12$", "", []int{2}, "", ""},
		{"1234", "stack-size=2", []int{3, 4}, "", ""},
		{`"a @"`, "", []int{97, 32, 64}, "", ""},
		{`"AA"+,`, "", []int{}, "é", ""},
		{"99*.7.", "", []int{}, "81 7 ", ""},
		{"99*.7.", "display-size=3", []int{}, " 7 ", ""},
		{"#12", "", []int{2}, "", ""},
		{"2j345", "", []int{5}, "", ""},
		{"0_7", "", []int{7}, "", ""},
		{"ab~", "", []int{}, "", ""},
		{"1@2", "", []int{1}, "", ""},
		{"1+2", "", []int{1}, "", world.Underflow},
		{"10/2", "", []int{1, 0}, "", world.DivisionByZero},
		{"10%2", lifo, []int{1, 0}, "", world.DivisionByZero},
	} {
		outcome, _ := load(t, program(test.code, test.property)).Replay(strings.Repeat(".", len(test.code)+1))
		got := outcome.State.(finalState)
		if want := (finalState{test.stack, test.display, got.Walrus, test.held}); !reflect.DeepEqual(got, want) {
			t.Errorf("%s %s gives %+v, want %+v", test.code, test.property, got, want)
		}
	}
}

func TestSteeringAndWrapping(t *testing.T) {
	for code, want := range map[string][2]int{"1_": {1, 0}, "0|": {2, 1}, " ^": {2, 1}, "< ": {6, 0}, "9j": {5, 0}, "0j": {3, 0}} {
		outcome, _ := load(t, program(code)).Replay("...")
		if got := outcome.State.(finalState).Walrus; got != want {
			t.Errorf("%s leaves the walrus at %v, want %v", code, got, want)
		}
	}
}

const pen = `
	~~ .. (a .. ..
	.. ~~ (b .. EE
	~~ (c GG (+ W<
	.. .. [d .. ..`

func TestInvalidSolutionsNameTheTurn(t *testing.T) {
	l := load(t, tmx(pen))
	for solution, want := range map[string]string{
		"U":        "1:1: error: turn 1 (U) is blocked: another block is in the way",
		". l":      "1:3: error: turn 2 (L) is blocked: a block cannot go there",
		"..\r\n d": "2:2: error: turn 3 (D) is blocked: that block is locked",
		"RR":       "turn 2 (R) is blocked: a block cannot leave the map",
		"RDD":      "turn 3 (D) is blocked: the girl cannot leave the map",
		"RULL":     "turn 3 (L) is blocked: a block cannot go there",
		"..x":      `1:3: error: unknown move "x"`,
		"R…":       "joined three waits",
	} {
		if _, problems := l.Replay(solution); len(problems) != 1 || !strings.Contains(problems[0].String(), want) {
			t.Errorf("%q gives %v, want %q", solution, problems, want)
		}
	}
}

func TestExitMustBeOpenAndUncovered(t *testing.T) {
	l := load(t, tmx("W> [7 .. EE (a GG", "win-stack=7"))
	for solution, want := range map[string]game.Status{"...": game.Won, "... and so on": game.Won, "..L": game.Unfinished, "L........": game.Unfinished} {
		if outcome, problems := l.Replay(solution); outcome.Status != want {
			t.Errorf("%q gives %+v %v, want %s", solution, outcome, problems, want)
		}
	}
}

func TestViewSaysWhatHoldsTheWalrus(t *testing.T) {
	session, _ := load(t, tmx(pen, "win-stack=1")).Open("..")
	held := session.View().(View)
	if held.Walrus.Held != "underflow" || !strings.Contains(held.Walrus.Why, "needs 2 numbers, but the memory has 0") || held.ExitOpen {
		t.Errorf("got %+v", held)
	}
	if err := session.Do("r"); err != nil {
		t.Fatal(err)
	}
	freed := session.View().(View)
	if freed.Walrus.Held != "" || freed.Blocks[3] != (Block{Point{4, 2}, 3, "+"}) || freed.Girl.Facing != "right" {
		t.Errorf("got %+v", freed)
	}
	if data, _ := json.Marshal([]any{freed, load(t, tmx(pen)).Scene().(Scene).Board}); strings.Contains(string(data), "null") {
		t.Errorf("the page would have to guard against null in %s", data)
	}
}

func TestEveryBlockHasAMeaning(t *testing.T) {
	l := load(t, tmx(pen))
	for char := byte(' '); char <= '~'; char++ {
		if text := meaning(l.drawnLevel.Level, char); text == "" || strings.Contains(text, "STACK") {
			t.Errorf("%c means %q", char, text)
		}
	}
}

func FuzzSolution(f *testing.F) {
	for _, seed := range []string{"", "..R uu\r\n", "RULL", "r…", "\xff"} {
		f.Add(seed)
	}
	l := load(f, tmx(workshop, "win-stack=3"))
	f.Fuzz(func(t *testing.T, solution string) {
		outcome, problems := l.Replay(solution)
		session, _ := l.Open(solution)
		if (session == nil) != (len(problems) > 0) {
			t.Fatalf("Open and Replay disagree: %v", problems)
		}
		if session != nil {
			if again, _ := l.Replay(session.Solution()); !reflect.DeepEqual(again, outcome) {
				t.Fatalf("%+v becomes %+v", outcome, again)
			}
		}
	})
}

func TestDeepStacks(t *testing.T) {
	ones := "win-stack=" + strings.Repeat("1 ", 30)
	for name, test := range map[string]struct {
		level   string
		verdict game.Verdict
		cost    int
	}{
		"outgrows the packing": {tmx("W> [1 EE ..\nGG (a .. ..", ones, "stack-size=100"), game.Winnable, 29*4 + 2},
		"alone, and loops":     {tmx("W> [1 EE [2", "win-stack=1", "stack-size=65536", "win-display=x"), game.Unwinnable, 0},
		"alone, and wins":      {tmx("W> [1 EE", "win-stack="+strings.Repeat("1,", 65536), "stack-size=65536"), game.Winnable, 65535*3 + 2},
	} {
		if got := referee.Prove(t.Context(), load(t, test.level), game.Request{}); got.Verdict != test.verdict || got.Cost != test.cost {
			t.Errorf("%s: got %s in %d turns", name, got.Verdict, got.Cost)
		}
	}
}

func TestUnlimitedStackDropsNothingAndRunsOutOfMemory(t *testing.T) {
	const lap = "W> [1 [2\nEE .. .."
	l, turns := load(t, tmx(lap, "stack-size=Unlimited")), maxSize/2*3
	for more, want := range map[int]world.Hold{0: "", 1: "", 2: world.OutOfMemory, 9: world.OutOfMemory} {
		outcome, _ := l.Replay(strings.Repeat(".", turns+more))
		got := outcome.State.(finalState)
		if got.Error != want || len(got.Stack) != maxSize || got.Stack[0] != 1 || got.Walrus[0] != min(more, 1) {
			t.Errorf("%d turns after filling up: %q at %v with %d values", more, got.Error, got.Walrus, len(got.Stack))
		}
	}
	if l.Info().Hash == load(t, tmx(lap, "stack-size=65536")).Info().Hash {
		t.Error("an unlimited stack has the hash of a large one")
	}
}
