package zurk

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"playproof/internal/games/game"
	"playproof/internal/games/zurk/play"
)

// A way forward names exits, things, verbs or a command to type, or asks a question.
var wayForward = regexp.MustCompile(`Exits: |You see: |You can try: |ype (just )?"|\?|You could`)

// tryLine types a line after some commands, and gives the commands stored and the answer.
func tryLine(level *Level, setup, line string) (stored string, answer string, refused bool) {
	session, _ := level.Open(game.JoinLines(strings.Split(setup, "; ")))
	before := session.Solution()
	for part := range strings.SplitSeq(line, " / ") {
		if err := session.Do(TypedMark + part); err != nil {
			return "", "meta: " + err.Error(), false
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
	var level *Level
	var setup string
	for line := range strings.Lines(readText(t, name)) {
		line = strings.TrimSpace(line)
		typed, want, isTried := strings.Cut(line, " -> ")
		if story, found := strings.CutPrefix(line, "== "); found {
			level = load(story)
		} else if commands, found := strings.CutPrefix(line, "@"); found {
			setup = commands
		} else if isTried && !strings.HasPrefix(line, "#") {
			lines++
			stored, answer, refused := tryLine(level, setup, typed)
			helps := stored == "" && refused && wayForward.MatchString(answer)
			says := strings.HasPrefix(want, `"`) && strings.Contains(answer, strings.Trim(want, `"`))
			if stored != want && !says && (want != "?" || !helps) {
				t.Errorf("%q after %q stored %q and said %q; want %s", typed, setup, stored, answer, want)
			}
		}
	}
	return lines
}

func TestEachKindOfSentence(t *testing.T) {
	checkLines(t, "testdata/sentences.txt", func(name string) *Level { return loadText(t, readText(t, "testdata/"+name)) })
}

func TestIdioms(t *testing.T) {
	checkLines(t, "testdata/idioms.txt", func(name string) *Level { return builtIn(t, name) })
}

func TestLostPropertyIsWonInEverydayEnglish(t *testing.T) {
	session, _ := builtIn(t, "05-lost-property.wdl").Open("")
	if topics := strings.Join(session.View().(View).Topics, " "); topics != "train tune" {
		t.Errorf("at first the topics are %q", topics)
	}
	for line := range strings.Lines(readText(t, "testdata/lost-property.txt")) {
		if err := session.Do(TypedMark + line); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
	}
	if view := session.View().(View); view.Status != game.Won || len(view.Visited) != 17 {
		t.Errorf("the game is %s, with %d rooms seen, after\n%s", view.Status, len(view.Visited), session.Solution())
	}
}

// The first story says what to type, and looking about as it suggests must cost nothing.
func TestFollowingTheFirstStorysPromptsMakesPar(t *testing.T) {
	level := builtIn(t, "01-tea-for-a-dragon.wdl")
	session, _ := level.Open("")
	for line := range strings.SplitSeq("north/look note/up/east/get teapot/west/west/look gnome/lift gnome/get key/east/up/unlock door/up/give teapot dragon", "/") {
		if err := session.Do(TypedMark + line); err != nil {
			t.Fatal(err)
		}
	}
	if outcome, _ := level.Replay(session.Solution()); outcome.Status != game.Won || outcome.Cost != 11 {
		t.Errorf("got %+v", outcome)
	}
}

func readText(t testing.TB, name string) string {
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func TestLinesThatAPlayerWouldTry(t *testing.T) {
	if lines := checkLines(t, "testdata/tried-lines.txt", func(name string) *Level { return builtIn(t, name) }); lines != 100 {
		t.Errorf("%d lines were tried", lines)
	}
}

func TestNarrowingWordsAreObeyedOrRefused(t *testing.T) {
	checkLines(t, "testdata/narrowing.txt", func(name string) *Level { return builtIn(t, name) })
}

func TestEverydayLines(t *testing.T) {
	checkLines(t, "testdata/everyday.txt", func(name string) *Level { return builtIn(t, name) })
}
