package grade_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"playproof/internal/classroom/grade"
	"playproof/internal/classroom/roster"
	"playproof/internal/content/campaign"
	"playproof/internal/content/catalog"
	"playproof/internal/content/lookup"
	"playproof/internal/format/archive"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
	"playproof/internal/testkit/gametest"
)

// The levels are a.hops#1 to #3, of par 3, 1 and 1, and then b.hops#1.
func mark(class grade.Class, proved bool, files ...string) grade.Marks {
	games := lookup.Games{gametest.Hops{}}
	found, _ := campaign.Find(games, []game.File{{FS: fstest.MapFS{"w/a.hops": {Data: []byte("..~.*. .* ..*")}, "w/b.hops": {Data: []byte("...*")}}, Path: "w"}})
	contents := catalog.Build(games, catalog.Exported, found)
	hashes := catalog.Hashes(contents.Entries())
	named := strings.NewReplacer("$1", hashes[0], "$2", hashes[1], "$3", hashes[2], "$4", hashes[3])
	for _, hand := range class.Hands {
		for i := range hand {
			hand[i] = named.Replace(hand[i])
		}
	}
	var handIns []grade.HandIn
	for i := 0; i < len(files); i += 2 {
		data := files[i+1]
		if !archive.IsZip(files[i]) {
			data = named.Replace(data)
		}
		handIns = append(handIns, grade.HandIn{Item: archive.Item{Name: files[i], Data: []byte(data)}})
	}
	return grade.NewMarker(contents, func(entry *catalog.Entry) {
		entry.Finding = &catalog.Finding{Report: referee.Prove(context.Background(), entry.Level, game.Request{})}
		entry.Finding.Optimal = proved
	}).Mark(handIns, class)
}

func file(player, records string, more ...string) string {
	return fmt.Sprintf(`{"format": 1, "player": %q, "levels": [%s]%s}`, player, records, strings.Join(more, ""))
}

func lines(rows [][]string) (text string) {
	for _, row := range rows[1:] {
		text += strings.Join(row, ",") + "\n"
	}
	return text
}

const (
	wonFirst  = `{"hash": "$1", "solution": "shs", "cost": 3}`
	wonSecond = `{"hash": "$2", "solution": "s", "cost": 1}`
)

func TestMarksComeFromReplaying(t *testing.T) {
	for record, want := range map[string]string{
		`"hash": "$1", "solution": "shs", "cost": 3`:                                 "won,3,3,0,0,,,",
		`"hash": "$1", "work": "sh", "hints": 2`:                                     "stuck,,,2,0,,,",
		`"hash": "$1", "work": "shs"`:                                                "stuck,,,0,0,,the program would win, but was never run,",
		`"hash": "$1", "solution": "sh", "cost": 2`:                                  "stuck,,,0,0,,forged: the solution does not win,",
		`"hash": "$1", "solution": "shs", "cost": 1`:                                 "won,3,3,0,0,,forged: claims a cost of 1,",
		`"hash": "$1", "solution": "", "cost": 3`:                                    "stuck,,,0,0,,the school's platform had no room for the solution, so it cannot be checked,",
		`"hash": "old", "campaign": "a.hops", "path": "a.hops#1", "solution": "shs"`: "won,3,3,0,0,,the level has changed since; the solution still wins,",
		`"hash": "old", "campaign": "a.hops", "path": "a.hops#1", "work": "shs"`:     "stuck,,,0,0,,the level has changed since,",
	} {
		marks := mark(grade.Class{}, true, "ada.json", file("Ada", "{"+record+"}"))
		if got := strings.Join(grade.Table(marks.Sheets)[1], ","); got != "Ada,a.hops/a.hops#1,"+want+"ada.json" {
			t.Errorf("%s gives %s, want %s", record, got, want)
		}
		if forged := strings.Contains(want, "forged"); forged != (len(marks.Problems) > 0) {
			t.Errorf("%s has the problems %v", record, marks.Problems)
		}
	}
}

func TestAnUnprovedParIsNamedAsTheBestKnown(t *testing.T) {
	marks := mark(grade.Class{}, false, "ada.json", file("Ada", wonFirst))
	if got := strings.Join(grade.Table(marks.Sheets)[1], ","); !strings.Contains(got, "won,3,,0,0,,par is not proved, and the best known is 3,") || marks.Sheets[0].Stars != 3 {
		t.Errorf("got %s with %d stars", got, marks.Sheets[0].Stars)
	}
}

func TestTheGradebook(t *testing.T) {
	class := func() []roster.Pupil {
		return []roster.Pupil{{Name: "Ada Li", Email: "a@x.org"}, {Name: "Ben Ray"}, {Name: "Sam Fox"}}
	}
	const moodle = "_12_assignsubmission_file/work.json"
	for name, c := range map[string]struct {
		class         grade.Class
		files         []string
		want, problem string
	}{
		"one pupil's files are merged, and a forged win displaces no true one": {
			files: []string{"a.json", file("Ada", wonFirst), "b.json", file(" ada", wonSecond+`, {"hash": "$1", "solution": "s", "cost": 1}`)},
			want:  "Ada,,4,2,6,50\n", problem: "claims to have won",
		},
		"the cheaper win counts": {
			files: []string{"a.json", file("Ada", `{"hash": "$3", "solution": "ss", "cost": 2}`), "b.json", file("Ada", `{"hash": "$3", "solution": "h", "cost": 1}`)},
			want:  "Ada,,4,1,3,25\n",
		},
		"files with no name are not one pupil's": {
			files: []string{"a.json", file("", wonFirst), "b.json", file("", "")},
			want:  "(no name),,4,1,3,25\n(no name),,4,0,0,0\n",
		},
		"two Sams are told apart by who sent them": {
			files: []string{"Sam Fox" + moodle, file("Sam", wonFirst), "Sam Orr" + moodle, file("Sam", "")},
			want:  "Sam (Sam Fox),,4,1,3,25\nSam (Sam Orr),,4,0,0,0\n",
		},
		"a roster adds the absent, and finds pupils however they are named": {
			class: grade.Class{Roster: class()},
			files: []string{"x.json", file("Zed", ""), "Sam Fox" + moodle, file("Sammy", wonFirst), "a.json", file("li, ada", wonSecond)},
			want:  "Ada Li,a@x.org,4,1,3,25\nBen Ray,,4,0,0,0\nSam Fox,,4,1,3,25\nZed,,4,0,0,0\n", problem: "Zed is not on the roster",
		},
		"a copied file earns its sender nothing": {
			class: grade.Class{Roster: class()[:2]},
			files: []string{"Ben Ray" + moodle, file("Ada Li", wonFirst)},
			want:  "Ada Li,a@x.org,4,1,3,25\nBen Ray,,4,0,0,0\n", problem: "Ben Ray handed in work that was done as Ada Li",
		},
		"a deal hides nothing of another campaign, and other wins do not count": {
			files: []string{"a.json", file("Ada", wonFirst+","+wonSecond, `, "dealt": ["$1"]`)},
			want:  "Ada,,2,1,3,50\n",
		},
		"a dealt level that was mended keeps its row": {
			files: []string{"a.json", file("Ada", wonFirst, `, "dealt": ["$1", "old"], "dealtAt": [{"campaign": "a.hops", "path": "a.hops#3", "hash": "old"}]`)},
			want:  "Ada,,3,1,3,33\n",
		},
		"or is spoken of, if the file cannot say which it was": {
			files: []string{"a.json", file("Ada", wonFirst, `, "dealt": ["$1", "old"]`)},
			want:  "Ada,,2,1,3,50\n", problem: "1 dealt level that cannot be found",
		},
		"the teacher's deal outweighs the file's": {
			class: grade.Class{Roster: class()[:2], Hands: [][]string{{"$1", "$2", "$3"}, {"$4"}}},
			files: []string{"a.json", file("Ada Li", wonFirst, `, "dealt": ["$1"]`)},
			want:  "Ada Li,a@x.org,3,1,3,33\nBen Ray,,1,0,0,0\n",
		},
		"a damaged zip stops no other file": {
			files: []string{"a.zip", "PK", "a.json", file("Ada", wonFirst)},
			want:  "Ada,,4,1,3,25\n", problem: "zip file is damaged",
		},
	} {
		marks := mark(c.class, true, c.files...)
		if got := lines(grade.Gradebook(marks.Sheets)); got != c.want || !strings.Contains(fmt.Sprint(marks.Problems), c.problem) || (c.problem == "") != (marks.Problems == nil) {
			t.Errorf("%s: got\n%s%v", name, got, marks.Problems)
		}
	}
}

func TestAZipIsMarkedAsItsFolderWouldBe(t *testing.T) {
	inner, _ := archive.Zip([]archive.Item{{Name: "Ben.playproof.json.txt", Data: []byte(file("Ben", ""))}})
	outer, _ := archive.Zip([]archive.Item{
		{Name: `week\Ada.playproof(1).json`, Data: []byte(file("Ada", ""))},
		{Name: "__MACOSX/._Ada.json", Data: []byte("junk")},
		{Name: "late/Ben.zip", Data: inner},
		{Name: "Cy/essay.docx", Data: []byte("words")},
	})
	marks := mark(grade.Class{}, true, "all.zip", string(outer))
	if got := lines(grade.Gradebook(marks.Sheets)); got != "Ada,,4,0,0,0\nBen,,4,0,0,0\n" || marks.Unreadable || len(marks.Problems) != 1 || marks.Problems[0].File != "all.zip/Cy/essay.docx" {
		t.Errorf("got\n%s%v", got, marks.Problems)
	}
}

func TestNoCellIsAFormulaWhicheverSeparatorASpreadsheetUses(t *testing.T) {
	got := grade.CSV([][]string{{"a;=1+1;b", "x;=1+1;y.json", " =1", "two\nlines", `"Z"`}})
	if want := "\ufeff" + `"a;=1+1;b","x;'=1+1;y.json",' =1,two␊lines,"""Z"""` + "\n"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestOnlyAllOfASetIsAHundredPerCent(t *testing.T) {
	for want, c := range map[int][2]int{0: {0, 0}, 67: {2, 3}, 13: {1, 8}, 99: {249, 250}, 100: {7, 7}} {
		if got := grade.Percent(c[0], c[1]); got != want {
			t.Errorf("%v gives %d", c, got)
		}
	}
}
