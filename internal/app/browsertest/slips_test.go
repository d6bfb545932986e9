package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestATapDoesNotAlsoPressTheMenuThatItOpens(t *testing.T) {
	board := "L.S....\n" + strings.Repeat("  .......\n", 5) + "  ......G\n"
	address, _ := serveFolder(t, map[string]string{
		"a.carrier.yaml": "map: |\n  " + board + "legend: {L: launcher right, S: spawner orange circle, G: goal orange circle}\n",
	})
	page := newBrowser(t).asPhone().visit(address)
	page.press("Split: send one kind of gem down")
	covered := false
	for y := 3; y <= 6; y++ {
		at := page.cell(1, y)
		page.pressAt(at)
		page.control("Done")
		covered = covered || evaluate[bool](page, `((at) => !!document.elementFromPoint(at.X, at.Y).closest("label:not(:has(:checked))"))(%s)`, at)
		page.press("Done")
	}
	if work := *page.stored("").Levels[0].Work; !covered || strings.Count(work, "split orange circle") != 4 {
		t.Errorf("a choice lay under the finger: %v. The program is\n%s", covered, work)
	}

	for _, step := range [][2]string{{"Arrow left", "left"}, {"Arrow down", "down"}, {"", "left"}, {"", "up"}, {"Arrow down", "down"}} {
		if step[0] != "" {
			page.press(step[0])
		}
		page.pressAt(page.cell(4, 0))
		if work := *page.stored("").Levels[0].Work; !strings.Contains(work, "4,0 arrow "+step[1]) {
			t.Errorf("after %q the program is\n%s", step[0], work)
		}
	}
	page.press("Run")
	page.read(".message", "ran off the board at column 5, row 7")
	page.see(`.blamed[data-cell="4,6"]`)
	page.screenshot("carrier-crash")
}

func TestThePageAsksForNothingThatItDoesNotHave(t *testing.T) {
	page := newBrowser(t).asPhone()
	// Every proof runs out of time at once.
	page.beforeEachLoad(`const post = Worker.prototype.postMessage;
		Worker.prototype.postMessage = function (message) {
			post.call(this, message.name === "check" ? {...message, args: {...message.args, seconds: 1e-9}} : message);
		}`)
	page.visit(serveBuiltIns(t) + "#/edit/moonflower.txt/moonflower.txt%233")
	page.read(".verdict", `time ran out. The command "playproof check" can be given longer`)
	page.screenshot("editor-out-of-time")
	page.goTo(moonflower + "1")
	page.read(".script-message", "press Action")
	page.screenshot("puzzlescript-action")
	page.goTo("#/level/zurk/01-tea-for-a-dragon.wdl")
	page.fill(".zurk-prompt input", "save")
	page.read(".zurk-book", "There is no need to save")
}

func TestAStrayKeyChoosesNobodyAndAMistypedNameIsMended(t *testing.T) {
	address := serveBuiltIns(t)
	page := newBrowser(t).visit(address)
	page.winFirstWalrusLevel()
	page.goTo("#/")
	page.press("Guest")
	page.press("Download progress")
	page.read(".players h2", "Who is playing?")
	page.fill(".players input:not([type])", "Bne")
	page.read(".guest h2", "Is this win yours?")
	evaluate[bool](page, `(URL.createObjectURL = () => { throw new Error("something was downloaded") }, true)`)
	page.keys(" " + kb.Escape)
	page.until(`!document.querySelector("dialog")`)
	page.read(".bar .player", "Guest")
	page.reload()
	page.giveName("Bne")
	page.press("Yes, mine")

	page = page.newTab().visit(address)
	page.read(".players h2", "Who is playing?")
	page.keys(" " + kb.Enter)
	page.read(".bar .player", "Guest")
	page.press("Bne")
	for _, names := range [][2]string{{"Bne", "ben"}, {"ben", "Ben"}} {
		page.read(".bar .player", names[0])
		page.press(names[0])
		page.screenshot("players-rename")
		page.press("Change my name")
		page.fill("dialog input", names[1])
	}
	page.read(".bar .player", "Ben")
	page.hasWins("Ben", 1)
	page.press("Ben")
	page.press("Remove this name")
	page.press("Remove")
	page.read(".bar .player", "Guest")
	page.hasWins("", 1)
	page.reload()
	page.press("Guest")
	if names := evaluate[string](page, `document.querySelector(".players").textContent`); strings.Contains(strings.ToLower(names), "ben") || strings.Contains(names, "Bne") {
		t.Errorf("an old name is still offered: %s", names)
	}
}

func TestARunnerWhoLandsShortIsToldToHoldLonger(t *testing.T) {
	page := openCourse(t, newBrowser(t))
	jump, glide := page.keyboard()
	page.start(jump)
	page.leap(jump, glide, 68, 2, 0)
	page.wait(90)
	page.read(".runner-card", "Now hold Jump for longer")
}
