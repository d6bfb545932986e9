package browsertest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"playproof/internal/author/check"
)

const growLevel = `# A comment of the author's.
title: Grow
map: |
  LS..G
legend:
  L: launcher right
  S: spawner blue square
  G: goal blue pentagon # and another
`

// fill replaces a field's text by typing.
func (p *tab) fill(selector, text string) {
	p.Helper()
	p.pressAt(p.pointIn(selector, 0.2, 0.5))
	evaluate[bool](p, `(document.activeElement.select(), true)`)
	p.keys(text + kb.Enter)
}

func TestATeacherDrawsALevelClosesItsShortcutAndSavesIt(t *testing.T) {
	address, folder := serveFolder(t, nil)
	page := newBrowser(t).visit(address)
	page.press("Make a level")
	page.press("Carrier")
	page.read(".verdict", "Winnable")

	// Two gems, each with a goal of its own.
	page.press("Remove")
	page.drag(page.cell(0, 1), page.cell(1, 1))
	page.pressAt(page.cell(2, 1))
	page.pressAt(page.cell(0, 2))
	page.fill(`[name="height"]`, "2")
	page.press("Spawner")
	page.pressAt(page.cell(2, 0))
	page.press("green")
	page.press("Add this gem")
	page.screenshot("editor-menu")
	page.press("Done")
	page.press("Goal")
	page.pressAt(page.cell(4, 0))
	page.press("Done")
	page.pressAt(page.cell(3, 1))
	page.press("green")
	page.press("Add this gem")
	page.press("Remove orange triangle")
	page.press("Done")
	page.press("It teaches: plus")
	page.press("It teaches: split")
	page.read(".verdict", `teaches "split", but this program`)
	page.screenshot("editor")

	page.press("Watch it happen")
	page.read(".preview .message", "Won with")
	page.screenshot("preview")
	page.press("Close")

	page.press("Wall")
	page.pressAt(page.cell(4, 1))
	page.read(".verdict", "Needs Split: proved")
	page.press("Save")
	page.keys("sorting" + kb.Enter)
	page.read("h1", "sorting.carrier.yaml")

	result, text := checkSaved(folder, "sorting.carrier.yaml")
	if result.Standing() != check.Passed || result.Facts["Needs Split"] != true || !strings.Contains(text, "# The symbols that the player may place") {
		t.Errorf("%v %v for\n%s", result.Verdict, result.AllProblems(), text)
	}
}

func TestASaveShowsInThePageAndABrokenOneLosesNothing(t *testing.T) {
	address, folder := serveFolder(t, map[string]string{"grow.carrier.yaml": growLevel})
	saveAs := func(text string) {
		must(0, os.WriteFile(filepath.Join(folder, "grow.carrier.yaml"), []byte(text), 0o666))
	}
	page := newBrowser(t).visit(address)
	page.read(".standing", "Target 1")
	page.pressAt(page.cell(3, 0))

	saveAs(strings.Replace(growLevel, "blue square", "bleu square", 1))
	page.read(".problems", `Did you mean "blue"?`)
	page.screenshot("broken")

	saveAs(strings.Replace(growLevel, "blue pentagon", "green pentagon", 1))
	page.read(".standing", "Cannot be won")
	page.see(`.own[data-at="3,0"]`)

	saveAs(growLevel)
	must(0, os.WriteFile(filepath.Join(folder, "house.rules"), []byte("Level:\n  Par\n    (> 1)\n"), 0o666))
	page.read(".standing", "flawed")
	page.pressAt(page.pointIn(".standing", 0.5, 0.5))
	page.read("dialog .problems", "house.rules, line 3")
	page.screenshot("standing")
}

func TestASaveOverAChangedFileIsRefusedWithBothVersionsAtHand(t *testing.T) {
	address, folder := serveFolder(t, map[string]string{"grow.carrier.yaml": growLevel})
	page := newBrowser(t).visit(address + "#/edit/levels/grow.carrier.yaml")
	page.fill(`[name="title"]`, "Mine")
	theirs := strings.Replace(growLevel, "Grow", "Theirs", 1)
	must(0, os.WriteFile(filepath.Join(folder, "grow.carrier.yaml"), []byte(theirs), 0o666))
	page.reload()
	page.press("Save")
	page.read(".conflict ins", "title: Mine")
	page.read(".conflict del", "title: Theirs")
	page.screenshot("conflict")
	if _, text := checkSaved(folder, "grow.carrier.yaml"); text != theirs {
		t.Fatalf("the file was written over:\n%s", text)
	}

	page.press("Save mine over it")
	page.read(".message", "Saved.")
	if _, text := checkSaved(folder, "grow.carrier.yaml"); text != strings.Replace(growLevel, "Grow", "Mine", 1) {
		t.Errorf("got\n%s", text)
	}
}
