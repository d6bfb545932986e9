package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"playproof/internal/app/disk"
	"playproof/internal/format/archive"
)

// dropFiles drags files in from outside the browser.
func (p *tab) dropFiles(files ...string) {
	p.Helper()
	p.awaitScreen()
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		data := &input.DragData{Items: []*input.DragDataItem{}, Files: files, DragOperationsMask: 1}
		must(chromedp.Call(p.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 300, Y: 300, Data: data}))
	}
}

// paste replaces a field's text in one go.
func (p *tab) paste(selector, text string) {
	p.Helper()
	p.pressAt(p.pointIn(selector, 0.5, 0.5))
	evaluate[bool](p, `(document.activeElement.select(), true)`)
	must(chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: text}))
}

func (p *tab) choose(name, value string) {
	p.Helper()
	p.until(`[...document.querySelector("select[name=" + %s + "]")?.options ?? []].some((each) => each.value === %s)`, name, value)
	evaluate[bool](p, `Object.assign(document.querySelector("select[name=" + %s + "]"), {value: %s}).dispatchEvent(new Event("change"))`, name, value)
}

func (p *tab) openOffer(title string) {
	p.Helper()
	p.pressAt(p.locate(script(`[...document.querySelectorAll(".offer summary")].find((each) => each.textContent.startsWith(%s))`, title), 0.1, 0.5))
}

// reloadOnceShelved waits its turn behind whatever the page is storing.
func (p *tab) reloadOnceShelved() {
	p.Helper()
	evaluate[bool](p, `new Promise((done) => indexedDB.open("playproof.teachers").onsuccess = ({target}) => {
		target.result.transaction("shelf").objectStore("shelf").count().onsuccess = () => done(true);
	})`)
	p.reload()
}

// printPDF saves the printed page in $SCREENSHOTS too, and counts its sheets.
func (p *tab) printPDF(name string) int {
	p.Helper()
	printed := must(chromedp.Call(p.ctx, cdppage.PrintToPDF, cdppage.PrintToPDFParams{PaperWidth: 8.27, PaperHeight: 11.69}))
	if folder := os.Getenv("SCREENSHOTS"); folder != "" {
		must(0, disk.Replace(filepath.Join(folder, name+".pdf"), printed.Data))
	}
	return strings.Count(string(printed.Data), "/Type /Page\n")
}

// Each of these is won by one plus in the third cell.
func plusLevel(number int) string {
	return fmt.Sprintf("title: Plus %d\nmap: LS.%sG\nlegend: {L: launcher right, S: spawner blue square, G: goal blue pentagon}\nallow: [plus, minus]\n",
		number, strings.Repeat(".", number))
}

func writePlusLevels(t *testing.T, count int) (folder string, files []string) {
	folder = t.TempDir()
	for number := 1; number <= count; number++ {
		files = append(files, filepath.Join(folder, "week", fmt.Sprintf("%d.carrier.yaml", number)))
		must(0, disk.Create(files[number-1], []byte(plusLevel(number))))
	}
	return folder, files
}

// tryPlusLevel places a symbol in the level of this place in the list, and runs it if asked.
func (p *tab) tryPlusLevel(place int, symbol string, run bool) {
	p.Helper()
	p.goTo("#/campaign/my-levels")
	p.pressAt(p.pointIn(fmt.Sprintf(".levels li:nth-child(%d) a", place), 0.5, 0.5))
	p.press(symbol)
	p.pressAt(p.cell(2, 0))
	if run {
		p.keys("fff")
		p.press("Run")
		p.until(`document.querySelector(".success") || document.querySelector("#app").innerText.includes("ran off the board")`)
	}
}

func TestATeachersWeekFromOnePage(t *testing.T) {
	const plus = "Plus: grow the gem"
	folder, own := writePlusLevels(t, 6)
	playproof(t, folder, 0, "export", "carrier/01-round-the-corner.carrier.yaml", "carrier/02-zigzag.carrier.yaml", "--teacher", "-o", "playproof.html")
	teacher := newBrowser(t).openOffline(filepath.Join(folder, "playproof.html"))
	teacher.press("For teachers")
	teacher.press("One page")
	teacher.read(".refusal", "Pick at least one level")
	teacher.dropFiles(own...)
	teacher.read("h2", "6 levels picked")
	teacher.openOffer("carrier")
	teacher.press("Zigzag")
	teacher.read("h2", "7 levels picked")
	teacher.press("Zigzag")
	teacher.press("Test")
	teacher.paste(`[name="title"]`, "Week 3")
	teacher.paste(".roster textarea", "First name\tSurname\tEmail\nAda\tLi\tada@school.example\nBen\tRay\tben@school.example\nZoë\tNg\tzoe@school.example\nDev\tOak\tdev@school.example\n")
	teacher.read(".roster", "4 pupils: Ada Li")
	teacher.choose("each", "2")
	teacher.reloadOnceShelved()
	teacher.read(".roster", "4 pupils: Ada Li")
	teacher.checkAccess()
	handedOut, record := teacher.handOut(func() { teacher.press("One page") })
	teacher.screenshot("teachers")
	if text := string(must(os.ReadFile(handedOut))); filepath.Base(handedOut) != "Week-3.html" || strings.Contains(text, "school.example") || strings.Contains(text, ",0 plus") {
		t.Errorf("%s holds an address or a solution", handedOut)
	}

	// Three pupils share one computer.
	pupil := newBrowser(t).openOffline(handedOut)
	pupil.checkAccess()
	pupil.screenshot("seats")
	var handIns []archive.Item
	handIn := func(name string) {
		pupil.goTo("#/")
		pupil.pressAt(pupil.pointIn(".bar .player", 0.5, 0.5))
		data := must(os.ReadFile(pupil.download(func() { pupil.press("Download progress") })))
		handIns = append(handIns, archive.Item{Name: fmt.Sprintf("%s_%d_assignsubmission_file/work.json", name, len(handIns)), Data: data})
	}
	takeOver := func(name string) {
		pupil.pressAt(pupil.pointIn(".bar .player", 0.5, 0.5))
		pupil.press(name)
		pupil.read(".player", name)
		pupil.read(".tally", "0 of 2 won")
	}
	pupil.press("Ada Li")
	pupil.tryPlusLevel(1, plus, true)
	handIn("Ada Li")
	pupil.tryPlusLevel(2, plus, true)
	pupil.reload()
	handIn("Ada Li")
	takeOver("Ben Ray")
	pupil.tryPlusLevel(1, plus, true)
	pupil.tryPlusLevel(2, "Minus: shrink the gem", true)
	handIn("Ben Ray")
	takeOver("Zoë Ng")
	pupil.tryPlusLevel(1, plus, false)
	handIn("Zoë Ng")
	pupil.goTo("#/teachers")
	pupil.read("h1", "Nothing here")

	zipped := filepath.Join(folder, "moodle.zip")
	must(0, disk.Create(zipped, must(archive.Zip(handIns))))
	teacher.press("Mark hand-ins")
	teacher.see(".drop")
	teacher.dropFiles(zipped)
	teacher.read(".findings", "Nothing handed in: Dev Oak")
	teacher.reloadOnceShelved()
	teacher.read(".findings", "Stopped most pupils: Plus")
	teacher.checkAccess()
	teacher.screenshot("marks")
	grid := evaluate[[]string](teacher, `[...document.querySelectorAll(".class-grid tbody tr")].map((row) =>
		[row.cells[0].textContent, ...[...row.querySelectorAll("[data-status]")].map((cell) => cell.dataset.status)].join())`)
	if got := strings.Join(grid, "; "); got != "Ada Li,won,won; Ben Ray,won,stuck; Zoë Ng,stuck,not begun; Dev Oak" {
		t.Errorf("the grid shows %s", got)
	}
	gradebook := string(must(os.ReadFile(teacher.download(func() { teacher.press("Download gradebook") }))))
	want := "\ufeffpupil,email,set,won,stars,percent,helped\nAda Li,ada@school.example,2,2,6,100,0\nBen Ray,ben@school.example,2,1,3,50,0\n" +
		"Zoë Ng,zoe@school.example,2,0,0,0,0\nDev Oak,dev@school.example,2,0,0,0,0\n"
	if gradebook != want {
		t.Errorf("the gradebook is\n%s", gradebook)
	}
	teacher.press("Zoë Ng")
	teacher.read(".pupil", "the program would win, but was never run")
	teacher.press("Close")
	teacher.pressAt(teacher.pointIn(`[data-status="stuck"] button`, 0.5, 0.5))
	teacher.read(".preview h1", "Ben Ray: Plus")

	// The command deals and marks alike.
	if got := playproof(t, folder, 0, "grade", zipped, "--assignment", record, "--totals", "--csv"); got != want {
		t.Errorf("from the page's record the command gives\n%s", got)
	}
	must(0, disk.Create(filepath.Join(folder, "class.txt"), []byte("Ada Li ada@school.example\nBen Ray ben@school.example\nZoë Ng zoe@school.example\nDev Oak dev@school.example")))
	if got := playproof(t, folder, 0, "grade", zipped, "--levels", "week", "--roster", "class.txt", "--each", "2", "--totals", "--csv"); got != want {
		t.Errorf("the command gives\n%s", got)
	}
}

func TestGeneratedWorkIsPrintedAndPacked(t *testing.T) {
	page := desktop(t, "#/teachers")
	page.press("Generate levels")
	page.paste(`[name="count"]`, "4")
	page.paste(`[name="seed"]`, "7")
	page.choose("difficulty", "0.1")
	page.choose("teaches", "plus")
	page.checkAccess()
	page.press("Generate")
	page.read(".offer[open] summary", "4 of 4 picked")
	page.paste(".roster textarea", "Ada\nBen\nCy")
	page.choose("each", "2")
	page.press("A link")
	page.read(".refusal", "A link holds no names")
	packed := page.download(func() { page.press("A SCORM package") })
	if files, _ := archive.Unzip(archive.Item{Data: must(os.ReadFile(packed))}, archive.IsZip); len(files) != 2 || files[1].Name != "/imsmanifest.xml" {
		t.Errorf("the package holds %v", files)
	}
	page.press("Printed sheets")
	page.read(".leaf header", "Cy")
	if sheets := page.printPDF("sheets-dealt"); sheets != 3 {
		t.Errorf("three pupils get %d sheets", sheets)
	}

	page.goTo("#/teachers")
	page.paste(".roster textarea", " ")
	page.openOffer("Carrier: plus")
	page.press("Pick none")
	for title, level := range map[string]int{"Carrier": 18, "Walrus": 3, "Zurk": 1, "Runner": 2} {
		page.pressAt(page.locate(script(`[...document.querySelectorAll(".offer")].filter((each) => each.querySelector(".picture-" + %s))
			.map((each) => (each.open = true, each.querySelectorAll("input")[%s - 1]))[0]`, strings.ToLower(title), level), 0.5, 0.5))
	}
	page.press("Printed sheets")
	page.read(".leaf h3", "Special delivery")
	page.read("main nav", "Left out, since they cannot be solved on paper")
	page.checkAccess()
	page.printPDF("sheets")
	if evaluate[bool](page, `document.querySelector(".steps, .leaf .own") !== null`) {
		t.Error("the pupils' sheets hold answers")
	}
	page.press("Answer sheet")
	page.read(".steps", "arrow")
	page.printPDF("answers")
}
