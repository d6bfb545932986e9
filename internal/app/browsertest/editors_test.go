package browsertest

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"playproof/internal/content/lookup"
	"playproof/internal/games"
	"playproof/internal/games/puzzlescript"
	"playproof/internal/testkit/seeded"
)

var shed = string(puzzlescript.Game{}.Starter("shed.txt")["shed.txt"])

const textArea = `document.querySelector(".text-editor textarea")`

func (p *tab) editorText() string { return evaluate[string](p, textArea+".value") }

// rewrite replaces the editor's text as a user would, so that the browser's own undo knows of it.
func (p *tab) rewrite(text string) {
	p.Helper()
	evaluate[bool](p, `((area, text) => (area.focus(), area.select(), document.execCommand(text ? "insertText" : "delete", false, text), true))(`+textArea+`, %s)`, text)
	p.until(textArea+".value === %s", text)
}

func (p *tab) withCtrl(key string) {
	p.Helper()
	p.do(chromedp.KeyEvent(key, chromedp.KeyModifiers(chromedp.ModifierCtrl)))
}

func fileText(folder, name string) string {
	data, _ := os.ReadFile(filepath.Join(folder, name))
	return string(data)
}

func TestNoTextStopsAnEditorOrItsDraft(t *testing.T) {
	page := desktop(t, "")
	random := seeded.Source(t)
	slips := []string{"(", ")", "[", "{", `"`, ":", "\n", "\t", "-1", "0", "99999999", "é", "- ", "#", "/*"}
	for _, kind := range games.All() {
		name := kind.About().Name
		if name == "walrus" {
			continue // It is drawn in Tiled.
		}
		starter := string(must(lookup.Starter(kind).Bytes(1 << 20)))
		texts := []string{"(" + starter}
		for range 6 {
			text := []rune(starter)
			for range 1 + random.IntN(3) {
				from := random.IntN(len(text) + 1)
				to := min(from+random.IntN(1<<random.IntN(9)), len(text))
				text = slices.Replace(text, from, to, []rune(slips[random.IntN(len(slips))])...)
			}
			texts = append(texts, string(text))
		}
		page.goTo("#/new/" + name)
		for _, text := range append(texts, "") {
			evaluate[bool](page, `((area) => (area.value = %s, area.dispatchEvent(new Event("input"))))(`+textArea+`)`, text)
			page.goTo("#/teachers")
			page.goTo("#/new/" + name)
			page.until(textArea+"?.value === %s", text)
		}
		page.read(".verdict", "Has errors")
	}
}

func TestThereIsOneUndoHistoryAndEachLevelHasItsVerdict(t *testing.T) {
	page := newBrowser(t)
	page.do(chromedp.EmulateViewport(1366, 650))
	page.visit(serveBuiltIns(t) + "#/new/puzzlescript")
	page.read(".survey", "All 2 levels pass.")
	// Pots can no longer be pushed up or down, which only the second level needs.
	pasted := strings.Replace(shed, "[ > Player | Pot ]", "horizontal [ > Player | Pot ]", 1)
	page.rewrite(pasted)
	page.read(".survey", "Level 2 fails.")
	page.read(".verdict", "Winnable")
	page.press("Level 2: Cannot be won")
	page.read(".reasons li", "the pot at column 3, row 3")
	page.until(`document.querySelector(".script-tools select").value === "Level 2"`)
	page.until(`document.querySelector(".editor-side > .panel").clientHeight > 250`)
	page.screenshot("editor-survey")

	page.press("Grow")
	page.pressAt(page.pointIn(".text-editor", 0.5, 0.5))
	for _, want := range []string{pasted, shed} {
		page.withCtrl("z")
		page.until(textArea+".value === %s", want)
	}
	page.withCtrl("y")
	page.until(textArea+".value === %s", pasted)
}

func TestAGameSavedWithASlipStaysAndItsSolutionsKeepToTheirLevels(t *testing.T) {
	address, folder := serveFolder(t, map[string]string{"shed.txt": shed})
	solution := playproof(t, folder, 0, "solve", "shed.txt#2")
	must(0, os.WriteFile(filepath.Join(folder, "shed.txt#2.solution"), []byte(solution), 0o666))
	page := newBrowser(t).visit(address + "#/edit/shed.txt/shed.txt")
	page.rewrite(strings.Replace(shed, "OBJECTS", "OBJECT", 1))
	page.press("Save")
	page.read(".message", "Saved.")
	playproof(t, folder, 2, "check", ".")
	page.rewrite("Only a note.")
	page.press("Save")
	page.read(".message", "Not saved. This text would not be taken for a level")
	page.rewrite(shed)
	page.press("Save")
	page.read(".message", "Saved.")

	page.read(".survey", "All 2 levels pass.")
	page.press("Add a level")
	page.read(".survey", "All 3 levels pass.")
	page.press("Save")
	page.read(".message", "Level 2 is now level 3")
	if second, third := fileText(folder, "shed.txt#2.solution"), fileText(folder, "shed.txt#3.solution"); second != "" || third != solution {
		t.Errorf("the solutions are %q and %q", second, third)
	}

	must(0, os.Remove(filepath.Join(folder, "shed.txt")))
	page.press("Grow")
	page.press("Save")
	page.press("Save it again")
	page.read(".message", "Saved.")
}

func TestAnotherEditorsChangeIsNeverLostAndLeavesTheCaret(t *testing.T) {
	address, folder := serveFolder(t, map[string]string{"shed.txt": shed})
	page := newBrowser(t).visit(address + "#/edit/shed.txt/shed.txt")
	evaluate[bool](page, `((area) => (area.focus(), area.selectionStart = area.selectionEnd = area.value.indexOf("LEGEND"), true))(`+textArea+`)`)
	theirs := "(Theirs)\n" + shed + "\nmessage Theirs too\n"
	must(0, os.WriteFile(filepath.Join(folder, "shed.txt"), []byte(theirs), 0o666))
	page.until(textArea+".value === %s", theirs)
	page.until(`((area) => area.value.startsWith("LEGEND", area.selectionStart))(` + textArea + `)`)

	page.press("Undo")
	page.press("Save")
	page.read(".conflict del", "(Theirs)")
	page.press("Save mine over it")
	page.read(".message", "kept as shed.txt.bak")
	if fileText(folder, "shed.txt") != shed || fileText(folder, "shed.txt.bak") != theirs {
		t.Error("the two versions are not both on disk")
	}

	// An author's own save is no reason to ask.
	for _, step := range []string{"Grow", "Undo"} {
		page.press(step)
		page.press("Save")
		page.read(".message", "Saved.")
	}
}

func TestEachTabHasItsOwnNewLevelHeldToItsOwnGamesRules(t *testing.T) {
	address := serveBuiltIns(t)
	first := newBrowser(t).visit(address)
	first.press("Make a level")
	first.press("Zurk")
	first.until(`location.hash === "#/new/zurk"`)
	story := fileText("../../../campaigns/zurk", "02-the-night-ferry.wdl")
	first.goTo("#/new/zurk/carrier")
	first.rewrite(story)
	first.read(".verdict .badge.good", "Winnable")

	second := first.newTab().visit(address + "#/new/zurk")
	if second.editorText() == story {
		t.Error("the second tab has the first one's draft")
	}
	second.rewrite("// Another")
	second.goTo("#/")
	second.until(`document.querySelectorAll(".drafts li").length === 2`)
	first.toFront()
	first.reload()
	first.until(textArea+".value === %s", story)
}

func TestClickingSaveDoesNotHideARefusedValue(t *testing.T) {
	page := newBrowser(t)
	editCourse(t, page)
	page.pressAt(page.pointIn(`[aria-label="Speed"]`, 0.2, 0.5))
	page.withCtrl("a")
	page.keys(kb.Backspace + "0")
	page.press("Save")
	page.until(`document.querySelector(".message").textContent === %s`, `Not saved. "speed" must be above 0, not 0.`)
}

func TestWhyALevelCannotBeWonIsShownOnIt(t *testing.T) {
	address, folder := serveFolder(t, map[string]string{"grow.carrier.yaml": strings.Replace(growLevel, "blue pentagon", "green pentagon", 1)})
	const reason, mark = "The blue square from column 2, row 1 can never reach a goal", `.blamed[data-cell="1,0"]`
	page := newBrowser(t).visit(address)
	page.read(".standing", "Cannot be won")
	page.pressAt(page.pointIn(".standing", 0.5, 0.5))
	page.read("dialog .reasons", reason)
	page.see("dialog " + mark)
	page.screenshot("why-not")
	page.goTo("#/edit/levels/grow.carrier.yaml")
	page.read(".reasons", reason)
	page.see(mark)

	playproof(t, folder, 1, "check", "--report", "report.html", ".")
	page.visit(fileAddress(filepath.Join(folder, "report.html")))
	page.read(".reasons", reason)
	page.see(mark)
}
