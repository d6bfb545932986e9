package browsertest

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"playproof/internal/app/disk"
	"playproof/internal/games"
	"playproof/internal/games/game"
)

const markup = `<img src=x onerror=alert(1)></script>`

// A level of each game, and one with errors, all titled with markup.
func levelsTitledWithMarkup(t *testing.T) map[string]string {
	files := map[string]string{
		"campaign.yaml":       "title: " + strconv.Quote(markup),
		"broken.carrier.yaml": markup + ": 1\n",
		"trap.wdl": `World { Title = "` + markup + `"; Intro = "` + markup + `"; }
			Room(top) { Description = "` + markup + `"; Movements = { Move(down) = pit; } }
			Room(pit) { Description = "No way up."; }
			Action(sleep, 0) { cond { (Player.location = top) { win; } } }`,
	}
	for name, data := range must(games.All().Named("walrus")).Starter("map.tmx") {
		files[name] = strings.Replace(string(data), `name="title" value="`, `name="title" value="&lt;img src=x onerror=alert(1)>&lt;/script>`, 1)
	}
	for _, name := range []string{"carrier", "runner"} {
		kind := must(games.All().Named(name))
		file := "level" + kind.About().Endings[0]
		text, err := kind.(game.Editor).Edit(string(kind.Starter(file)[file]), "set title "+markup)
		if err != nil {
			t.Fatal(err)
		}
		files[file] = text
	}
	return files
}

func (p *tab) showsMarkupAsText() {
	p.Helper()
	p.until(`document.querySelector("#app").innerText.includes(%s) || [...document.querySelectorAll("input, textarea")].some((each) => each.value.includes(%[1]s))`, markup)
	if evaluate[bool](p, `document.querySelector("img[onerror]") !== null`) {
		p.Errorf("markup became an element at %s", evaluate[string](p, "location.hash"))
	}
}

func TestMarkupStaysTextInThePageAndTheEditors(t *testing.T) {
	address, _ := serveFolder(t, levelsTitledWithMarkup(t))
	page := newBrowser(t).visit(address)
	page.showsMarkupAsText()
	for _, address := range []string{
		"campaign/levels", "level/levels/broken.carrier.yaml", "level/levels/level.carrier.yaml", "level/levels/map.tmx", "level/levels/trap.wdl",
		"level/levels/level.runner.yaml", "edit/levels/level.carrier.yaml", "edit/levels/level.runner.yaml", "edit/levels/trap.wdl",
	} {
		page.goTo("#/" + address)
		page.showsMarkupAsText()
	}
}

func TestTheReportShowsEachLevelOffline(t *testing.T) {
	page, folder := newBrowser(t), t.TempDir()
	for name, text := range levelsTitledWithMarkup(t) {
		must(0, disk.Create(filepath.Join(folder, "levels", name), []byte(text)))
	}
	playproof(t, folder, 0, "generate", "runner", "--count", "2", "-o", "levels")
	playproof(t, folder, 2, "check", "levels", "--report", "report.html")
	page.openOffline(filepath.Join(folder, "report.html")).showsMarkupAsText()
	page.read("h1", "6 of 7 levels passed")
	page.read("figure", "Difficulty of each runner level")
	page.read(".verdict", "Has errors")
	page.read(".verdict", "has dead ends")
	page.see(".picture-carrier svg")
	page.screenshot("report")
	page.checkAccess()
	if figures := evaluate[int](page, `document.querySelectorAll(".figure:not(:empty)").length`); figures != 4 {
		t.Errorf("got %d figures, want three of windows and one map", figures)
	}

	for _, name := range []string{"carrier", "walrus", "zurk", "runner"} {
		page.pressAt(page.pointIn("article:has(.picture-"+name+"):has(.badge.good) .verdict .row button", 0.5, 0.5))
		page.read(".preview .message", "Won with")
		page.press("Close")
		page.screenshot("report-" + name)
	}
	page.press("Watch it happen")
	page.read(".preview", "No way up.")
}

func TestTheBuiltInCampaignsFitInEightMegabytes(t *testing.T) {
	page, folder := newBrowser(t), t.TempDir()
	playproof(t, folder, 0, "export", "--timeout", "10m", "-o", "all.html")
	if size := must(os.Stat(filepath.Join(folder, "all.html"))).Size(); size >= 8_000_000 {
		t.Errorf("the export is %d bytes", size)
	}
	page.openOffline(filepath.Join(folder, "all.html")).goTo("#/campaign/walrus")
	page.read(".score", "Target ")
}
