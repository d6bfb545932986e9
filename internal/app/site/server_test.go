package site

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"playproof/internal/app/workspace"
	"playproof/internal/content/catalog"
	"playproof/internal/games"
)

const level = "# Mine\ntitle: One\nmap: LSG\nlegend: {L: launcher right, S: spawner blue square, G: goal blue square}\n"

type fixture struct {
	*testing.T
	server *httptest.Server
	// top holds the served folder, "levels", and what lies outside it.
	top string
}

func serve(t *testing.T, files map[string]string) fixture {
	f := fixture{T: t, top: t.TempDir()}
	for name, text := range files {
		f.write(name, text)
	}
	served, err := workspace.Open(games.All(), []string{f.path("levels")})
	f.must(err)
	f.server = httptest.NewServer(AuthoringHandler(func() (Engine, error) { return Engine{}, nil }, served))
	t.Cleanup(f.server.Close)
	return f
}

func (f fixture) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f fixture) path(name string) string { return filepath.Join(f.top, name) }

func (f fixture) write(name, text string) {
	f.must(os.MkdirAll(filepath.Dir(f.path(name)), 0o777))
	f.must(os.WriteFile(f.path(name), []byte(text), 0o666))
}

func (f fixture) holds(name, want string) {
	f.Helper()
	if got, _ := os.ReadFile(f.path(name)); string(got) != want {
		f.Errorf("%s holds %q, want %q", name, got, want)
	}
}

func (f fixture) request(method, path, body string, change func(*http.Request)) (int, string) {
	request, err := http.NewRequest(method, f.server.URL+path, strings.NewReader(body))
	f.must(err)
	change(request)
	response, err := f.server.Client().Do(request)
	f.must(err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	f.must(err)
	return response.StatusCode, string(answer)
}

func draft(path, text string, base *[]byte) string {
	body, _ := json.Marshal(workspace.Revision{Campaign: "levels", Path: path, Text: text, Base: base})
	return string(body)
}

func (f fixture) save(path, text string, base *[]byte, want int) {
	f.Helper()
	if status, answer := f.request("PUT", "/level", draft(path, text, base), func(*http.Request) {}); status != want {
		f.Errorf("saving %s gives %d %.80s, want %d", path, status, answer, want)
	}
}

func TestAForeignHostOrOriginIsRefused(t *testing.T) {
	f := serve(t, map[string]string{"levels/one.carrier.yaml": level})
	for name, disguise := range map[string]func(*http.Request){
		"host":         func(r *http.Request) { r.Host = "elsewhere.example" },
		"origin":       func(r *http.Request) { r.Header.Set("Origin", "http://elsewhere.example") },
		"another port": func(r *http.Request) { r.Header.Set("Origin", "http://127.0.0.1:1") },
		"a local file": func(r *http.Request) { r.Header.Set("Origin", "null") },
	} {
		read, _ := f.request("GET", "/", "", disguise)
		written, _ := f.request("PUT", "/level", draft("one.carrier.yaml", "x", new([]byte(level))), disguise)
		if read != http.StatusForbidden || written != http.StatusForbidden {
			t.Errorf("%s: reading gives %d and writing %d", name, read, written)
		}
	}
	f.holds("levels/one.carrier.yaml", level)
}

func TestOnlyLevelsInTheFolderAreReadAndWritten(t *testing.T) {
	secret := strings.Replace(level, "One", "Secret", 1)
	f := serve(t, map[string]string{
		"levels/campaign.yaml":        "levels: [../private/secret.carrier.yaml]",
		"private/secret.carrier.yaml": secret,
	})
	if os.Symlink(f.path("private/secret.carrier.yaml"), f.path("levels/link.carrier.yaml")) != nil {
		t.Skip("this system has no symbolic links")
	}
	f.must(os.Symlink(f.path("private"), f.path("levels/door")))

	for _, path := range []string{"../private/secret.carrier.yaml", "link.carrier.yaml", "door/secret.carrier.yaml", f.path("private/secret.carrier.yaml")} {
		f.save(path, "x", new([]byte(secret)), http.StatusForbidden)
	}
	f.save("door/new.carrier.yaml", "x", nil, http.StatusForbidden)
	f.save("door/deeper/new.carrier.yaml", "x", nil, http.StatusForbidden)
	f.save("notes.txt", "x", nil, http.StatusBadRequest)
	f.holds("private/secret.carrier.yaml", secret)
	f.holds("private/new.carrier.yaml", "")
	if shown := f.catalogs()(); len(shown.Files) > 0 || len(shown.Entries()) != 2 {
		t.Errorf("the page is given %d files for %d levels", len(shown.Files), len(shown.Entries()))
	}
}

func TestASaveGoesOnlyOverWhatWasLoaded(t *testing.T) {
	windows := strings.ReplaceAll(level, "\n", "\r\n")
	f := serve(t, map[string]string{"levels/one.carrier.yaml": windows})
	f.save("one.carrier.yaml", "mine\n", new([]byte(level)), http.StatusConflict)
	f.save("one.carrier.yaml", "mine\n", nil, http.StatusBadRequest)
	f.holds("levels/one.carrier.yaml", windows)
	f.save("one.carrier.yaml", "mine\n", new([]byte(windows)), http.StatusOK)
	f.holds("levels/one.carrier.yaml", "mine\r\n")
	f.save("two.carrier.yaml", level, nil, http.StatusOK)
	f.holds("levels/two.carrier.yaml", level)

	f.save("one.carrier.yaml", "mine\n", new([]byte(windows)), http.StatusOK) // the same save again
	f.must(os.Chmod(f.path("levels/two.carrier.yaml"), 0o444))
	f.save("two.carrier.yaml", "mine\n", new([]byte(level)), http.StatusBadRequest)
	f.holds("levels/two.carrier.yaml", level)
	f.save("week 1/day 2/first.carrier.yaml", level, nil, http.StatusOK)
	f.holds("levels/week 1/day 2/first.carrier.yaml", level)
	for _, hidden := range []string{".first.carrier.yaml", ".week/first.carrier.yaml"} {
		f.save(hidden, level, nil, http.StatusBadRequest)
		f.holds("levels/"+hidden, "")
	}
}

// catalogs follows the server's stream, as the page does.
func (f fixture) catalogs() (next func() catalog.Catalog) {
	client := http.Client{Timeout: time.Minute}
	response, err := client.Get(f.server.URL + "/catalogs")
	f.must(err)
	f.Cleanup(func() { response.Body.Close() })
	lines := bufio.NewReader(response.Body)
	return func() (contents catalog.Catalog) {
		for {
			line, err := lines.ReadString('\n')
			f.must(err)
			if data, isData := strings.CutPrefix(line, "data: "); isData {
				f.must(json.Unmarshal([]byte(data), &contents))
				return contents
			}
		}
	}
}

func TestEveryKindOfSaveReachesThePage(t *testing.T) {
	walrus, _ := games.All().Named("walrus")
	files := map[string]string{"levels/one.carrier.yaml": level}
	var tileset string
	for name, data := range walrus.Starter("map.tmx") {
		if strings.HasSuffix(name, ".tsx") {
			tileset = name
		}
		files["art/"+name] = string(data)
	}
	files["levels/map.tmx"] = strings.Replace(files["art/map.tmx"], tileset, "../art/"+tileset, 1)
	f := serve(t, files)
	next := f.catalogs()
	next()
	arrives := func(name, text string) {
		for string(next().Files[name]) != text {
			t.Logf("a catalog came without the new %s", name)
		}
	}

	f.write("levels/.draft", level+"# Renamed into place\n")
	f.must(os.Rename(f.path("levels/.draft"), f.path("levels/one.carrier.yaml")))
	arrives("levels/one.carrier.yaml", level+"# Renamed into place\n")
	for _, save := range [][2]string{
		{"levels/one.carrier.yaml", "broken: ["},
		{"levels/house.rules", "Level:\n    Par\n        (> 0)\n"},
		{"art/" + tileset, files["art/"+tileset] + "\n"},
		{"levels/new/two.carrier.yaml", level},
	} {
		f.write(save[0], save[1])
		arrives(save[0], save[1])
	}
}

func TestOnlyThePageNeedsTheEngine(t *testing.T) {
	f := serve(t, map[string]string{"levels/one.carrier.yaml": level})
	served, err := workspace.Open(games.All(), []string{f.path("levels")})
	f.must(err)
	f.server = httptest.NewServer(AuthoringHandler(func() (Engine, error) { return Engine{}, errors.New("no engine") }, served))
	defer f.server.Close()
	f.save("two.carrier.yaml", level, nil, http.StatusOK)
	if status, answer := f.request("GET", "/", "", func(*http.Request) {}); status != http.StatusInternalServerError || !strings.Contains(answer, "no engine") {
		t.Errorf("the page gives %d %.80s", status, answer)
	}
}
