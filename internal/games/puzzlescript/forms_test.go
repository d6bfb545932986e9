package puzzlescript_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript"
	"playproof/internal/prove/referee"
)

func levelsOf(t *testing.T, name, text string) []game.Level {
	t.Helper()
	levels, problems := puzzlescript.Game{}.Load(game.Memory(name, []byte(text)))
	if len(levels) == 0 {
		t.Fatalf("%s does not load: %v", name, problems)
	}
	return levels
}

func firstProblem(name, text string) string {
	_, problems := puzzlescript.Game{}.Load(game.Memory(name, []byte(text)))
	if len(problems) == 0 {
		return ""
	}
	return problems[0].Message
}

func TestSpellingsOfASokobanLevel(t *testing.T) {
	const plain = " #####\n##   #\n#@ $.#\n######\n"
	want := levelsOf(t, "a.xsb", plain)[0].Info().Hash
	for _, text := range []string{
		"; caf\xe9\r\r-#####\r##---#\r#@-$.# ; here\r######",
		"\ufeff_#####_\r\n##___#\r\n#p_b.#\r\n######  \r\nTitle: #1\r\n",
		"-5#|2#3-#|#@-$.#|3(2#)|",
		"##########\n\n" + plain + "Comment:\n#@$.#\nComment-End:\nSolution\nrR\n",
	} {
		if levels := levelsOf(t, "a.sok", text); len(levels) != 1 || levels[0].Info().Hash != want {
			t.Errorf("%q is read as another collection", text)
		}
	}
	for text, want := range map[string]string{
		"#####\n#@o.#\n#$  #\n#####": `"o" is no part`, "999(999#)\n#@$.#": "too large", "Hello": "no Sokoban level", "#@$$.#": "2 boxes",
	} {
		if got := firstProblem("a.xsb", text); !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestSokobanTitles(t *testing.T) {
	const board = "#####\n#@$.#\n#####\n"
	levels := levelsOf(t, "a.sok", "Set: Yard\nAuthor: Ada\n\n; 7\n\n"+board+"\n; 8\n'Gate'\n\n"+board+"\n9\n"+board+"Title: Shed\nAuthor: Bo\n\n"+board+"\nTitle: Loft\n"+board)
	var titles []string
	for _, level := range levels {
		titles = append(titles, level.Info().Title)
	}
	if want := []string{"Level 7", "Gate", "Shed", "Level 4", "Loft"}; !slices.Equal(titles, want) || levels[0].Info().Collection != "Yard, by Ada" {
		t.Errorf("got %q in %q", titles, levels[0].Info().Collection)
	}
}

func TestSokobanSolutions(t *testing.T) {
	levels := levelsOf(t, "a.xsb", "######\n#@ $.#\n######\n\n#######\n#     #\n#@*   #\n#     #\n#######\n")
	if report := referee.Prove(t.Context(), levels[0], game.Request{}); report.Solution != "rR\n" {
		t.Errorf("got %q", report.Solution)
	}
	if report := referee.Prove(t.Context(), levels[1], game.Request{}); report.Cost != 6 || !report.Optimal {
		t.Errorf("a level that begins solved is won by %q", report.Solution)
	}
}

func TestNoMendOfASokobanLevelTakesAwayItsOnlyBox(t *testing.T) {
	edits := 0
	for edit := range levelsOf(t, "a.xsb", "#######\n#@ $#.#\n#######\n")[0].(game.Mendable).Edits(game.Report{}) {
		if edits++; strings.ContainsAny(edit.Text, "$@.") {
			t.Errorf("%s leaves the boxes, the goals or the player amiss", edit.Text)
		}
	}
	if edits == 0 {
		t.Error("there is no edit")
	}
}

func TestEditsKeepTheForm(t *testing.T) {
	for _, each := range [][3]string{
		{"; A\n#####\n#@$.# ; note\n#   #\n#####\nTitle: B\n", "paint 1 - 2,1", "; A\n#####\n#@ .# ; note\n#   #\n#####\nTitle: B\n"},
		{"5#|#@$.#|#3_#|5#\n", "paint 1 # 1,2", "5#|#@$.#|2#2_#|5#\n"},
		{"#@$.#\nTitle: B\n", "copy 1", "#@$.#\nTitle: B\n\n#@$.#\n"},
	} {
		if got, err := (puzzlescript.Game{}).Edit(each[0], each[1]); got != each[2] {
			t.Errorf("%s: got %q, %v", each[1], got, err)
		}
	}
}

func TestExportedPage(t *testing.T) {
	text := string(puzzlescript.Game{}.Starter("a.txt")["a.txt"])
	pageOf := func(text string) string {
		quoted, _ := json.Marshal(text)
		return `<!DOCTYPE html><script>var sourceCode="";</script><script>const sourceCode=` + string(quoted) + `;compile(["restart"],sourceCode);</script>`
	}
	if levelsOf(t, "a.html", pageOf(text))[1].Info() != levelsOf(t, "a.txt", text)[1].Info() {
		t.Error("the page holds another game")
	}
	edited, _ := puzzlescript.Game{}.Edit(text, "paint 1 # 1,1")
	if got, err := (puzzlescript.Game{}).Edit(pageOf(text), "paint 1 # 1,1"); got != pageOf(edited) {
		t.Errorf("got %q, %v", got, err)
	}
	if (puzzlescript.Game{}).Recognises(game.Memory("a.html", []byte(pageOf(text)))) {
		t.Error("a page in a folder is taken for a game")
	}
	if got := firstProblem("a.html", "<p>Hello</p>"); !strings.Contains(got, "holds no PuzzleScript game") {
		t.Errorf("got %q", got)
	}
}
