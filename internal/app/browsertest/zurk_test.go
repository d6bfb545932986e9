package browsertest

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"playproof/internal/app/disk"
	"playproof/internal/author/check"
	"playproof/internal/games/game"
)

const zurkTutorial = "#/level/zurk/01-tea-for-a-dragon.wdl"

// The moon is never at hand, and the cake can be eaten before the guard has had it.
const picnic = `// A comment of the author's.
World { Title = "<img src=x onerror=alert(1)>"; }
Room(lawn) { Description = "<b>Grass.</b>"; Movements = { Move(in) = tent; } }
Room(tent) { Description = "Canvas."; Movements = { Move(out) = lawn; } }
Object(cake) { Description = "Iced."; Motility = Mobile; Location = tent; } // And another.
Object(moon) { Description = "Full."; Motility = Sessile; Location = Nowhere; }
Action(eat, 1) { cond { ($1 = cake & near(cake)) { cake.location = Nowhere; print("Gone."); } } }
Action(offer, 2) { cond { ($1 = cake & near(cake) & $2 = moon) { print("It beams."); win; } } }
`

// command types lines at the prompt.
func (p *tab) command(lines ...string) {
	p.Helper()
	for _, line := range lines {
		p.keys(line + kb.Enter)
	}
}

func (p *tab) pressEach(names string) {
	p.Helper()
	for name := range strings.FieldsSeq(names) {
		p.press(name)
	}
}

func (p *tab) promptHolds(line string) {
	p.Helper()
	p.until(`document.querySelector(".zurk-prompt input").value === %s`, line)
}

// retype selects some of the editor's text, and types over it.
func (p *tab) retype(old, text string) {
	p.Helper()
	evaluate[bool](p, `((area, old) => {
		area.focus();
		area.setSelectionRange(area.value.indexOf(old), area.value.indexOf(old) + old.length);
		return true;
	})(document.querySelector(".text-editor textarea"), %s)`, old)
	p.keys(text)
}

func TestZurkIsWonByTyping(t *testing.T) {
	page := desktop(t, zurkTutorial)
	page.read(".zurk-story", "The doormat says WELCOME")
	page.command("n", "xyzzy")
	page.read(".zurk-warning", `You don't know how to "xyzzy"`)
	page.keys(kb.ArrowUp + kb.ArrowUp)
	page.promptHolds("n")
	page.keys(kb.Escape + "look no" + kb.Tab)
	page.promptHolds("look note ")
	page.keys(kb.Enter)
	page.read("#announcer", "Key under gnome")

	page.command("go west", "lift gnome", "pick up the key", "e", "e", "take tea", "w", "hint")
	page.read(".message", `Try "unlock door"`)
	page.read("[data-hinted]", "unlock")
	page.screenshot("zurk-hint")
	page.checkAccess()
	page.press("Do it")
	page.read(".zurk-map", "4 of 5 rooms")
	page.command("u", "give the tea to the dragon")
	page.read(".zurk-ending", "The End")
	page.screenshot("zurk-end")
	page.read(".success", "Won with 11 commands")
}

func TestZurkIsWonByTouchingButtons(t *testing.T) {
	page := phone(t, zurkTutorial)
	page.screenshot("zurk-start")
	page.pressEach("north west lift gnome get key east east get teapot west unlock door up Map")
	page.read(".zurk-map", "5 of 5 rooms")
	page.screenshot("zurk-map")
	page.pressEach("Map give teapot")
	page.promptHolds("give teapot ")
	page.until(`document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth`)
	page.screenshot("zurk-give")
	page.inDarkMode()
	page.checkAccess()
	page.press("dragon")
	page.press("Close the book")
	page.read(".success", "Won with 11 commands")
}

func TestZurkTakesBackALossAndOutlivesAReload(t *testing.T) {
	page := desktop(t, "#/level/zurk/02-the-night-ferry.wdl")
	page.command("get hat", "east")
	page.read(".zurk-ending", "An Unhappy End")
	page.reload()
	page.press("Take that back")
	page.read(`[aria-label="Held 1/1"]`, "hat")
	page.read("[data-here]", "meadow")
}

func TestZurkHasOneUndoAndCannotBeQuit(t *testing.T) {
	page := desktop(t, zurkTutorial)
	page.command("walk north", "read the note", "go to the kitchen", "pick the tea up, then w", "help")
	page.read(".zurk-story", "go to ROOM")
	page.until(`!document.querySelector(".zurk-story").textContent.includes("save FILE")`)
	page.command("undo")
	page.read("[data-here]", "kitchen")
	page.press("Undo")
	page.read(`[aria-label="Here"]`, "teapot")
	page.command("undo")
	page.read("[data-here]", "hall")
	page.until(`[...document.querySelectorAll(".zurk-command")].map((line) => line.textContent).join() === %s`, "walk north,read the note")
	page.command("quit")
	page.read(".message", "no need to quit")
	page.reload()
	page.command("e")
	page.read("[data-here]", "kitchen")
}

func TestZurkOffersTopicsAndWhatIsInOpenContainers(t *testing.T) {
	page := desktop(t, "#/level/zurk/05-lost-property.wdl")
	page.until(`![...document.querySelectorAll(".zurk-thing")].some((thing) => thing.textContent === "torch")`)
	page.pressEach("open drawer take torch talk")
	page.press("Mrs Adeyemi")
	page.press("ask")
	page.press("Mrs Adeyemi")
	page.read(`[aria-label="About"]`, "husband")
	page.until(`!document.querySelector('[aria-label="About"]').textContent.includes("station")`)
	page.screenshot("zurk-topics")
	page.press("husband")
	page.read(".zurk-story", "Samuel drove the last train")
}

func TestZurkSaysWhenItCannotBeWonAndRewinds(t *testing.T) {
	address, _ := serveFolder(t, map[string]string{"picnic.wdl": picnic})
	page := newBrowser(t).visit(address + "#/level/levels/picnic.wdl")
	page.read(".zurk-story", "<b>Grass.</b>")
	page.pressEach("in eat cake out")
	page.read(".message", "can no longer be won")
	page.press("Rewind")
	page.read("[data-here]", "tent")

	page.pressEach("offer cake")
	page.press("something else…")
	page.press("Show everything in the story, even what I have not found")
	page.press("moon")
	page.read(".success", "Won with 2 commands")
}

func TestAnAuthorFindsADeadEndInTheEditorAndMendsIt(t *testing.T) {
	address, folder := serveFolder(t, map[string]string{"picnic.wdl": picnic})
	page := newBrowser(t).visit(address + "#/edit/levels/picnic.wdl")
	page.read("h1", "picnic.wdl")
	page.retype("= lawn", "= lwan")
	page.read(".problems", `Did you mean "lawn"?`)
	page.see(`.line-mark.error[data-line="4"]`)
	page.screenshot("zurk-editor")

	page.retype("lwan", "lawn")
	page.read(".problems", `the last, "eat cake"`)
	page.see(`.line-mark.warning[data-line="7"]`)
	page.press("Watch it happen")
	page.read(".preview .zurk-story", "Gone.")
	page.screenshot("zurk-preview")
	page.press("Close")

	page.retype(`cake.location = Nowhere; print("Gone.");`, `print("Not yet.");`)
	page.read(".verdict", "no dead ends")
	page.press("Save")
	page.read(".message", "Saved.")
	result, text := checkSaved(folder, "picnic.wdl")
	want := strings.Replace(picnic, `cake.location = Nowhere; print("Gone.");`, `print("Not yet.");`, 1)
	if result.Standing() != check.Passed || result.DeadEnds.Verdict != game.NoDeadEnds || text != want {
		t.Errorf("%v %v for\n%s", result.Verdict, result.AllProblems(), text)
	}
}

// No grid fits these moves: three lead to the same square, and one to its own room.
const maze = `Room(gate) { Description = "."; Movements = { Move(north) = a; Move(east) = b; Move(xyzzy) = c; } }
Room(a) { Description = "."; Movements = { Move(east) = d; Move(south) = gate; Move(west) = a; } }
Room(b) { Description = "."; Movements = { Move(north) = e; Move(west) = gate; } }
Room(c) { Description = "."; Movements = { Move(up) = gate; Move(out) { cond { default { win; } } } } }
Room(d) { Description = "."; Movements = { Move(north) = gate; Move(down) = a_pit_with_a_very_long_name; } }
Room(e) { Description = "."; Movements = { Move(southwest) = gate; } }
Room(a_pit_with_a_very_long_name) { Description = "."; }
Room(island) { Description = "."; }
`

func TestZurksReportMapsAMazeAndMarksItsDeadEnd(t *testing.T) {
	page, folder := newBrowser(t), t.TempDir()
	must(0, disk.Create(filepath.Join(folder, "maze.wdl"), []byte(maze)))
	playproof(t, folder, 0, "check", "maze.wdl", "--report", "report.html")
	page.openOffline(filepath.Join(folder, "report.html"))
	page.read(".zurk-figure [data-fatal]", "a pit with a very long name")
	page.screenshot("zurk-report")
	boxes := evaluate[[]struct{ Left, Right, Top, Bottom float64 }](page,
		`[...document.querySelectorAll(".zurk-figure rect")].map((room) => room.getBoundingClientRect().toJSON())`)
	if len(boxes) != 8 {
		t.Fatalf("%d rooms are drawn", len(boxes))
	}
	for i, a := range boxes {
		for _, b := range boxes[:i] {
			if a.Left < b.Right && b.Left < a.Right && a.Top < b.Bottom && b.Top < a.Bottom {
				t.Errorf("the rooms at %v and %v overlap", a, b)
			}
		}
	}
}
