// Package browsertest plays the page in real Chromium, and briefly in Firefox. This file opens a page
// and reads it, and pointer_test.go presses on it.
package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"playproof/campaigns"
	"playproof/internal/app/disk"
	"playproof/internal/app/site"
	"playproof/internal/app/workspace"
	"playproof/internal/author/check"
	"playproof/internal/content/campaign"
	"playproof/internal/content/catalog"
	"playproof/internal/games"
)

// longestWait is only ever used up by a test that fails, so it can be long enough for a busy machine.
const longestWait = 90 * time.Second

var engine = sync.OnceValues(func() (site.Engine, error) { return site.CompiledFrom(os.DirFS("../../.."))(io.Discard, "") })

// need skips a test for want of a program, except in CI.
func need(t *testing.T, programs ...string) string {
	t.Helper()
	for _, name := range programs {
		if found, err := exec.LookPath(name); err == nil {
			return found
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not on the path, and CI may not skip", programs[0])
	}
	t.Skipf("%s is not on the path", programs[0])
	return ""
}

func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

// serveBuiltIns serves the built-in campaigns, and returns the address.
func serveBuiltIns(t *testing.T) string {
	found, _ := campaign.Find(games.All(), campaign.BuiltIn(games.All(), campaigns.Files))
	server := httptest.NewServer(site.Handler(engine, catalog.Build(games.All(), catalog.Served, found)))
	t.Cleanup(server.Close)
	return server.URL + "/"
}

// serveFolder writes files to a new folder named "levels", and serves it as
// "playproof play" would. Its levels are at "#/level/levels/NAME".
func serveFolder(t *testing.T, files map[string]string) (address, folder string) {
	folder = filepath.Join(t.TempDir(), "levels")
	must(0, os.Mkdir(folder, 0o777))
	for name, text := range files {
		must(0, disk.Create(filepath.Join(folder, name), []byte(text)))
	}
	server := httptest.NewServer(site.AuthoringHandler(engine, must(workspace.Open(games.All(), []string{folder}))))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL + "/", folder
}

// checkSaved proves a file on disk as "playproof check" would, and returns its text too.
func checkSaved(folder, name string) (check.Result, string) {
	saved := filepath.Join(folder, name)
	return check.Level(context.Background(), games.All().Resolve(disk.File(saved)), check.Options{Games: games.All()}), string(must(os.ReadFile(saved)))
}

// tab is a page in a browser of its own. Any script error fails the test.
type tab struct {
	*testing.T
	driver driver
	// ctx is for what only Chromium is asked to do.
	ctx   context.Context
	touch bool
	// expected is part of the one script error that does not.
	expected atomic.Pointer[string]
	// lastPress is where the mouse or finger last went down, and lastRelease is when it came up.
	lastPress   point
	lastRelease time.Time
}

var parallelTests sync.Map

// inParallel lets a test run beside others, since a browser's time goes mostly on waiting.
func inParallel(t *testing.T) {
	if _, already := parallelTests.LoadOrStore(t, true); !already {
		t.Parallel()
	}
}

func newBrowser(t *testing.T) *tab {
	inParallel(t)
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(need(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-component-update", true), chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(longestWait))
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(release)
	return openTab(allocator, t)
}

// newTab opens another page in the same browser.
func (p *tab) newTab() *tab { return openTab(p.ctx, p.T) }

// toBack opens a blank tab in front of this one.
func (p *tab) toBack() {
	p.Helper()
	must(chromedp.Call(p.ctx, target.CreateTarget, target.CreateTargetParams{URL: "about:blank"}))
	p.until("document.hidden")
}

// toFront changes to this tab.
func (p *tab) toFront() {
	p.Helper()
	must(chromedp.Call(p.ctx, cdppage.BringToFront, struct{}{}))
	p.until("!document.hidden")
}

func (p *tab) expectError(text string) { p.expected.Store(&text) }

// beforeEachLoad runs JavaScript ahead of the page's own.
func (p *tab) beforeEachLoad(source string) {
	must(chromedp.Call(p.ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: source}))
}

func openTab(parent context.Context, t *testing.T) *tab {
	ctx, _ := chromedp.NewContext(parent)
	page := &tab{T: t, ctx: ctx}
	page.driver = chromium{page}
	page.do(chromedp.EmulateViewport(1366, 768))
	console, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range console {
			expected := page.expected.Load()
			if err == nil && message.IsException() && (expected == nil || !strings.Contains(fmt.Sprint(message), *expected)) {
				t.Errorf("the page threw: %v", message)
			}
		}
	}()
	t.Cleanup(func() {
		if t.Failed() {
			page.screenshot("failed-" + filepath.Base(t.Name()))
		}
		_ = chromedp.Cancel(ctx)
		<-heard
	})
	return page
}

// desktop opens a built-in address, such as "#/campaign/carrier", at 1366 × 768.
func desktop(t *testing.T, address string) *tab {
	return newBrowser(t).visit(serveBuiltIns(t) + address)
}

// phone opens a built-in address at 390 × 844, where presses are touches.
func phone(t *testing.T, address string) *tab {
	return newBrowser(t).asPhone().visit(serveBuiltIns(t) + address)
}

func (p *tab) asPhone() *tab {
	p.touch = true
	p.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch))
	return p
}

func (p *tab) inDarkMode() {
	p.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}
	must(chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}))
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

func (p *tab) visit(address string) *tab {
	p.Helper()
	p.driver.navigate(address)
	p.awaitScreen()
	return p
}

// awaitScreen waits until the screen can be used, which for a teacher's is some time after its heading shows.
func (p *tab) awaitScreen() {
	p.Helper()
	p.until(`document.querySelector("#app > header")?.checkVisibility() && !document.querySelector("main[aria-busy=true]")`)
}

// goTo changes the address within the page.
func (p *tab) goTo(hash string) {
	p.Helper()
	evaluate[bool](p, `new Promise((done) => { addEventListener("hashchange", () => done(true), {once: true}); location.hash = %s })`, hash)
}

func (p *tab) reload() {
	p.Helper()
	p.driver.reload()
	p.awaitScreen()
}

// script puts the arguments into JavaScript, as JSON.
func script(format string, args ...any) string {
	encoded := make([]any, len(args))
	for i, arg := range args {
		encoded[i] = string(must(json.Marshal(arg)))
	}
	return fmt.Sprintf(format, encoded...)
}

func evaluate[Value any](p *tab, format string, args ...any) Value {
	p.Helper()
	var value Value
	if err := json.Unmarshal(p.driver.evaluate(script(format, args...)), &value); err != nil {
		p.Fatal(err)
	}
	return value
}

// until waits for a JavaScript expression to be truthy.
func (p *tab) until(format string, args ...any) {
	p.Helper()
	for deadline := time.Now().Add(longestWait); !evaluate[bool](p, "Boolean("+format+")", args...); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Fatalf("never true: %s\nThe page says:\n%s", script(format, args...), evaluate[string](p, "document.body.innerText"))
		}
	}
}

func (p *tab) see(selector string) {
	p.Helper()
	p.until(`document.querySelector(%s)?.checkVisibility()`, selector)
}

// read waits for an element that shows the text.
func (p *tab) read(selector, text string) {
	p.Helper()
	p.until(`[...document.querySelectorAll(%s)].some((each) => each.checkVisibility() && each.textContent.includes(%s))`, selector, text)
}

// keys sends real key events; package kb names the special keys.
func (p *tab) keys(keys string) {
	p.Helper()
	p.driver.keys(keys)
}

// screenshot saves a picture in the folder $SCREENSHOTS, if that is set.
func (p *tab) screenshot(name string) {
	folder := os.Getenv("SCREENSHOTS")
	if folder == "" || p.ctx == nil {
		return
	}
	time.Sleep(900 * time.Millisecond)
	if picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot()); err == nil {
		if p.touch {
			name += "-phone"
		}
		_ = os.MkdirAll(folder, 0o777)
		_ = os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o666)
	}
}
