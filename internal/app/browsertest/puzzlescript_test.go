package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript"
)

const moonflower = "#/level/moonflower.txt/moonflower.txt%23"

var scriptKeys = strings.NewReplacer("u", kb.ArrowUp, "d", kb.ArrowDown, "l", kb.ArrowLeft, "r", kb.ArrowRight)

func (p *tab) seePlayerIn(where string) {
	p.Helper()
	p.until(`document.querySelector(".script-screen canvas")?.ariaLabel.includes(%s)`, where)
}

// corridor is a game with the given settings and rules, in one row of cells.
func corridor(prelude, rules, row string) string {
	return prelude + "\nOBJECTS\nBackground .\nblack\n\nPlayer P\nred\n\nFlag F\nyellow\n\nGoal G\ngreen\n\nLEGEND\nSOUNDS\n" +
		"COLLISIONLAYERS\nBackground\nFlag, Goal\nPlayer\nRULES\n" + rules + "\nWINCONDITIONS\nall Goal on Player\nLEVELS\n" + row + "\n"
}

func TestPuzzleScriptIsWonWithTheKeyboardAlone(t *testing.T) {
	page := desktop(t, moonflower+"1")
	page.read(".script-message", "A moonflower opens")
	page.screenshot("puzzlescript-message")
	page.keys(scriptKeys.Replace("uxuul"))
	page.read(".script-tally", "3 moves")
	page.keys("z")
	page.seePlayerIn("column 5, row 3")
	page.reload()
	page.read(".script-tally", "2 moves")
	page.keys(scriptKeys.Replace("rrx"))
	page.read(".success", "Won with 5 moves")
	page.keys(kb.Enter)
	page.read("h1", "Round the Corner")
	page.press("All levels")
	page.read(".levels [data-won]", "Best 5")
	page.screenshot("puzzlescript-campaign")
	page.press("All games")
	page.screenshot("puzzlescript-home")
}

func TestPuzzleScriptIsWonByTouch(t *testing.T) {
	page := phone(t, moonflower+"1")
	page.pressAt(page.pointIn(".script-message", 0.5, 0.5))
	page.drag(page.pointIn(".script-screen", 0.5, 0.6), page.pointIn(".script-screen", 0.5, 0.4))
	page.seePlayerIn("column 5, row 4")
	page.press("Up")
	page.press("Right")
	page.press("Hint")
	page.read(".message", "Move right")
	page.screenshot("puzzlescript-hint")
	page.press("Do it")
	page.pressAt(page.pointIn(".script-screen", 0.5, 0.5))
	page.read(".success", "Won with 5 moves")
}

func TestPuzzleScriptRestartsAtItsCheckpoint(t *testing.T) {
	rules := "late [Player Flag] -> [Player] checkpoint message <b>Saved</b> (for now)"
	address, _ := serveFolder(t, map[string]string{"a.txt": corridor("zoomscreen 3x1", rules, "PF...G\n\nmessage The end")})
	page := newBrowser(t).visit(address + "#/level/a.txt/a.txt%231")
	page.keys(scriptKeys.Replace("r"))
	page.read(".script-message", "<b>Saved</b> (for now)")
	page.keys(scriptKeys.Replace("rxrr"))
	page.seePlayerIn("column 4")
	page.until(`document.querySelector(".script-screen canvas").width === 15`)
	page.keys("r")
	page.seePlayerIn("column 2")
	page.keys("r")
	page.seePlayerIn("column 1")
	page.keys("zz" + scriptKeys.Replace("rr"))
	page.read(".script-message", "The end")
	page.keys("x")
	page.read(".success", "Won with 5 moves")
}

func TestPuzzleScriptTicksInRealTime(t *testing.T) {
	rules := "right [stationary Player no Flag] -> [> Player]"
	address, _ := serveFolder(t, map[string]string{"a.txt": corridor("realtime_interval 0.05", rules, "P..F..F.G")})
	page := newBrowser(t).visit(address + "#/level/a.txt/a.txt%231")
	// The clock rests after the first tick that changes nothing.
	page.read(".script-tally", "4 moves")
	page.keys(scriptKeys.Replace("r"))
	page.read(".script-tally", "8 moves")
	page.keys("z")
	page.read(".script-tally", "4 moves")
	page.read(".script-side", "Go on")
	page.keys(scriptKeys.Replace("r"))
	page.seePlayerIn("column 7")
	page.keys(scriptKeys.Replace("r"))
	page.see(".success")
}

func TestPuzzleScriptIsPaintedWrittenAndSaved(t *testing.T) {
	address, folder := serveFolder(t, map[string]string{"shed.txt": string(puzzlescript.Game{}.Starter("shed.txt")["shed.txt"])})
	page := newBrowser(t).visit(address + "#/edit/shed.txt/shed.txt%231")
	page.read(".editor-side", "3 moves")
	page.goTo("#/edit/shed.txt/shed.txt%232")
	page.until(`document.querySelector(".script-tools select")?.value === "Level 2"`)
	page.goTo("#/edit/shed.txt/shed.txt")
	page.read(".editor-side", "3 moves")
	page.read(".coloured-text .script-keyword", "message")
	page.press("Add a level")
	page.press("#: Hedge")
	page.drag(page.pointIn(".script-sheet", 4.5/7, 1.5/5), page.pointIn(".script-sheet", 4.5/7, 3.5/5))
	page.until(`document.querySelector(".text-editor textarea").value.includes("#...#.#\n#P.o#*#\n#...#.#")`)
	page.read(".editor-side", "Cannot be won")
	page.screenshot("puzzlescript-editor")
	page.press("Save")
	page.read(".message", "Saved")
	if _, text := checkSaved(folder, "shed.txt"); !strings.Contains(text, "#P.o.*#") || !strings.Contains(text, "#P.o#*#") {
		t.Errorf("the file lacks the level or its walled copy:\n%s", text)
	}

	// A file that is saved with an error is no longer a list of levels, and must still be saved again.
	retype := func(old, text string) {
		evaluate[bool](page, `((area) => { area.value = area.value.replace(%s, %s); return area.dispatchEvent(new Event("input")) })(document.querySelector(".text-editor textarea"))`, old, text)
	}
	retype("> Pot ]", "> Pott ]")
	page.read(".editor-side", `Did you mean "Pot"?`)
	page.see(".line-mark.error")
	page.press("Save")
	page.read(".message", "Saved")
	retype("Pott ]", "Pot ]")
	page.press("Save")
	page.read(".message", "Saved")
	if result, _ := checkSaved(folder, "shed.txt"); result.Verdict != game.Winnable {
		t.Errorf("the first level is %s: %v", result.Verdict, result.Faults)
	}
}
