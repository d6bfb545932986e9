package browsertest

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"playproof/internal/games/game"
)

const courseFile = "course.runner.yaml"

func editCourse(t *testing.T, browser *tab) (folder string) {
	address, folder := serveFolder(t, map[string]string{courseFile: shortCourse})
	browser.visit(address + "#/edit/levels/" + courseFile)
	browser.read(".course-plan .band", "ticks")
	return folder
}

// saveCourse saves, and checks that the file is winnable and holds each of some pieces of text.
func (p *tab) saveCourse(folder string, pieces ...string) string {
	p.Helper()
	p.pressAt(p.pointIn("[data-unsaved]", 0.5, 0.5))
	p.until(`!document.querySelector("[data-unsaved]")`)
	result, text := checkSaved(folder, courseFile)
	if result.Verdict != game.Winnable {
		p.Errorf("the saved course is %s:\n%s", result.Verdict, text)
	}
	for _, piece := range append(pieces, "# A course for tests.", "# the pit", "# The wall comes second.") {
		if !strings.Contains(text, piece) {
			p.Errorf("the saved course lacks %q:\n%s", piece, text)
		}
	}
	return text
}

func TestACourseIsBrokenMendedAndSavedWithThePointer(t *testing.T) {
	page := newBrowser(t)
	folder := editCourse(t, page)

	page.pressAt(page.pointIn(".course-plan .obstacle-wall", 0.5, 0.5))
	top := page.pointIn(`[data-grip="top"]`, 0.5, 0.5)
	page.drag(top, point{X: top.X, Y: top.Y - 100})
	page.read(".verdict", "Cannot be won")
	page.read(".course-plan .barrier", "Nothing gets past this")
	page.screenshot("runner-editor-barrier")

	page.fill(`[aria-label="Max height"]`, "200")
	page.read(".course-plan .band", "ticks")
	page.drag(page.control("Add a hill"), page.pointIn(".course-plan", 0.18, 0.5))
	page.see(`.obstacle-hill[data-chosen][data-index="3"]`)
	page.fill(`[aria-label="At"]`, "205")
	const title = "<img src=x onerror=alert(1)>"
	page.fill(`[aria-label="Title"]`, title)
	page.read(".verdict", "Winnable")
	page.screenshot("runner-editor")

	text := page.saveCourse(folder, "max-height: 200", "hill: {at: 205,", title)
	if strings.Contains(text, "height: 60") {
		t.Errorf("the wall is as low as it was:\n%s", text)
	}
	page.press("Watch the solution")
	page.read(".preview .message", "Won with")
}

func TestAReportShowsEachWindowAndTheBarrier(t *testing.T) {
	_, folder := serveFolder(t, map[string]string{
		courseFile:         shortCourse,
		"high.runner.yaml": strings.Replace(shortCourse, "height: 60", "height: 160", 1),
	})
	playproof(t, folder, 1, "check", "--report", "report.html", ".")
	page := newBrowser(t).visit("file://" + filepath.ToSlash(filepath.Join(folder, "report.html")))
	page.read(".runner-figure tr", "floor at 400"+"270 to 370"+"21")
	page.read(".runner-figure tr", "wall at 720"+"Nothing gets past this")
	page.read(".runner-figure tr", "too high")
	page.screenshot("runner-report")
}

func TestACourseIsEditedWithTheKeyboard(t *testing.T) {
	page := newBrowser(t)
	folder := editCourse(t, page)
	evaluate[bool](page, `(document.querySelector('[aria-label="Add a wall"]').focus(), true)`)
	page.keys(kb.Enter)
	page.see(`.obstacle-wall[data-chosen][data-index="3"]`)
	page.keys(kb.Delete + "nn" + kb.ArrowLeft + kb.ArrowLeft + kb.ArrowUp + kb.ArrowUp + "z")
	page.do(chromedp.KeyEvent(kb.ArrowRight, chromedp.KeyModifiers(chromedp.ModifierShift)))
	page.keys("n" + kb.Delete)

	text := page.saveCourse(folder, "wall: {at: 710, width: 45, height: 65}")
	if strings.Count(text, "  - ") != 2 {
		t.Errorf("the floor and one wall should be left:\n%s", text)
	}
}

func TestACourseIsEditedByTouch(t *testing.T) {
	page := newBrowser(t).asPhone()
	folder := editCourse(t, page)
	page.pressAt(page.pointIn(".course-plan .obstacle-floor", 0.5, 0.5))
	from := page.pointIn(`[data-grip="right"]`, 0.5, 0.5)
	page.drag(from, point{X: from.X - 200, Y: from.Y})
	page.saveCourse(folder, "floor: {at: 400, width: 5}")
	page.press("Previous obstacle")
	page.see(".obstacle-hill[data-chosen]")
	page.screenshot("runner-editor")
}
