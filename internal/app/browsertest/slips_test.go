package browsertest

import (
	"strings"
	"testing"
)

func TestATapDoesNotAlsoPressTheMenuThatItOpens(t *testing.T) {
	board := "L.S....\n" + strings.Repeat("  .......\n", 5) + "  ......G\n"
	address, _ := serveFolder(t, map[string]string{
		"a.carrier.yaml": "map: |\n  " + board + "legend: {L: launcher right, S: spawner orange circle, G: goal orange circle}\n",
	})
	page := newBrowser(t).asPhone().visit(address)
	page.press("Split: send one kind of gem down")
	// The menu opens over the middle of the screen, so some of these have a choice on top of them.
	for y := 3; y <= 6; y++ {
		page.pressAt(page.cell(1, y))
		page.see(".piece-menu")
		page.press("Done")
	}
	if work := *page.stored("").Levels[0].Work; strings.Count(work, "split orange circle") != 4 {
		t.Errorf("the program is\n%s", work)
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
	page := phone(t, moonflower+"1")
	page.read(".script-message", "press Action")
	page.screenshot("puzzlescript-action")
	page.goTo("#/level/zurk/01-tea-for-a-dragon.wdl")
	page.fill(".zurk-prompt input", "save")
	page.read(".zurk-book", "There is no need to save")
}
