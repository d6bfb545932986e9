package browsertest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestADraftOutlivesItsTabAndItsFile(t *testing.T) {
	address, folder := serveFolder(t, map[string]string{"grow.carrier.yaml": growLevel, "other.carrier.yaml": growLevel + "limit: 2\n"})
	first := newBrowser(t).visit(address + "#/edit/levels/grow.carrier.yaml")
	first.fill(`[name="title"]`, "Mine")
	first.goTo("#/")
	must(0, os.Remove(filepath.Join(folder, "grow.carrier.yaml")))

	page := first.newTab().visit(address + "#/campaign/levels")
	page.press("All games")
	page.read(".drafts", "grow.carrier.yaml")
	page.screenshot("drafts")
	page.press("Open")
	page.read(".message", "unsaved changes")
	page.see(".folder")
	page.press("Save")
	page.keys("again\r")
	page.read("h1", "again.carrier.yaml")
	if _, text := checkSaved(folder, "again.carrier.yaml"); text != strings.Replace(growLevel, "Grow", "Mine", 1) {
		t.Errorf("got\n%s", text)
	}
	page.goTo("#/")
	page.until(`!document.querySelector(".drafts")`)
}

func TestASaveMeetsNoConflictWithItselfAndSparesAReadOnlyFile(t *testing.T) {
	address, folder := serveFolder(t, map[string]string{"grow.carrier.yaml": growLevel})
	page := newBrowser(t).visit(address + "#/edit/levels/grow.carrier.yaml")
	page.fill(`[name="title"]`, "Mine")
	evaluate[bool](page, `((save) => (save.click(), save.click(), true))(document.querySelector('[title^="Save"]'))`)
	page.read(".message", "Saved.")

	must(0, os.Chmod(filepath.Join(folder, "grow.carrier.yaml"), 0o444))
	page.fill(`[name="title"]`, "Later")
	page.press("Save")
	page.read(".message", "Not saved. The file is read-only.")
	if _, text := checkSaved(folder, "grow.carrier.yaml"); !strings.Contains(text, "Mine") || evaluate[bool](page, `!!document.querySelector(".conflict")`) {
		t.Errorf("got a conflict, or\n%s", text)
	}

	page.press("Watch the solution")
	page.see(".preview")
	if hints := page.stored("").Levels[0].Hints; hints != 1 {
		t.Errorf("watching the solution counted %d hints", hints)
	}
}

func TestANewLevelGoesInTheFolderChosenAndIsHeldToItsRules(t *testing.T) {
	address, folder := serveFolder(t, map[string]string{"old/grow.carrier.yaml": growLevel, "house.rules": "Level:\n  Par\n    (> 90)\n"})
	page := newBrowser(t).visit(address + "#/new/carrier")
	page.until(`document.querySelector(".folder select")?.value.endsWith("/old")`)
	page.read(".verdict .badge.good", "Winnable")
	evaluate[bool](page, `((menu) => (menu.selectedIndex = 0, menu.dispatchEvent(new Event("change"))))(document.querySelector(".folder select"))`)
	page.read(".verdict", "house.rules, line 3")
	page.screenshot("editor-new")

	page.press("Save")
	page.keys(".hidden\r")
	page.read(".message", "would hide the level")
	page.press("Save")
	page.keys("week 1/first\r")
	page.until(`location.hash === "#/edit/week%%201/first.carrier.yaml"`)
	if result, text := checkSaved(folder, "week 1/first.carrier.yaml"); result.Verdict != "winnable" {
		t.Errorf("%s for\n%s", result.Verdict, text)
	}
}
