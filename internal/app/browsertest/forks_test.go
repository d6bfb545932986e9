package browsertest

import (
	"strings"
	"testing"
)

const forkGame = `// A game for PuzzleScript Next
sprite_size 2x3
status_line
runtime_metadata_twiddling
OBJECTS
Background .; black
Player p; #ff000080; 00; 00; 00; 00
Door d; green
Goal g; yellow
COLLISIONLAYERS
Background
--
Door, Goal
Player
RULES
[ action Player ] -> status Knock (twice)
[ action Player ] -> background_color #0000ff
late [ Player Door ] -> goto Attic
WINCONDITIONS
some Player on Goal
LEVELS
section Hall
...
gpd

p.g
section Attic
pg
`

func TestAForksGameIsDrawnAndFollowed(t *testing.T) {
	address, _ := serveFolder(t, map[string]string{"a.txt": forkGame})
	page := newBrowser(t).visit(address + "#/campaign/a.txt")
	page.read("h2.extras", "Hall")
	page.goTo("#/level/a.txt/a.txt%231")
	// The player is translucent, and reaches one pixel into the cell above.
	page.until(`String(document.querySelector(".script-screen canvas")?.getContext("2d").getImageData(2, 1, 1, 2).data) === "0,0,0,255,128,0,0,255"`)
	page.keys("x")
	page.read(".script-status", "Knock (twice)")
	page.until(`document.querySelector(".script-screen").style.getPropertyValue("--ground") === "#0000ff"`)
	page.screenshot("fork-status")
	page.keys(scriptKeys.Replace("r"))
	page.read(".success", "Won with 2 moves")
	page.press("Next level")
	page.read("h1", "Attic")
}

func TestASokobanLevelIsPaintedAndSavedAsItWasWritten(t *testing.T) {
	address, folder := serveFolder(t, map[string]string{"a.xsb": "; Yard\n######\n#@ $.#\n#    #\n######\nAuthor: Ada\n"})
	page := newBrowser(t).visit(address + "#/edit/a.xsb/a.xsb%231")
	page.read(".editor-side", "2 moves")
	page.press("#: Wall")
	page.pressAt(page.pointIn(".script-sheet", 2.5/6, 2.5/4))
	page.press("Save")
	page.read(".message", "Saved")
	page.screenshot("sokoban-editor")
	if _, text := checkSaved(folder, "a.xsb"); !strings.HasSuffix(text, "#@ $.#\n# #  #\n######\nAuthor: Ada\n") {
		t.Errorf("the file is now:\n%s", text)
	}
}
