package site

import (
	"encoding/json"
	"fmt"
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

func TestSolutionsAndListingsFollowTheirLevels(t *testing.T) {
	const head = "OBJECTS\nBackground .\nblack\n\nPlayer P\nred\n\nGoal G\ngreen\n\nLEGEND\nSOUNDS\nCOLLISIONLAYERS\nBackground\nGoal\nPlayer\n" +
		"RULES\nWINCONDITIONS\nall Goal on Player\nLEVELS\n"
	const right, left, far = "PG\n\n", "GP\n\n", "P...G\n\n"
	current := head + right + left + far
	f := serve(t, map[string]string{
		"levels/a.txt": current, "levels/campaign.yaml": "levels: [a.txt#3, a.txt#1]\n",
		"levels/a.txt#1.solution": "r", "levels/a.txt#2.solution": "l", "levels/a.txt#3.solution": "rrrr",
	})
	change := func(levels string, solutions ...string) {
		t.Helper()
		f.save("a.txt", head+levels, new([]byte(current)), http.StatusOK)
		current = head + levels
		for i, want := range solutions {
			f.holds(fmt.Sprintf("levels/a.txt#%d.solution", i+1), want)
		}
	}
	change(far+right+left, "rrrr", "r", "l")
	f.holds("levels/campaign.yaml", "levels: [a.txt#1, a.txt#2]\n")
	// A comment that was left open hides a level for a while.
	change(far+right+"("+left, "rrrr", "r", "l")
	change(far+right+left, "rrrr", "r", "l")
	change(far+left, "rrrr", "l", "")
	f.holds("levels/a.txt#2.solution.bak", "r")
}
