package site

import (
	"encoding/json"
	"net/http"
	"os"
	"testing"

	"playproof/internal/app/workspace"
)

func TestASolutionIsSavedOnlyBesideALevelAndOverWhatWasLoaded(t *testing.T) {
	f := serve(t, map[string]string{"levels/one.carrier.yaml": level, "levels/linked.carrier.yaml": level, "two.carrier.yaml": level, "notes.solution": "notes"})
	f.must(os.Symlink(f.path("notes.solution"), f.path("levels/linked.carrier.yaml.solution")))
	save := func(path, text string, base *[]byte, want int) {
		t.Helper()
		body, _ := json.Marshal(workspace.Revision{Campaign: "levels", Path: path, Text: text, Base: base, IsSolution: true})
		if status, answer := f.request("PUT", "/level", string(body), func(*http.Request) {}); status != want {
			t.Errorf("%s: got %d, want %d: %.200s", path, status, want, answer)
		}
	}
	save("one.carrier.yaml", "first\n", nil, http.StatusOK)
	save("one.carrier.yaml", "second\n", nil, http.StatusBadRequest)
	save("one.carrier.yaml", "second\n", new([]byte("other\n")), http.StatusConflict)
	f.holds("levels/one.carrier.yaml.solution", "first\n")
	save("one.carrier.yaml", "second\n", new([]byte("first\n")), http.StatusOK)
	f.holds("levels/one.carrier.yaml.solution", "second\n")
	f.holds("levels/one.carrier.yaml", level)

	save("gone.carrier.yaml", "x", nil, http.StatusBadRequest)
	save("../two.carrier.yaml", "x", nil, http.StatusForbidden)
	save("linked.carrier.yaml", "x", new([]byte("notes")), http.StatusForbidden)
	f.holds("notes.solution", "notes")
}
