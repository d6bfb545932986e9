package handout

import (
	"strings"
	"testing"
	"testing/fstest"

	"playproof/internal/classroom/assignment"
	"playproof/internal/classroom/roster"
	"playproof/internal/content/campaign"
	"playproof/internal/content/catalog"
	"playproof/internal/content/lookup"
	"playproof/internal/games/game"
	"playproof/internal/testkit/gametest"
)

var parts = Parts{Carried: Carried{Frame: "<!--style--><!--scripts-->"}}

var games = lookup.Games{gametest.Hops{}}

func set(levels *catalog.Catalog, terms assignment.Terms) (Work, error) {
	record := assignment.Unkept(levels, terms)
	if _, err := record.Add(games, levels, terms); err != nil {
		return Work{}, err
	}
	return ForPupils(games, record)
}

// ponds has four levels in one file, and an author's solution of the first.
func ponds() *catalog.Catalog {
	found, _ := campaign.Find(games, []game.File{{FS: fstest.MapFS{"a.hops": {Data: []byte(".* ..* ...* ....*")}}, Path: "."}})
	contents := catalog.Build(games, catalog.Served, found)
	contents.Authoring, contents.Files["a.hops#1.solution"] = true, []byte("s")
	for _, entry := range contents.Entries() {
		entry.Files = append(entry.Files, "a.hops#1.solution")
		entry.Finding = &catalog.Finding{Report: game.Report{Verdict: game.Winnable, Solution: "SECRET"}}
	}
	return contents
}

func TestNoFormOfATestHoldsASolutionOrAnAddress(t *testing.T) {
	class := []roster.Pupil{{Name: "Ada", Email: "ada@x.org", ID: "P007"}, {Name: "</script>"}}
	levels := ponds()
	for _, test := range []bool{true, false} {
		work, err := set(levels, assignment.Terms{Test: test, Roster: class, Each: 2})
		if err != nil {
			t.Fatal(err)
		}
		own, _ := parts.Page(work.ForSeat(work.Contents.Class[0]))
		pages := []string{string(own)}
		for _, form := range []Form{OnePage, Site, Scorm} {
			files, _ := work.Files(parts, form)
			pages = append(pages, string(files[0].Data))
		}
		for _, page := range pages {
			holds := func(text string) bool { return strings.Contains(page, text) }
			if holds("SECRET") == test || holds(".solution") == test || holds("x.org") || holds("P007") || holds(`"authoring":true`) || holds(`"</script>`) {
				t.Errorf("with test %v the page is %s", test, page)
			}
		}
		if strings.Contains(pages[0], `"class"`) {
			t.Errorf("a pupil's own page names the others: %s", own)
		}
	}
}

func TestASitesWorkerChangesExactlyWhenTheSiteDoes(t *testing.T) {
	worker := func(terms assignment.Terms) string {
		work, _ := set(ponds(), terms)
		files, _ := work.Files(parts, Site)
		return string(files[len(files)-1].Data)
	}
	if first := worker(assignment.Terms{}); first != worker(assignment.Terms{}) || first == worker(assignment.Terms{Test: true}) || first == worker(assignment.Terms{Title: "Other"}) {
		t.Errorf("the worker is %s", first)
	}
}

func TestAnUnwinnableLevelIsNotSet(t *testing.T) {
	levels := ponds()
	levels.Entries()[2].Finding.Verdict = game.Unwinnable
	if _, err := set(levels, assignment.Terms{}); err == nil {
		t.Error("no error")
	}
}

func TestAPageOnlyNamesAFileThatTheEngineHolds(t *testing.T) {
	levels, withStarters := ponds(), parts
	levels.Files["art/reeds.png"], levels.Files["art/own.png"] = []byte("reeds"), []byte("reeds, redrawn")
	withStarters.StarterFiles = lookup.StarterFiles{"hops/reeds.png": []byte("reeds")}
	payload := withStarters.ship(*levels)
	if files := payload.Catalog.Files; files["art/reeds.png"] != nil || files["art/own.png"] == nil || levels.Files["art/reeds.png"] == nil {
		t.Errorf("the page holds %q, and the catalog %q", files, levels.Files)
	}
	if len(payload.FromStarters) != 1 || payload.FromStarters["art/reeds.png"] != "hops/reeds.png" {
		t.Errorf("the page names %q", payload.FromStarters)
	}
}
