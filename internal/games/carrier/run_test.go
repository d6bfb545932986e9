package carrier

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
)

const legendOfTests = `
legend:
  L: launcher right
  T: spawner orange triangle, orange square
  C: spawner blue circle
  G: goal orange square, green triangle
  X: split orange square
  R: recolor orange green
`

func loadText(t rapid.TB, text string) Level {
	levels, problems := Game{}.Load(game.Memory("test.carrier.yaml", []byte(text)))
	if levels == nil {
		t.Fatalf("%s\ndoes not load: %v", text, problems)
	}
	return levels[0].(Level)
}

func boardOf(t *testing.T, rows, more string) Level {
	return loadText(t, "map: |\n  "+strings.ReplaceAll(rows, " ", "\n  ")+legendOfTests+more)
}

func TestRuns(t *testing.T) {
	for _, test := range []struct{ rows, more, program, want string }{
		{"LT.", "", "", "lost off-board 3"},
		{"LT#", "", "", "lost wall 2"},
		{"LC+", "", "", "lost overflow 2"},
		{"LT-", "", "", "lost underflow 2"},
		{"L-T+G", "need: 1", "", "won  4"},
		{"LTRG", "need: 1", "", "won  3"},
		{"LTC.G", "need: 1", "3,0 plus", "won  4"},
		{"L>T<", "", "", "lost endless 6"},
		{"LT+X. ...G.", "need: 1", "", "won  4"},
		{"LT.X. ...G.", "need: 1", "", "lost off-board 5"},
		// The spawner shows its square only once the triangle is delivered.
		{"L>TX.v .^.G.<", "", "4,0 plus", "won  14"},
	} {
		outcome, problems := boardOf(t, test.rows, test.more).Replay(test.program)
		if got := fmt.Sprint(outcome.Status, " ", outcome.Reason, " ", outcome.Steps); got != test.want || problems != nil {
			t.Errorf("%s: got %q, %v, want %q", test.rows, got, problems, test.want)
		}
	}
}

func TestInvalidSolutionsSayWhy(t *testing.T) {
	level := boardOf(t, "LT..G", "allow: [Arrow, plus]\nlimit: 1")
	for solution, want := range map[string]string{
		"2,0 minus":          "does not allow the minus",
		"2,0 plus\n3,0 plus": "limit is 1 symbol",
		"2,0 plus\n2,0 plus": "already has a symbol",
		"2,1 plus":           "off the board",
		"1,0 plus":           "locked",
		"2,0 arrow":          "a direction is missing",
		"2 0 plus":           "starts with a cell",
		"2,0 plus plus":      `unexpected "plus"`,
	} {
		if _, problems := level.Replay(solution); len(problems) != 1 || !strings.Contains(problems[0].Message, want) {
			t.Errorf("%q: got %v, want %q", solution, problems, want)
		}
	}
}

func TestFlowLinesForkAtSplitsAndEndAtWalls(t *testing.T) {
	var got []string
	for _, line := range flowLines(boardOf(t, "LX# T..", "").Level, world.Program{{X: 1, Y: 1}: {Kind: world.Arrow, Facing: world.Up}}) {
		got = append(got, fmt.Sprint(line.To, line.Blocked, line.Branch))
	}
	if want := "[1,0 false false 2,0 true false 1,1 false true 1,0 false true 1,-1 true true]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestTheHashFollowsPlayAndNotProse(t *testing.T) {
	hashOf := func(more string) string { return boardOf(t, "LT.G", more).Info().Hash }
	if hashOf("") != hashOf("title: New\nbrief: Mended.\nteaches: [plus]\nstart: 2,0 minus") || hashOf("") == hashOf("limit: 1") {
		t.Error("the hash must change with the limit, and with nothing that a player only reads")
	}
}

func TestALevelPastedFromAWebPageReadsLikeACleanOne(t *testing.T) {
	pasted := strings.NewReplacer(" ", "\u00a0", "\n", " \t\r\n").Replace(string(starter))
	if got, want := loadText(t, pasted).Info(), loadText(t, string(starter)).Info(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(starter)
	f.Add([]byte("map: 'LT.G'" + legendOfTests + "start: |\n  2,0 split blue circle\nneed: &n 1\nlimit: *n"))
	f.Fuzz(func(t *testing.T, text []byte) {
		level, problems := world.Load(game.Memory("fuzz.carrier.yaml", text), "fuzz")
		for _, problem := range problems {
			_ = problem.String()
		}
		if level == nil && len(problems) == 0 {
			t.Fatal("refused with no message")
		} else if level != nil {
			if _, problems := level.Replay(level.Info().Start); problems != nil {
				t.Fatalf("its own start is invalid: %v", problems)
			}
		}
	})
}

func FuzzSolution(f *testing.F) {
	level := loadText(f, string(starter))
	f.Add("3,0 arrow down\n 3 , 1 PLUS\r\n4,2 split blue circle")
	f.Add("move 3,0 4,0")
	f.Fuzz(func(t *testing.T, text string) {
		session, _ := level.Open(text)
		if session == nil {
			session, _ = level.Open("3,0 plus")
			_ = session.Do(text)
		}
		if _, problems := level.Replay(session.Solution()); problems != nil {
			t.Fatalf("%q leads to an invalid solution: %v", text, problems)
		}
	})
}
