package browsertest

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"playproof/internal/app/disk"
	"playproof/internal/format/archive"
)

// This player behaves as Moodle's does. It keeps a score as a number, and sends only the values that differ from those
// that it last tried to send (mod/scorm/datamodels/scorm_12.js). After a request fails it sends beacons, and answers
// "true" (request.js).
const moodlePlayer = `<!doctype html><div id="app"><header>Course</header></div><script>
const values = %s, tried = {...values};
let isOpen = false, sendsBeacons = false;
function commit() {
	const changed = JSON.stringify(Object.fromEntries(Object.entries(values).filter(([name, value]) => tried[name] !== value)));
	Object.assign(tried, values);
	try {
		if (sendsBeacons) throw 0;
		const request = new XMLHttpRequest();
		request.open("POST", "/store", false);
		request.send(changed);
	} catch {
		sendsBeacons = navigator.sendBeacon("/store", changed);
	}
	return "true";
}
window.API = {
	LMSInitialize: () => String(!isOpen && (isOpen = true)),
	LMSGetValue: (name) => isOpen ? values[name] ?? "" : "",
	LMSSetValue: (name, value) => isOpen ? (values[name] = name.includes(".score.") ? Number(value) : value, "true") : "false",
	LMSCommit: () => isOpen ? commit() : "false",
	LMSFinish: () => isOpen ? (isOpen = false, commit()) : "false",
};
</script><iframe src="/package/index.html" style="position:fixed;inset:0;width:100%%;height:100%%;border:0"></iframe>`

// moodle stores what it is sent in any mode (datamodel.php), and reopens a completed attempt for review (lib.php).
type moodle struct {
	course
	address string

	mutex          sync.Mutex
	stored         map[string]any
	isDown         bool
	forceCompleted bool
}

func newMoodle(t *testing.T, packed string) *moodle {
	files, _ := archive.Unzip(archive.Item{Data: must(os.ReadFile(packed))}, func(string) bool { return true })
	m := &moodle{stored: map[string]any{}}
	server := httptest.NewServer(http.HandlerFunc(func(response http.ResponseWriter, request *http.Request) {
		m.mutex.Lock()
		defer m.mutex.Unlock()
		if m.isDown {
			panic(http.ErrAbortHandler)
		}
		response.Header().Set("Content-Type", "text/html; charset=utf-8")
		switch request.URL.Path {
		case "/package/index.html":
			_, _ = response.Write(files[0].Data)
		case "/player":
			given := maps.Clone(m.stored)
			given["cmi.core.student_id"], given["cmi.core.student_name"] = request.FormValue("id"), request.FormValue("name")
			given["cmi.core.lesson_mode"] = map[bool]string{true: "review", false: "normal"}[given["cmi.core.lesson_status"] == "completed"]
			fmt.Fprintf(response, moodlePlayer, must(json.Marshal(given)))
		case "/store":
			_ = json.NewDecoder(request.Body).Decode(&m.stored)
			if m.forceCompleted && m.stored["cmi.core.score.raw"] != nil {
				m.stored["cmi.core.lesson_status"] = "completed"
			}
		default:
			fmt.Fprint(response, `<div id="app"><header>Elsewhere</header></div>`)
		}
	}))
	t.Cleanup(server.Close)
	m.course, m.address = course{newBrowser(t)}, server.URL
	return m
}

func (m *moodle) change(change func()) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	change()
}

func (m *moodle) launch(id, name string) {
	m.Helper()
	m.visit(m.address + "/elsewhere").visit(m.address + "/player?id=" + id + "&name=" + strings.ReplaceAll(name, " ", "+"))
	m.shows("#app > header", "")
}

func (m *moodle) win(number int) {
	m.Helper()
	m.openLevel(number)
	m.placePlus()
	m.run()
}

func (m *moodle) comesToHave(score float64) {
	m.Helper()
	var got any
	for deadline := time.Now().Add(longestWait); got != score; time.Sleep(25 * time.Millisecond) {
		if m.change(func() { got = m.stored["cmi.core.score.raw"] }); time.Now().After(deadline) {
			m.Fatalf("the platform has the score %v, want %v", got, score)
		}
	}
}

func TestAScoreIsSentUntilItHasArrived(t *testing.T) {
	folder, _ := writePlusLevels(t, 4)
	playproof(t, folder, 0, "export", "week", "--scorm", "-o", "week.zip")
	m := newMoodle(t, filepath.Join(folder, "week.zip"))

	// Nothing at all is kept of the first visit.
	m.launch("ada", "Li, Ada")
	m.win(1)
	m.visit(m.address + "/elsewhere")
	time.Sleep(500 * time.Millisecond)
	m.change(func() { m.stored, m.forceCompleted = map[string]any{}, true })
	m.launch("ada", "Li, Ada")
	m.comesToHave(25)

	// The connection drops, and the pupil is told until it is back.
	m.change(func() { m.isDown = true })
	m.win(2)
	m.shows(".failure", "has not reached your school")
	m.change(func() { m.isDown = false })
	m.comesToHave(50)
	m.until(`!frames[0].document.querySelector(".failure")`)

	// The page is left, and the Back button wakes it.
	for _, event := range []string{"pagehide", "pageshow"} {
		evaluate[bool](m.tab, `frames[0].dispatchEvent(new PageTransitionEvent(%s, {persisted: true}))`, event)
	}
	m.win(3)
	m.comesToHave(75)

	m.launch("ada", "Li, Ada")
	m.win(4)
	m.shows(".failure", "has this work as finished")
	m.comesToHave(100)

	// Now that the platform has been seen to keep things, having nothing means a new attempt.
	m.visit(m.address + "/elsewhere")
	time.Sleep(500 * time.Millisecond)
	m.change(func() { m.stored = map[string]any{} })
	m.launch("ada", "Li, Ada")
	m.shows(".tally", "0 of 4")
}

func TestAPlatformsPupilHasTheirOwnLevelsOrNoneAndATestTakesNoHomework(t *testing.T) {
	folder, _ := writePlusLevels(t, 4)
	must(0, disk.Create(filepath.Join(folder, "class.csv"), []byte("Name,Email\nAda Li,ali@x.org\nSam Ray,sray@x.org\nSam Ray,sray2@x.org\n")))
	playproof(t, folder, 0, "export", "week", "--scorm", "--test", "--roster", "class.csv", "--each", "2", "-o", "week.zip")
	m := newMoodle(t, filepath.Join(folder, "week.zip"))
	m.launch("other", "Ray, Sam")
	m.shows("[role=alert]", "does not say which pupil")
	m.launch("sray2", "Ray, Sam")
	m.shows(".player", "Sam Ray (2)")
	m.launch("other", "Li, Ada M.")
	m.shows(".tally", "0 of 2")

	m.click(".player")
	m.shows(".players", "Load progress")
	evaluate[bool](m.tab, `((frame) => {
		const {levels} = JSON.parse(frame.getElementById("payload").textContent).catalog.campaigns[0], chosen = new DataTransfer();
		const homework = {format: 1, player: "Ada Li", levels: levels.map(({hash}) => ({hash, solution: "2,0 plus", cost: 1}))};
		chosen.items.add(new File([JSON.stringify(homework)], "Ada.json"));
		return Object.assign(frame.querySelector(".players [type=file]"), {files: chosen.files}).dispatchEvent(new Event("change"));
	})(frames[0].document)`)
	m.shows(".players", "does not count in this test")
	m.launch("other", "Li, Ada M.")
	m.shows(".tally", "0 of 2")
}
