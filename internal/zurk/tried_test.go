package zurk

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"playproof/internal/game"
	"playproof/internal/zurk/play"
)

// A way forward names exits, things, verbs or a command to type, or asks a question.
var wayForward = regexp.MustCompile(`Exits: |You see: |You can try: |ype "|\?|You could`)

// tryLine types a line after some commands, and gives the commands stored and the answer.
func tryLine(t *testing.T, level *Level, setup, line string) (stored string, answer string, refused bool) {
	session, _ := level.Open(game.JoinLines(strings.Split(setup, "; ")))
	before := session.Solution()
	for part := range strings.SplitSeq(line, " / ") {
		if err := session.Do(TypedMark + part); err != nil {
			return "", "errand: " + err.Error(), false
		}
	}
	turns := session.View().(View).Turns
	for _, entry := range turns[len(turns)-1].Entries {
		answer, refused = answer+entry.Text+"\n", entry.Kind == play.Warning
	}
	return strings.Join(play.Split(strings.TrimPrefix(session.Solution(), before)), "; "), answer, refused
}

// checkLines runs a file in the form that testdata/tried-lines.txt describes. It counts the lines.
func checkLines(t *testing.T, name string, load func(string) *Level) (lines int) {
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	var level *Level
	var setup string
	for line := range strings.Lines(string(text)) {
		line = strings.TrimSpace(line)
		typed, want, isTried := strings.Cut(line, " -> ")
		if story, found := strings.CutPrefix(line, "== "); found {
			level = load(story)
		} else if commands, found := strings.CutPrefix(line, "@"); found {
			setup = commands
		} else if isTried && !strings.HasPrefix(line, "#") {
			lines++
			stored, answer, refused := tryLine(t, level, setup, typed)
			helps := stored == "" && refused && wayForward.MatchString(answer)
			says := strings.HasPrefix(want, `"`) && strings.Contains(answer, strings.Trim(want, `"`))
			if stored != want && !says && (want != "?" || !helps) {
				t.Errorf("%q after %q stored %q and said %q; want %s", typed, setup, stored, answer, want)
			}
		}
	}
	return lines
}

func TestLinesThatAPlayerWouldTry(t *testing.T) {
	if lines := checkLines(t, "testdata/tried-lines.txt", func(name string) *Level { return builtIn(t, name) }); lines != 100 {
		t.Errorf("%d lines were tried", lines)
	}
}
