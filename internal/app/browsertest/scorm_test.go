package browsertest

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp/kb"

	"playproof/internal/app/disk"
	"playproof/internal/classroom/progress"
	"playproof/internal/format/archive"
	"playproof/internal/games"
)

const scormRuntime = "../../../node_modules/scorm-again/dist/scorm12.min.js"

// The course page keeps only what the runtime commits, as a platform's server does.
const coursePage = `<!doctype html><div id="app"><header>Course</header></div><script src="runtime.js"></script><script>
const records = {}, refusals = [];
async function launch(id, name) {
	document.querySelector("iframe")?.remove();
	window.API = new Scorm12API({logLevel: 5});
	API.loadFromFlattenedJSON({...records[id], "cmi.core.student_id": id, "cmi.core.student_name": name});
	const set = API.LMSSetValue.bind(API);
	API.LMSSetValue = (element, value) => {
		const answer = set(element, value);
		if (answer !== "true") refusals.push(element + ": " + API.LMSGetLastError());
		return answer;
	};
	API.on("LMSCommit", () => {
		records[id] = {"cmi.suspend_data": API.cmi.suspend_data, "cmi.core.score.raw": API.cmi.core.score.raw, "cmi.core.lesson_status": API.cmi.core.lesson_status};
	});
	const frame = Object.assign(document.createElement("iframe"), {src: "package/index.html", style: "position:fixed;inset:0;width:100%;height:100%;border:0"});
	await new Promise((done) => document.body.append(Object.assign(frame, {onload: done})));
	return true;
}
</script>`

// course is a page of a platform, with a package in a frame that fills it.
type course struct{ *tab }

func enrol(t *testing.T, packed string) course {
	runtime, err := os.ReadFile(scormRuntime)
	if err != nil && os.Getenv("CI") == "" {
		t.Skip(`scorm-again is not installed: run "npm ci"`)
	}
	files := fstest.MapFS{"course.html": {Data: []byte(coursePage)}, "runtime.js": {Data: must(runtime, err)}}
	items, _ := archive.Unzip(archive.Item{Name: "package", Data: must(os.ReadFile(packed))}, func(string) bool { return true })
	for _, item := range items {
		files[item.Name] = &fstest.MapFile{Data: item.Data}
	}
	server := httptest.NewServer(http.FileServerFS(files))
	t.Cleanup(server.Close)
	return course{newBrowser(t).visit(server.URL + "/course.html")}
}

// launchForAda is at another computer each time, so the platform has all that is kept.
func (c course) launchForAda() {
	c.Helper()
	evaluate[bool](c.tab, `(document.querySelector("iframe")?.remove(), localStorage.clear(), sessionStorage.clear(), launch("7", "Li, Ada"))`)
	c.shows(".player", "")
}

func (c course) shows(selector, text string) {
	c.Helper()
	c.until(`[...frames[0].document.querySelectorAll(%s)].some((each) => each.textContent.includes(%s))`, selector, text)
}

func (c course) click(selector string) {
	c.Helper()
	c.pressAt(c.locate(script(`frames[0].document.querySelector(%s)`, selector), 0.5, 0.5))
}

func (c course) records(id, score, status string) {
	c.Helper()
	c.until(`records[%s]?.["cmi.core.score.raw"].replace(/\.00$/, "") === %s && records[%[1]s]["cmi.core.lesson_status"] === %[3]s`, id, score, status)
	if refusals := evaluate[[]string](c.tab, `refusals`); len(refusals) > 0 {
		c.Errorf("the runtime refused %v", refusals)
	}
}

func (c course) openLevel(number int) {
	c.Helper()
	evaluate[string](c.tab, `frames[0].location.hash = %s`, fmt.Sprintf("#/level/week/%d.carrier.yaml", number))
	c.shows("h1", fmt.Sprint("Plus ", number))
}

// placePlus uses the keyboard: the palette starts on the plus.
func (c course) placePlus() {
	c.Helper()
	c.click(".brief")
	c.keys(kb.ArrowRight + kb.ArrowRight + kb.Enter)
	c.shows(`.own[data-at="2,0"]`, "")
}

func (c course) run() {
	c.Helper()
	c.click(".brief")
	c.keys("fff ")
	c.shows(".success", "Won with 1")
}

func TestAPackageReportsItsScoreAndResumes(t *testing.T) {
	folder, _ := writePlusLevels(t, 2)
	playproof(t, folder, 0, "export", "week", "--scorm", "-o", "week.zip")
	course := enrol(t, filepath.Join(folder, "week.zip"))
	course.launchForAda()
	course.shows(".player", "Ada Li")
	course.records("7", "", "incomplete")
	course.openLevel(1)
	course.placePlus()
	course.run()
	course.records("7", "50", "incomplete")
	course.openLevel(2)
	course.placePlus()

	// A namesake at the same computer has none of it.
	evaluate[bool](course.tab, `launch("8", "Li, Ada")`)
	course.shows(".tally", "0 of 2")
	course.records("8", "", "incomplete")

	course.launchForAda()
	course.shows(".tally", "1 of 2")
	course.openLevel(2)
	course.run()
	course.records("7", "100", "completed")
}

func TestAPackageLosesNoWinWhenItsDataOutgrowsThePlatform(t *testing.T) {
	const levels = 12
	folder, files := writePlusLevels(t, levels)
	playproof(t, folder, 0, "export", "week", "--scorm", "-o", "week.zip")
	random, played := rand.NewChaCha8([32]byte{}), progress.File{Format: 1, Player: "Ada Li"}
	for _, file := range files[1:] {
		level, _ := games.All().Resolve(disk.File(file)).Load()
		// Random white space makes a win that does not compress.
		solution := "2,0 plus\n"
		for range 3000 {
			solution += string(" \t\n"[random.Uint64()%3])
		}
		played.Levels = append(played.Levels, progress.Record{Hash: level.Info().Hash, Solution: &solution, Work: &solution, Cost: 1})
	}
	course := enrol(t, filepath.Join(folder, "week.zip"))
	course.launchForAda()
	course.click(".player")
	course.shows(".players", "Load progress")
	evaluate[bool](course.tab, `((text) => {
		const chosen = new DataTransfer(), input = frames[0].document.querySelector(".players [type=file]");
		chosen.items.add(new File([text], "Ada.json"));
		return Object.assign(input, {files: chosen.files}).dispatchEvent(new Event("change"));
	})(JSON.stringify(%s))`, played)
	course.records("7", "92", "incomplete")
	if length := evaluate[int](course.tab, `records[7]["cmi.suspend_data"].length`); length < 3000 || length > 4096 {
		t.Errorf("suspend_data holds %d characters", length)
	}

	course.launchForAda()
	course.shows(".tally", "11 of 12")
	for number := levels; number > 0; number-- {
		course.openLevel(number)
	}
	course.placePlus()
	course.run()
	course.records("7", "100", "completed")
}
