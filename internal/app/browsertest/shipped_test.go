package browsertest

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp/kb"

	"playproof/internal/app/disk"
	"playproof/internal/format/archive"
)

// hostPage holds a game in a frame, as a site for games does. It is taller than the window, so that a stray key would scroll it.
const hostPage = `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0;height:300vh">
<div id="app"><header>Host</header></div><iframe src="index.html" style="width:min(100%,640px);height:480px;border:0"></iframe>`

// framed is a host's page, with a shipped game in its frame.
type framed struct{ *tab }

// shipInFrame exports a game as a zip file, and serves that as a site for games would.
func shipInFrame(t *testing.T, browser *tab, name, text string, flags ...string) framed {
	folder := t.TempDir()
	must(0, disk.Create(filepath.Join(folder, name), []byte(text)))
	playproof(t, folder, 0, append([]string{"export", name, "--game", "-o", "game.zip"}, flags...)...)
	packed := archive.Item{Name: "game.zip", Data: must(os.ReadFile(filepath.Join(folder, "game.zip")))}
	items, _ := archive.Unzip(packed, func(string) bool { return true })
	if len(items) != 1 || items[0].Name != "game.zip/index.html" {
		t.Fatalf("the zip file holds %d files", len(items))
	} else if size := len(items[0].Data); filepath.Ext(name) == ".txt" && size > 3_000_000 {
		t.Errorf("the game takes %d bytes", size)
	}
	files := fstest.MapFS{"host.html": {Data: []byte(hostPage)}, "index.html": {Data: items[0].Data}}
	server := httptest.NewServer(http.FileServerFS(files))
	t.Cleanup(server.Close)
	return framed{browser.visit(server.URL + "/host.html")}
}

func (f framed) shows(selector, text string) {
	f.Helper()
	f.until(`[...frames[0].document.querySelectorAll(%s)].some((each) => each.checkVisibility() && each.textContent.includes(%s))`, selector, text)
}

func (f framed) lacks(text string) {
	f.Helper()
	if evaluate[bool](f.tab, `frames[0].document.getElementById("app").textContent.includes(%s)`, text) {
		f.Errorf("the game shows %q", text)
	}
}

// find is a point in the last element of the frame that has a text.
func (f framed) find(selector, text string, across float64) point {
	f.Helper()
	f.shows(selector, text)
	at := evaluate[point](f.tab, `((frame, box) => ({X: frame.x + box.x + box.width * %s, Y: frame.y + box.y + box.height / 2}))(
		document.querySelector("iframe").getBoundingClientRect(),
		[...frames[0].document.querySelectorAll(%s)].findLast((each) => each.textContent.includes(%s)).getBoundingClientRect())`, across, selector, text)
	at.aim = script("(%s)", at)
	return at
}

func (f framed) choose(label string) {
	f.Helper()
	f.pressAt(f.find("button", label, 0.5))
}

func (f framed) playerIsIn(where string) {
	f.Helper()
	f.until(`frames[0].document.querySelector(".script-screen canvas")?.ariaLabel.includes(%s)`, where)
}

func (f framed) stepRight() {
	f.Helper()
	if f.touch {
		f.drag(f.find(".script-screen", "", 0.3), f.find(".script-screen", "", 0.7))
	} else {
		f.keys(kb.ArrowRight)
	}
}

func (f framed) closeMessage(text string) {
	f.Helper()
	if at := f.find(".script-message", text, 0.5); f.touch {
		f.pressAt(at)
	} else {
		f.keys("x")
	}
}

func threeRooms(settings string) string {
	prelude := "title Three <Rooms>\nauthor Ada\nbackground_color #204060\ntext_color #ffe0a0\n" + settings
	return corridor(prelude, "[> Player | Flag] -> [> Player | ] checkpoint", "message Level 1: The Hall\nPG\n\nPF.G\n\nmessage Farewell")
}

func TestAShippedGameIsPlayedFromItsTitleToItsEnd(t *testing.T) {
	for _, device := range []string{"desktop", "phone"} {
		t.Run(device, func(t *testing.T) {
			browser := newBrowser(t)
			if device == "phone" {
				browser.asPhone()
			}
			game := shipInFrame(t, browser, "rooms.txt", threeRooms(""))
			game.shows("h1", "Three <Rooms>")
			game.shows("header", "by Ada")
			game.lacks("Levels")
			game.lacks("teachers")
			game.until(`getComputedStyle(frames[0].document.querySelector("h1")).color === "rgb(255, 224, 160)"`)
			game.screenshot("shipped-title")
			game.choose("Start game")
			game.closeMessage("Level 1: The Hall")
			game.stepRight()
			game.until(`frames[0].document.querySelector("h1").textContent === "Level 2"`)
			game.stepRight()
			game.playerIsIn("column 2")
			game.stepRight()
			game.playerIsIn("column 3")

			game.reload()
			game.choose("Continue")
			game.playerIsIn("column 3")
			game.choose("Restart")
			game.playerIsIn("column 2")
			game.choose("Restart") // It goes no further back than the checkpoint.
			game.choose("Hint")
			game.shows(".message", "Move right")
			game.screenshot("shipped-level")
			game.choose("Do it")
			game.playerIsIn("column 3")
			game.stepRight()
			game.closeMessage("Farewell")
			game.shows("header", "The end")
			game.lacks("Continue")
			game.choose("Levels")
			game.shows("button", "1. The Hall")
			game.until(`scrollY === 0 && frames[0].document.documentElement.scrollHeight === frames[0].innerHeight`)
		})
	}
}

func TestAShippedGameObeysItsAuthorAndAGamepad(t *testing.T) {
	browser := newBrowser(t)
	browser.beforeEachLoad(`navigator.getGamepads = () => [{axes: [], buttons: Array.from({length: 16}, (_, i) => ({pressed: i === top.held}))}]`)
	game := shipInFrame(t, browser, "rooms.txt", threeRooms("noundo\nnorestart"), "--test")
	push := func(button int) {
		evaluate[bool](game.tab, `(async (frame) => {
			for (top.held of [%s, -1]) for (let i = 0; i < 2; i++) await new Promise(frame.requestAnimationFrame.bind(frame));
			return true;
		})(frames[0])`, button)
	}
	const confirm, undo, restart, right = 0, 1, 3, 15
	game.shows("button", "Start game")
	evaluate[bool](game.tab, `frames[0].dispatchEvent(new Event("gamepadconnected"))`)
	push(confirm)
	game.shows(".script-message", "The Hall")
	push(confirm)
	push(right)
	game.until(`frames[0].document.querySelector("h1").textContent === "Level 2"`)
	for _, button := range []int{right, right, undo, restart} {
		push(button)
	}
	game.playerIsIn("column 3")
	for _, tool := range []string{"Undo", "Restart", "Hint"} {
		game.lacks(tool)
	}

	// Every release must open this save. Its level has since been changed, so that starts afresh.
	const saved = `{"format":1,"won":["changed"],"open":2,"place":{"hash":"gone","index":1,"work":"rr"}}`
	evaluate[bool](game.tab, `(localStorage.setItem("playproof.shipped.Three <Rooms>, by Ada", %s), true)`, saved)
	game.reload()
	game.choose("Continue")
	game.until(`frames[0].document.querySelector("h1").textContent === "Level 2"`)
	game.playerIsIn("column 1")
}

func TestAnAdventureIsShippedAsItsOwnGame(t *testing.T) {
	game := shipInFrame(t, newBrowser(t), "story.wdl", picnic)
	game.shows("footer", "Made with Playproof")
	game.screenshot("shipped-story-title")
	game.choose("Start game")
	for !evaluate[bool](game.tab, `frames[0].document.body.innerText.includes("The End")`) {
		game.choose("Hint")
		game.choose("Do it")
	}
	game.screenshot("shipped-story")
	game.choose("Finish")
	game.shows("header", "The end")
}
