package browsertest

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"playproof/internal/app/disk"
)

func claimedGame() string {
	script := must(txtar.ParseFile("../cli/testdata/script/claims.txtar"))
	return string(script.Files[len(script.Files)-1].Data)
}

func TestTheEditorHoldsEveryLevelToItsClaims(t *testing.T) {
	address, folder := serveFolder(t, map[string]string{"game.txt": claimedGame()})
	page := newBrowser(t).visit(address + "#/edit/game.txt/game.txt%232")
	page.read(".verdict", `Long Way teaches "bell", but this play of 6 moves wins without it`)
	page.read(".survey", "Level 2 fails.")
	page.read(".idle-rules", "No level can ever use the rule on line 27.")
	page.press("Which levels need which mechanics")
	page.read(".mechanics [data-broken]", "shortens*")
	page.read(".mechanics", "ending")
	page.screenshot("claims-editor")
	page.press("Suggest a fix")
	page.press("Take this fix")
	page.read(".survey", "All 3 levels pass.")
	page.read(".mechanics tr:nth-child(2) [data-role=required]", "required*")

	// A claim changes no hash, yet the verdict of a level that is not chosen follows it.
	page.press("Save")
	page.read(".message", "Saved")
	saved := fileText(folder, "game.txt")
	must(0, disk.Replace(filepath.Join(folder, "game.txt"), []byte(strings.Replace(saved, "@teaches push", "@teaches bell", 1))))
	page.read(".survey", "Level 1 fails.")

	playproof(t, folder, 1, "check", "game.txt", "--report", "report.html")
	report := newBrowser(t).openOffline(filepath.Join(folder, "report.html"))
	report.read(".mechanics [data-broken]", "unused*")
	report.read(".problems", "No level can ever use this rule")
	report.screenshot("claims-report")
}
