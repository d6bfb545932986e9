package browsertest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"playproof/internal/classroom/progress"
	"playproof/internal/games/runner"
)

const secondWalrusLevel = walrusLevels + "02-this-way.tmx"

// stored is a player's progress as the browser holds it; "" is the guest.
func (p *tab) stored(player string) progress.File {
	p.Helper()
	return must(progress.Parse([]byte(evaluate[string](p, `localStorage.getItem("playproof.progress." + %s) ?? '{"format":1,"levels":[]}'`, player))))
}

func winsIn(file progress.File) (wins int) {
	for _, record := range file.Levels {
		if record.Solution != nil {
			wins++
		}
	}
	return wins
}

func (p *tab) hasWins(player string, want int) {
	p.Helper()
	if got := winsIn(p.stored(player)); got != want {
		p.Errorf("%q has %d wins, not %d", player, got, want)
	}
}

func (p *tab) winFirstWalrusLevel() {
	p.Helper()
	p.goTo(firstWalrusLevel)
	p.keys(walrusKeys.Replace("RRUU..."))
	p.read(".success", "Won with 7 turns")
}

// giveName types a name into the dialog of the button that shows who is playing.
func (p *tab) giveName(name string) {
	p.Helper()
	p.pressAt(p.pointIn(".bar .player", 0.5, 0.5))
	p.fill(".players input:not([type])", name)
}

func writeProgress(t *testing.T, file progress.File) string {
	name := filepath.Join(t.TempDir(), file.Player+".playproof.json")
	must(0, os.WriteFile(name, must(json.Marshal(file)), 0o666))
	return name
}

func TestAGuestsWorkJoinsANameOnlyWhenAsked(t *testing.T) {
	page := newBrowser(t).holdClock(60)
	page.visit(serveBuiltIns(t) + "#/endless/7")
	jump, _ := page.keyboard()
	page.start(jump)
	page.wait(400)
	best := page.text(".runner-best")
	page.winFirstWalrusLevel()
	page.goTo("#/marks")

	page.giveName("Ben")
	page.read(".guest h2", "Is this win yours?")
	page.screenshot("guest")
	page.checkAccess()
	page.press("No, not mine")
	page.read(".bar .player", "Ben")
	page.hasWins("Ben", 0)
	page.hasWins("", 1)

	page.giveName("Ada")
	page.press("Yes, mine")
	page.read(".bar .player", "Ada")
	page.hasWins("Ada", 1)
	page.hasWins("", 0)
	page.goTo("#/endless")
	page.read("h1", "Endless run 7")
	page.read(".runner-best", best)
	page.press("My courses")
	page.read(".listing", "Course 7: "+strings.ToLower(best))

	// A known pupil plays as a guest, and picks his name only to download.
	page.goTo("#/")
	page.press("Ada")
	page.press("Play as a guest")
	page.read(".bar .player", "Guest")
	page.winFirstWalrusLevel()
	page.goTo("#/")
	page.press("Guest")
	saved := page.download(func() {
		page.press("Download progress")
		page.read(".players h2", "Who is playing?")
		page.press("Ben")
		page.press("Yes, mine")
	})
	if file := must(progress.Parse(must(os.ReadFile(saved)))); file.Player != "Ben" || winsIn(file) != 1 {
		t.Errorf("the file holds %+v", file)
	}
	page.hasWins("", 0)
}

func TestALoadedFileGoesToItsOwnerAndAWrongOneIsExplained(t *testing.T) {
	page := desktop(t, "")
	page.giveName("Zoe")
	page.press("Zoe")
	page.upload(writeProgress(t, progress.File{Format: 1, Player: "Ben", Levels: []progress.Record{{Hash: "a", Solution: new("R")}}}))
	page.read(".players .notice", "into Ben's progress")
	page.read(".players h2", "Zoe's progress")
	page.read(".bar .player", "Zoe")
	page.hasWins("Ben", 1)
	page.hasWins("Zoe", 0)
	page.screenshot("progress")

	essay := filepath.Join(t.TempDir(), "essay.txt")
	must(0, os.WriteFile(essay, []byte("hello"), 0o666))
	page.upload(essay)
	page.read(".players .notice", `This is not a progress file: choose one that "Download progress" made`)
	page.press("Ben")
	page.read(".bar .player", "Ben")
}

func TestFullStorageIsReportedAtOnce(t *testing.T) {
	page := desktop(t, firstWalrusLevel)
	evaluate[bool](page, `(() => {
		for (let size = 1 << 22, n = 0; size >= 1; ) try { localStorage.setItem(n++, "x".repeat(size)) } catch { size >>= 1 }
		return true;
	})()`)
	page.keys(walrusKeys.Replace("R"))
	page.read(".failure", "cannot keep your progress")
	if evaluate[bool](page, `dispatchEvent(new Event("beforeunload", {cancelable: true}))`) {
		t.Error("the page can be left with no warning")
	}
}

// What the first release stored: a named player's progress, a best distance, and a draft in the tab's own storage.
func TestWhatTheFirstReleaseStoredOpensWhole(t *testing.T) {
	page := desktop(t, "")
	evaluate[bool](page, `(() => {
		const [won, begun] = JSON.parse(payload.textContent).catalog.campaigns.find(({id}) => id === "walrus").levels;
		const record = ({path, hash}, more) => ({campaign: "walrus", path, hash, cost: 0, attempts: 2, hints: 1, updated: 5, ...more});
		const levels = [record(won, {solution: "RRUU...", cost: 7}), record(begun, {work: "RR"})];
		localStorage.setItem("playproof.progress.A. Smith", JSON.stringify({format: 1, player: "A. Smith", levels, dealt: [won.hash]}));
		localStorage.setItem("playproof.best." + %s + ".A. Smith", "321");
		sessionStorage.setItem("playproof.player", "A. Smith");
		sessionStorage.setItem("playproof.draft.new/zurk", JSON.stringify({text: "// mine", base: null, baseText: ""}));
		return true;
	})()`, runner.Game{}.Endless(7).Info().Hash)
	page.reload()
	page.goTo("#/campaign/walrus")
	page.read("[data-won]", "Best 7")
	page.goTo(secondWalrusLevel)
	page.press("Undo")
	page.read(".walrus-status", "1 turn")
	page.goTo("#/endless/7")
	page.read(".runner-best", "321 m")
	page.goTo("#/new/zurk")
	page.until(`document.querySelector(".text-editor textarea").value === "// mine"`)
	if file := page.stored("A. Smith"); len(file.Dealt) != 1 || file.Levels[0].Attempts != 2 || file.Levels[1].Hints != 1 {
		t.Errorf("got %+v", file)
	}
}
