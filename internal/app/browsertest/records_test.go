package browsertest

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"playproof/internal/app/disk"
	"playproof/internal/classroom/progress"
	"playproof/internal/games"
)

const plusButton = "Plus: grow the gem"

func (p *tab) handIn() string {
	p.Helper()
	p.goTo("#/")
	p.pressAt(p.pointIn(".bar .player", 0.5, 0.5))
	return p.download(func() { p.press("Download progress") })
}

func (p *tab) marksAre(want string) {
	p.Helper()
	p.until(`[...document.querySelectorAll(".class-grid tbody tr")].map((row) => row.cells[0].textContent + ": " + row.cells[1].textContent).join("; ") === %s`, want)
}

func TestThePageAddsToItsRecordsAndTheyMoveToAnotherComputer(t *testing.T) {
	folder, own := writePlusLevels(t, 4)
	teacher := desktop(t, "#/teachers")
	teacher.see(".offer")
	teacher.dropFiles(own...)
	teacher.read("h2", "4 levels picked")
	teacher.paste(`[name="title"]`, "Week 3")
	teacher.paste(".roster textarea", "Etunimi,Sukunimi\nAda,Li\nBen,Ray")
	teacher.press("Column 1")
	teacher.press("Column 2")
	teacher.read(".roster", "2 pupils: Ada Li · Ben Ray.")
	teacher.screenshot("columns")
	teacher.choose("each", "2")
	handedOut, _ := teacher.handOut(func() { teacher.press("One page") })

	pupil := newBrowser(t).openOffline(handedOut)
	pupil.press("Ada Li")
	pupil.tryPlusLevel(1, plusButton, true)
	pupil.tryPlusLevel(2, plusButton, true)
	handIn := pupil.handIn()
	pupil.goTo("#/marks")
	pupil.read("h1", "Nothing here")

	// Every level is corrected, a pupil joins at the top, and then a second class has the same work.
	for _, file := range own {
		must(0, disk.Replace(file, []byte(strings.Replace(string(must(os.ReadFile(file))), "pentagon", "triangle", 1))))
	}
	teacher.pressAt(teacher.pointIn("h1", 0.5, 0.5))
	teacher.dropFiles(own...)
	teacher.read(".status", "These take the place of: Plus 1")
	teacher.read("h2", "4 levels picked")
	teacher.paste(".roster textarea", "Cy Moss\nBen Ray\nAda Li")
	_, record := teacher.handOut(func() { teacher.press("One page") })
	teacher.read(".status", "New to the class: Cy Moss")
	teacher.paste(".roster textarea", "Dev Oak\nEve Poe")
	teacher.handOut(func() { teacher.press("A site") })
	teacher.until(`document.querySelectorAll(".records > li").length === 2`)
	teacher.checkAccess()
	teacher.screenshot("records")

	note, stranger := filepath.Join(folder, "note.txt"), filepath.Join(folder, "x.json")
	must(0, disk.Create(note, []byte("Sorry Miss, my laptop broke.")))
	must(0, disk.Create(stranger, []byte(`{"format": 1, "player": "Benny", "levels": []}`)))
	damaged := filepath.Join(folder, "Cy Moss.playproof.json")
	must(0, disk.Create(damaged, []byte(`{"format": 1, "pla`)))
	elsewhere := desktop(t, "#/marks")
	elsewhere.see(".drop")
	elsewhere.dropFiles(record, handIn, note, stranger, damaged)
	elsewhere.marksAre("Cy Moss: damaged; Ben Ray: 0 of 2; Ada Li: 2 of 2; Benny: not placed")
	elsewhere.checkAccess()
	elsewhere.screenshot("placing")
	elsewhere.choose("pupil", evaluate[string](elsewhere, `document.querySelector("[name=pupil]").options[2].value`))
	elsewhere.marksAre("Cy Moss: damaged; Ben Ray: 0 of 2; Ada Li: 2 of 2")
	elsewhere.pressAt(elsewhere.pointIn(`[data-status="won"] button`, 0.5, 0.5))
	elsewhere.keys("fff")
	elsewhere.read(".preview .message", "Won with")

	elsewhere.goTo("#/teachers")
	elsewhere.press("Add to it")
	elsewhere.read(".roster", "3 pupils: Cy Moss")
	elsewhere.handOut(func() { elsewhere.press("One page") })
	elsewhere.read(".status", "Every pupil keeps their levels")
}

func TestWorkThatThePageKeptBeforeThereWereRecordsIsStillMarked(t *testing.T) {
	page := desktop(t, "#/teachers")
	page.see(".offer")
	evaluate[bool](page, `new Promise((done) => indexedDB.open("playproof.teachers").onsuccess = ({target}) => {
		const {catalog} = JSON.parse(document.getElementById("payload").textContent), [first] = catalog.campaigns;
		const two = first.levels.slice(0, 2).map((entry) => ({...entry, finding: {verdict: "winnable", cost: 1, optimal: true, solution: ""}}));
		const roster = ["Ada", "Ben"].map((name) => ({name, email: "", id: ""}));
		const note = {id: "old", label: "Week 1 (2 levels, set on 3 Sep)", pile: "pile old", levels: {...catalog, campaigns: [{...first, levels: two}]},
			class: {roster, hands: two.map(({hash}) => [hash]), undealt: false}};
		const data = btoa(JSON.stringify({format: 1, player: "Ada", levels: [{hash: two[0].hash, solution: "4,0 arrow down", cost: 1}]}));
		const shelf = target.result.transaction("shelf", "readwrite").objectStore("shelf");
		shelf.put([note], [location.pathname, "assignments"]);
		shelf.put({handIns: [{name: "Ada.json", data, inFolder: false}], roster: "", findings: {}}, [location.pathname, "pile old"]);
		shelf.transaction.oncomplete = () => done(true);
	})`)
	page.goTo("#/marks")
	page.marksAre("Ada: 1 of 1; Ben: 0 of 1")
}

func TestASiteKeepsWeekOneAndItsLinksAreOpenToAnyone(t *testing.T) {
	folder, levels := writePlusLevels(t, 3)
	must(0, disk.Create(filepath.Join(folder, "class.txt"), []byte("Ada Li\nBen Ray")))
	playproof(t, folder, 0, "export", levels[0], levels[1], "--title", "Week 1", "--site", "-o", "site")
	playproof(t, folder, 0, "export", "week", "carrier/02-zigzag.carrier.yaml", "--title", "Week 2", "--test", "--roster", "class.txt", "--each", "4", "--site", "--new", "-o", "site")
	// This host serves the page at /week, and redirects to there from /week/.
	server := httptest.NewServer(http.HandlerFunc(func(response http.ResponseWriter, request *http.Request) {
		switch name := strings.TrimPrefix(request.URL.Path, "/week"); name {
		case "/":
			http.Redirect(response, request, "/week", http.StatusPermanentRedirect)
		case "", "/index.html":
			_, _ = response.Write(must(os.ReadFile(filepath.Join(folder, "site", "index.html"))))
		default:
			http.ServeFile(response, request, filepath.Join(folder, "site", name))
		}
	}))
	defer server.Close()
	page := newBrowser(t)
	page.driver.navigate(server.URL + "/week")
	page.settleAt("/week/", "")
	page.read("main h2", "Week 2")
	server.Close()
	evaluate[bool](page, `(document.querySelector(".other-work a").click(), true)`)
	page.settleAt("/week/", "?work=")
	page.read(".motto", "Week 1")
	page.screenshot("site-of-two-weeks")
	page.giveName("Ada Li")
	page.goTo("#/level/week/1.carrier.yaml")
	page.winByHints()
	page.press("Stay here")
	page.press("Edit this level")
	page.press("Share")
	_, link, _ := strings.Cut(evaluate[string](page, `document.querySelector("[name=link]").value`), "#")

	// The same level is in the test, which begins empty.
	page.visit(server.URL + "/week/")
	page.read(".motto", "Week 2")
	page.read(".tally", "0 of 3")
	evaluate[bool](page, `(sessionStorage.clear(), true)`)
	page.goTo("#" + link)
	page.reload()
	page.read("h1", "Plus 1")
}

// settleAt waits for a page that moves by itself, and cannot be asked anything while it does.
func (p *tab) settleAt(path, query string) {
	p.Helper()
	there := script(`location.pathname === %s && location.search.startsWith(%s) && !!document.querySelector("#app > header")`, path, query)
	for deadline := time.Now().Add(longestWait); time.Now().Before(deadline); time.Sleep(100 * time.Millisecond) {
		if arrived, err := chromedp.Run(p.ctx, chromedp.Evaluate[bool](there)); err == nil && arrived {
			return
		}
	}
	p.Fatalf("the page never came to %s%s", path, query)
}

func TestHelpIsShedOnlyByWinningAfresh(t *testing.T) {
	page := desktop(t, firstCarrierLevel)
	run := func(want, stars string) {
		t.Helper()
		page.press("Run")
		page.read(".success h2", want)
		page.see(`.success [aria-label="` + stars + ` of 3 stars"]`)
		page.press("Stay here")
	}
	page.read(".par", "1")
	page.winByHints()
	page.press("Stay here")
	page.pressEach("Restart Undo")
	run("Won, with help", "1")
	page.press("Restart")
	page.reload()
	page.pressAt(page.cell(3, 0))
	page.pressEach("Undo Undo")
	page.reload()
	page.keys("fff")
	run("Won, with help", "1")

	page.press("Restart")
	page.press("Arrow down")
	page.pressAt(page.cell(4, 0))
	page.pressEach("Undo Redo")
	page.reload()
	page.keys("fff")
	run("Perfect!", "3")
}

func TestALoadedFilesCostsAreNotBelieved(t *testing.T) {
	folder, files := writePlusLevels(t, 2)
	claimed := progress.File{Format: 1, Player: "Ada"}
	for i, solution := range []string{"2,0 plus", "2,0 minus"} {
		level, _ := games.All().Resolve(disk.File(files[i])).Load()
		claimed.Levels = append(claimed.Levels, progress.Record{Hash: level.Info().Hash, Solution: &solution})
	}
	playproof(t, folder, 0, "export", "week", "-o", "week.html")
	playproof(t, folder, 0, "export", "carrier", "-o", "other.html")
	page := newBrowser(t).openOffline(filepath.Join(folder, "other.html"))
	page.press("Guest")
	page.upload(writeProgress(t, claimed))
	page.read(".bar .player", "Ada")
	page.visit(fileAddress(filepath.Join(folder, "week.html"))+"#/campaign/week").read(".levels [data-won]", "Best 1")
	page.until(`document.querySelectorAll(".levels [data-won]").length === 1`)
}

func TestMakingALevelIsSetWrittenHandedInAndPlayed(t *testing.T) {
	const story = `World { Library = Standard; }
Room(yard) { Description = "A yard."; Movements = { Move(east) = shed; Move(north) = mill through door; } }
Room(shed) { Description = "A shed."; Movements = { Move(west) = yard; } }
Room(mill) { Description = "A mill."; }
Object(door) { Description = "A door."; Motility = Sessile; Vars = { open = no, locked = yes, key = brass_key } }
Object(brass_key) { Description = "A key."; Motility = Mobile; Location = shed; }
Turn { cond { (Player.location = mill) { win; } } }
`
	teacher := desktop(t, "#/teachers")
	teacher.choose("make", "zurk")
	teacher.paste(`[name="brief"]`, "Write a story with a locked door.")
	teacher.press("A key that is needed")
	teacher.paste(`.task-field [type="number"]`, "3")
	teacher.paste(".roster textarea", "Ada Li\nBen Ray")
	teacher.checkAccess()
	teacher.pressAt(teacher.pointIn(".task-field p", 0.5, 0.5))
	teacher.screenshot("task")
	handedOut, record := teacher.handOut(func() { teacher.press("One page") })

	pupil := newBrowser(t).openOffline(handedOut)
	pupil.press("Ada Li")
	pupil.pressAt(pupil.pointIn(".campaigns a", 0.5, 0.5))
	pupil.read(".task", "1 of 4 done")
	pupil.read(`.task [data-state="not met"]`, "A player can visit at least 3 rooms.")
	pupil.checkAccess()
	pupil.rewrite(story)
	pupil.read(".task", "It has everything")
	pupil.reload()
	pupil.read(".task", "It has everything")
	pupil.screenshot("making")
	handIn := pupil.handIn()

	teacher.press("Mark hand-ins")
	teacher.see(".drop")
	teacher.dropFiles(handIn)
	teacher.marksAre("Ada Li: 1 of 1; Ben Ray: 0 of 1")
	teacher.pressAt(teacher.pointIn(".made button", 0.5, 0.5))
	teacher.screenshot("made")
	teacher.press("Play it")
	teacher.read(".preview", "A yard.")
	if got := playproof(t, t.TempDir(), 0, "grade", handIn, "--assignment", record, "--totals", "--csv"); !strings.Contains(got, "Ada Li,,1,1,3,100,0") {
		t.Errorf("the command gives\n%s", got)
	}
}
