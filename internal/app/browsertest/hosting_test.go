package browsertest

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"playproof/internal/app/disk"
	"playproof/internal/format/archive"
)

func TestASiteWorksWithItsServerStoppedAndTakesANewVersion(t *testing.T) {
	folder, levels := writePlusLevels(t, 3)
	publish := func(count int) {
		playproof(t, folder, 0, append([]string{"export", "--site", "-o", "host/games"}, levels[:count]...)...)
	}
	publish(2)
	files := http.FileServer(http.Dir(filepath.Join(folder, "host")))
	server := httptest.NewServer(http.HandlerFunc(func(response http.ResponseWriter, request *http.Request) {
		response.Header().Set("Cache-Control", "max-age=3600")
		files.ServeHTTP(response, request)
	}))
	defer server.Close()
	page := newBrowser(t).visit(server.URL + "/games/")
	page.until(`navigator.serviceWorker.controller`)
	page.read(".tally", "0 of 2")
	page.isInstallable()

	// A pupil at play is not interrupted.
	page.pressAt(page.pointIn(".campaigns a", 0.5, 0.5))
	publish(3)
	evaluate[bool](page, `document.dispatchEvent(new Event("visibilitychange"))`)
	page.read(".failure", "There is a new version")
	page.read(".levels", "Plus 2")

	server.Close()
	page.reload()
	page.read(".levels", "Plus 3")
	page.pressAt(page.pointIn(".levels a", 0.5, 0.5))
	page.winByHints()
	page.visit(server.URL+"/games/index.html?from=class").read(".tally", "1 of 3")
	if kept := evaluate[[]string](page, `caches.keys()`); len(kept) != 1 {
		t.Errorf("the browser keeps %v", kept)
	}
}

func (p *tab) isInstallable() {
	p.Helper()
	manifest := must(chromedp.Call(p.ctx, cdppage.GetAppManifest, cdppage.GetAppManifestParams{}))
	if len(manifest.Errors) > 0 || !strings.Contains(manifest.Data, `"standalone"`) {
		p.Errorf("the manifest is %s, with %v", manifest.Data, manifest.Errors)
	}
}

func TestALinkOpensItsLevelOnAnotherCopyOfThePage(t *testing.T) {
	folder, levels := writePlusLevels(t, 1)
	hostile := filepath.Join(folder, "hostile.carrier.yaml")
	must(0, disk.Create(hostile, []byte(strings.Replace(plusLevel(2), "Plus 2", "'<img src=x onerror=alert(1)>'\nbrief: 'שלום, עולם!'", 1))))
	playproof(t, folder, 0, "export", levels[0], "-o", "other.html")
	other := newBrowser(t).openOffline(filepath.Join(folder, "other.html"))

	teacher := desktop(t, "#/teachers")
	teacher.see(".offer")
	teacher.dropFiles(hostile)
	teacher.read("h2", "1 level picked")
	teacher.press("A link")
	teacher.paste(`[name="page"]`, "school.example/games/")
	teacher.see(".qr")
	teacher.checkAccess()
	teacher.screenshot("link")
	link, isForThatPage := strings.CutPrefix(evaluate[string](teacher, `document.querySelector("[name=link]").value`), "https://school.example/games/")
	if !isForThatPage {
		t.Fatalf("the link is %s", link)
	}

	other.goTo(link)
	other.read("h1", "<img src=x onerror=alert(1)>")
	other.until(`!document.querySelector("img") && getComputedStyle(document.querySelector(".brief p")).direction === "rtl"`)
	other.read(".par", "Target 1")
	other.winByHints()
	other.press("All levels")
	other.reload()
	other.read(".levels [data-won]", "Best 1")

	// A pupil changes it, and shares theirs.
	other.pressAt(other.pointIn(".levels a", 0.5, 0.5))
	other.press("Edit this level")
	other.pressAt(other.cell(3, 0))
	other.press("Share")
	_, theirs, _ := strings.Cut(evaluate[string](other, `document.querySelector("[name=link]").value`), "#")
	teacher.goTo("#" + theirs)
	teacher.read(".par", "Cannot be won")

	for text, want := range map[string]string{
		link[:len(link)-9]:                        "This link is damaged",
		"#/link/%3Cb%3E%":                         "This link is damaged",
		"#/link/1." + strings.Repeat("A", 40_000): "This link holds too much",
		"#/link/" + archive.Squeeze(1, []byte(`{"levels":["a.carrier.yaml"],"files":[{"name":"a.carrier.yaml","size":9}]}`+"\n<img>: 12")): `"<img>"`,
	} {
		other.goTo("#/")
		other.goTo(text)
		other.read("main", want)
		other.until(`!document.querySelector("main img, main b")`)
	}
}
