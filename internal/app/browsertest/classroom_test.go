package browsertest

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"playproof/internal/app/disk"
	"playproof/internal/classroom/assignment"
)

// openOffline opens a page from file:// with the network off.
func (p *tab) openOffline(file string) *tab {
	p.Helper()
	must(chromedp.Call(p.ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Offline: true, DownloadThroughput: -1, UploadThroughput: -1}},
	}))
	return p.visit(fileAddress(file))
}

// download returns the path of the one file that the action downloads, besides any record of an assignment.
func (p *tab) download(action func()) string {
	p.Helper()
	return p.downloadAll(action, func(name string) bool { return !strings.HasSuffix(name, assignment.Ending) })[0]
}

// handOut presses a form's button, and returns the paths of the work and of its record.
func (p *tab) handOut(press func()) (work, record string) {
	p.Helper()
	isRecord := func(name string) bool { return strings.HasSuffix(name, assignment.Ending) }
	files := p.downloadAll(press, func(name string) bool { return !isRecord(name) }, isRecord)
	return files[0], files[1]
}

// downloadAll waits for a file of each kind.
func (p *tab) downloadAll(action func(), kinds ...func(name string) bool) []string {
	p.Helper()
	folder := p.TempDir()
	must(chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}))
	action()
	for deadline := time.Now().Add(longestWait); time.Now().Before(deadline); time.Sleep(25 * time.Millisecond) {
		var found []string
		for _, isOfKind := range kinds {
			for _, file := range must(os.ReadDir(folder)) {
				if name := file.Name(); isOfKind(name) && isDownloaded(file) {
					found = append(found, filepath.Join(folder, name))
				}
			}
		}
		if len(found) == len(kinds) {
			return found
		}
	}
	p.Fatalf("nothing was downloaded. The page says:\n%s", evaluate[string](p, "document.body.innerText"))
	return nil
}

// isDownloaded leaves out the browser's drafts, and an empty file, which may only be holding the name for one.
func isDownloaded(file os.DirEntry) bool {
	info, err := file.Info()
	return err == nil && info.Size() > 0 && !strings.HasPrefix(file.Name(), ".") && filepath.Ext(file.Name()) != ".crdownload"
}

func (p *tab) upload(files ...string) {
	p.Helper()
	p.do(chromedp.SetUploadFiles(chromedp.CSS(`input[type="file"]`), files, chromedp.NodeReady))
}

// winByHints follows a carrier level's hints, runs the program, and returns how many there were.
func (p *tab) winByHints() (hints int) {
	p.Helper()
	for ; ; hints++ {
		p.press("Hint")
		p.until(`/Do it|Run it/.test(document.querySelector(".message").textContent)`)
		if !evaluate[bool](p, `document.querySelector(".message button") !== null`) {
			break
		}
		p.screenshot("hint")
		p.press("Do it")
	}
	p.keys("fff")
	p.press("Run")
	p.see(".success")
	return hints
}

func TestFromGeneratedLevelsToMarks(t *testing.T) {
	const pupil = `Zoë, "Z"`
	page, folder := newBrowser(t), t.TempDir()
	must(0, disk.Create(filepath.Join(folder, "names.txt"), []byte(pupil+"\r\n=1+1\r\n")))
	playproof(t, folder, 0, "generate", "carrier", "--count", "6", "--difficulty", "0.1", "--teaches", "plus", "-o", "set")
	playproof(t, folder, 0, "export", "set", "--roster", "names.txt", "-o", "pages")
	playproof(t, folder, 0, "export", "set", "--teacher", "-o", "teacher.html")

	page.openOffline(filepath.Join(folder, "pages", "Zoë-Z.html"))
	page.goTo("#/campaign/set")
	page.pressAt(page.pointIn(".levels a", 0.5, 0.5))
	hints := page.winByHints()
	page.press("Next level")
	page.read("h1 .number", "2")
	page.press("Run")
	page.read("#app", "The carrier")
	page.press("All levels")
	page.press(pupil)
	page.screenshot("progress")
	handIn := page.download(func() { page.press("Download progress") })

	marks := playproof(t, folder, 0, "grade", handIn, "--assignment", "pages.assignment.json", "--csv")
	rows := must(csv.NewReader(strings.NewReader(marks)).ReadAll())
	if len(rows) != 5 {
		t.Fatalf("want a heading, the three levels dealt and the absent pupil, got\n%s", marks)
	}
	statuses := map[string][]string{}
	for _, row := range rows[1:4] {
		statuses[row[2]] = row
	}
	won := statuses["won"]
	if len(statuses) != 3 || won[0] != pupil || won[3] != won[4] || won[5] != script("%s", hints) || !strings.Contains(won[7], "plus") {
		t.Errorf("after %d hints, got\n%s", hints, marks)
	}

	// A teacher with no terminal gets the same table, and can watch.
	page.openOffline(filepath.Join(folder, "teacher.html"))
	page.press("Mark hand-ins")
	page.upload(handIn)
	page.read(".refusal", "only the work's record says")
	page.upload(filepath.Join(folder, "pages.assignment.json"))
	page.read(".class-grid .total", "1 of 3")
	fromPage := string(must(os.ReadFile(page.download(func() { page.press("Download as CSV") }))))
	if lastColumn := filepath.Dir(handIn) + string(filepath.Separator); fromPage != strings.ReplaceAll(marks, lastColumn, "") {
		t.Errorf("the page gives\n%s\nand the command\n%s", fromPage, marks)
	}
	page.upload(filepath.Join(folder, "set", "seed1-001.carrier.yaml"))
	page.read(".problems", "seed1-001.carrier.yaml: this is not a progress file")
	page.pressAt(page.pointIn(`[data-status="won"] button`, 0.5, 0.5))
	page.keys("fff")
	page.read(".preview .message", "Won with")
}

func TestProgressFollowsAPupilToAnotherComputer(t *testing.T) {
	school := desktop(t, firstCarrierLevel)
	school.winByHints()
	school.goTo("#/")
	school.press("Guest")
	saved := school.download(func() {
		school.press("Download progress")
		school.read(".players h2", "Who is playing?")
		school.screenshot("who")
		school.keys("Ada" + kb.Enter)
		school.press("Yes, mine")
	})

	// The next pupil to open this browser is asked who they are, and starts afresh.
	evaluate[bool](school, `(sessionStorage.clear(), true)`)
	school.reload()
	school.fill(".players input", "Ben")
	school.read(".player", "Ben")
	school.read(".tally", "0 of")

	home := desktop(t, "#/campaign/carrier")
	home.press("Guest")
	home.upload(saved)
	home.read(".player", "Ada")
	home.read(".levels [data-won]", "Best 1")
}

func TestTheGamePlaysWithoutStorage(t *testing.T) {
	page := desktop(t, "")
	evaluate[bool](page, `(Storage.prototype.setItem = Storage.prototype.getItem = () => { throw new Error("refused") }, true)`)
	page.goTo(firstCarrierLevel)
	page.winByHints()
	page.goTo("#/campaign/carrier")
	page.read(".levels [data-won]", "Best 1")
}

func TestACampaignWithoutHintsHasNoHintAndNoEditor(t *testing.T) {
	page, folder := newBrowser(t), t.TempDir()
	must(0, disk.Create(filepath.Join(folder, "quiz", "grow.carrier.yaml"), []byte(growLevel)))
	must(0, disk.Create(filepath.Join(folder, "quiz", "campaign.yaml"), []byte("hints: false")))
	playproof(t, folder, 0, "export", "quiz", "-o", "quiz.html")
	page.openOffline(filepath.Join(folder, "quiz.html")).read(".par", "Target 1")
	if text := evaluate[string](page, `document.querySelector("#app").textContent`); strings.Contains(text, "Hint") || strings.Contains(text, "Edit") {
		t.Errorf("the level offers help: %s", text)
	}
	page.goTo("#/edit/quiz/grow.carrier.yaml")
	page.read("h1", "Nothing here")
}

func TestAnExportsEditorSavesByDownload(t *testing.T) {
	page, folder := newBrowser(t), t.TempDir()
	must(0, disk.Create(filepath.Join(folder, "grow.carrier.yaml"), []byte(growLevel)))
	playproof(t, folder, 0, "export", "grow.carrier.yaml", "-o", "grow.html")
	page.openOffline(filepath.Join(folder, "grow.html")).press("Edit this level")
	page.pressAt(page.cell(3, 0))
	page.read(".verdict", "Cannot be won")
	saved := page.download(func() { page.press("Download") })
	if text := string(must(os.ReadFile(saved))); filepath.Base(saved) != "grow.carrier.yaml" || text != strings.Replace(growLevel, "LS..G", "LS.#G", 1) {
		t.Errorf("%s holds\n%s", saved, text)
	}
}
