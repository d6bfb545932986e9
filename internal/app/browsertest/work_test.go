package browsertest

import (
	"testing"

	"playproof/internal/classroom/progress"
)

func TestUndoOutlivesAReloadAndAWinCanAlwaysBeWatched(t *testing.T) {
	page := desktop(t, zurkTutorial)
	page.command("north", "west", "lift gnome")
	page.press("Restart")
	page.command("north")
	page.reload()
	page.pressEach("Undo Undo")
	page.read(".zurk-command", "lift gnome")
	page.press("Undo")
	page.until(`document.querySelectorAll(".zurk-command").length === 2`)
	page.reload()
	page.press("Redo")
	page.read(".zurk-command", "lift gnome")

	page.goTo(firstCarrierLevel)
	page.pressAt(page.cell(3, 0))
	page.press("Restart")
	page.reload()
	page.press("Undo")
	page.see(`.own[data-at="3,0"]`)

	page.winFirstWalrusLevel()
	page.reload()
	page.keys(walrusKeys.Replace("R"))
	page.press("My plays")
	page.press("Watch")
	page.read(".preview .message", "Won with 7 turns")
}

func TestTwoTabsKeepEachOthersWork(t *testing.T) {
	older := desktop(t, secondWalrusLevel)
	older.keys(walrusKeys.Replace("R"))
	newer := older.newTab().visit(evaluate[string](older, "location.href"))
	newer.keys(walrusKeys.Replace("RR"))
	newer.read(".walrus-status", "3 turns")
	older.toFront()
	older.read(".walrus-status", "3 turns")

	// Work that arrives unannounced is put aside, and not written over.
	evaluate[bool](older, `((key) => (localStorage.setItem(key, localStorage.getItem(key).replace(/"work":"[^"]*"/, '"work":"....."')), true))("playproof.progress.")`)
	older.keys(walrusKeys.Replace("."))
	older.press("My plays")
	older.press("Go back to it")
	older.read(".walrus-status", "5 turns")
	older.press("My plays")
	older.read(".listing", "4 turns")
}

func TestALoadedFilesWorkOutlivesALaterHint(t *testing.T) {
	page := desktop(t, secondWalrusLevel)
	page.giveName("Ada")
	page.read(".bar .player", "Ada")
	page.press("Hint")
	page.read(".message", "Do it")
	record := page.stored("Ada").Levels[0]
	record.Work, record.Updated = new("RRR"), 1
	page.press("Ada")
	page.upload(writeProgress(t, progress.File{Format: 1, Player: "ada", Levels: []progress.Record{record}}))
	page.read(".walrus-status", "3 turns")
}
