package grade_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"playproof/internal/classroom/assignment"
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
func mark(class class, proved bool, files ...string) grade.Marks {
	games := lookup.Games{gametest.Hops{}}
	found, _ := campaign.Find(games, []game.File{{FS: fstest.MapFS{"w/a.hops": {Data: []byte("..~.*. .* ..*")}, "w/b.hops": {Data: []byte("...*")}}, Path: "w"}})
	contents := catalog.Build(games, catalog.Exported, found)
	hashes := catalog.Hashes(contents.Entries())
	record, _ := assignment.Unrecorded(games, contents, class.Roster, 0)
	record.ID, record.Test = class.ID, class.Test
	names := []string{"$1", hashes[0], "$2", hashes[1], "$3", hashes[2], "$4", hashes[3]}
	for i, pupil := range record.Pupils {
		names = append(names, fmt.Sprint("$pupil", i+1), pupil.Key)
	}
	for i, hand := range class.Hands {
		record.Pupils[i].Hand, record.Deals = hand, []assignment.Deal{{Levels: []int{1, 2, 3, 4}, Each: 1}}
	}
	var handIns []grade.HandIn
	for i := 0; i < len(files); i += 2 {
		data := files[i+1]
		if !archive.IsZip(files[i]) {
			data = strings.NewReplacer(names...).Replace(data)
		}
		handIns = append(handIns, grade.HandIn{Item: archive.Item{Name: files[i], Data: []byte(data)}})
	}
	marker, _ := grade.NewMarker(games, record, grade.Provers{Level: func(entry *catalog.Entry) {
		entry.Finding = &catalog.Finding{Report: referee.Prove(context.Background(), entry.Level, game.Request{})}
		entry.Finding.Optimal = proved
	}})
	return marker.Mark(handIns)
}

type class struct {
	// ID is the record's, if there is one.
	ID     string
	Test   bool
	Roster []roster.Pupil
	// Hands hold places among the levels, from 1.
	Hands [][]int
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
		marks := mark(class{}, true, "ada.json", file("Ada", "{"+record+"}"))
		if got := strings.Join(grade.Table(marks.Sheets)[1], ","); got != "Ada,a.hops/a.hops#1,"+want+"ada.json" {
			t.Errorf("%s gives %s, want %s", record, got, want)
		}
		if forged := strings.Contains(want, "forged"); forged != (len(marks.Problems) > 0) {
			t.Errorf("%s has the problems %v", record, marks.Problems)
		}
	}
}

func TestAnUnprovedParIsNamedAsTheBestKnown(t *testing.T) {
	marks := mark(class{}, false, "ada.json", file("Ada", wonFirst))
	if got := strings.Join(grade.Table(marks.Sheets)[1], ","); !strings.Contains(got, "won,3,,0,0,,par is not proved, and the best known is 3,") || marks.Sheets[0].Stars != 3 {
		t.Errorf("got %s with %d stars", got, marks.Sheets[0].Stars)
	}
}

func TestTheGradebook(t *testing.T) {
	three := []roster.Pupil{{Name: "Ada Li", Email: "a@x.org"}, {Name: "Ben Ray"}, {Name: "Sam Fox"}}
	sams := []roster.Pupil{{Name: "Sam Li", ID: "11"}, {Name: "Sam Li", ID: "12"}}
	dealt := class{ID: "work", Roster: three[:2], Hands: [][]int{{1, 2, 3}, {4}}}
	moodle := func(sender string) string { return sender + "_assignsubmission_file/work.json" }
	for name, c := range map[string]struct {
		class         class
		files         []string
		want, problem string
	}{
		"one pupil's files are merged, and a forged win displaces no true one": {
			files: []string{"a.json", file("Ada", wonFirst), "b.json", file(" ada", wonSecond+`, {"hash": "$1", "solution": "s", "cost": 1}`)},
			want:  "Ada,,4,2,6,50,0\n", problem: "claims to have won",
		},
		"the cheaper win counts": {
			files: []string{"a.json", file("Ada", `{"hash": "$3", "solution": "ss", "cost": 2}`), "b.json", file("Ada", `{"hash": "$3", "solution": "h", "cost": 1}`)},
			want:  "Ada,,4,1,3,25,0\n",
		},
		"a helped win earns one star": {
			files: []string{"a.json", file("Ada", `{"hash": "$1", "solution": "shs", "cost": 3, "helped": true}`)},
			want:  "Ada,,4,1,1,25,1\n",
		},
		"until there is an unaided one, however dear": {
			files: []string{"a.json", file("Ada", `{"hash": "$3", "solution": "h", "cost": 1, "helped": true}`), "b.json", file("Ada", `{"hash": "$3", "solution": "ss", "cost": 2}`)},
			want:  "Ada,,4,1,1,25,0\n",
		},
		"files with no name are not one pupil's": {
			files: []string{"a.json", file("", wonFirst), "b.json", file("", "")},
			want:  "(no name),,4,1,3,25,0\n(no name),,4,0,0,0,0\n",
		},
		"two Sams are told apart by who sent them": {
			files: []string{moodle("Sam Fox_1"), file("Sam", wonFirst), moodle("Sam Orr_2"), file("Sam", "")},
			want:  "Sam (Sam Fox),,4,1,3,25,0\nSam (Sam Orr),,4,0,0,0,0\n",
		},
		"or by the platform's numbers for them": {
			files: []string{"lisam_1_91_a.json", file("Sam Li", wonFirst), "lisam_LATE_2_92_a.json", file("Sam Li", ""), "lisam_1_93_b.json", file("Sam", wonSecond)},
			want:  "Sam Li (lisam),,4,2,6,50,0\nSam Li (lisam) (2),,4,0,0,0,0\n",
		},
		"or by where their progress began": {
			files: []string{"a.json", file("Sam", wonFirst, `, "origins": ["x"]`), "b.json", file("Sam", "", `, "origins": ["y"]`), "c.json", file("Sam", wonSecond, `, "origins": ["x", "z"]`)},
			want:  "Sam,,4,2,6,50,0\nSam (2),,4,0,0,0,0\n", problem: "may be another pupil's",
		},
		"names that only look like Canvas's merge nobody": {
			files: []string{"week_3_2026_a.json", file("Sam Hill", wonFirst), "week_3_2026_b.json", file("Sam Ray", "")},
			want:  "Sam Hill,,4,1,3,25,0\nSam Ray,,4,0,0,0,0\n",
		},
		"a roster adds the absent, and finds pupils however they are named": {
			class: class{Roster: three},
			files: []string{"x.json", file("Zed", ""), "foxsam_7_70_a.json", file("Sammy", wonFirst), "a.json", file("li, ada", wonSecond)},
			want:  "Ada Li,a@x.org,4,1,3,25,0\nBen Ray,,4,0,0,0,0\nSam Fox,,4,1,3,25,0\nZed,,4,0,0,0,0\n", problem: "Zed is not on the roster",
		},
		"a copied file earns its sender nothing": {
			class: class{Roster: three[:2]},
			files: []string{moodle("Ben Ray_2"), file("Ada Li", wonFirst)},
			want:  "Ada Li,a@x.org,4,1,3,25,0\nBen Ray,,4,0,0,0,0\n", problem: "Ben Ray handed in work that was done as Ada Li",
		},
		"namesakes on a roster go by the id in the file, and then by the sender's number": {
			class: class{ID: "work", Roster: sams},
			files: []string{"a.json", file("Sam Li", wonFirst+","+wonSecond, `, "assignment": "work", "pupil": "$pupil2"`), moodle("Sam Li_11"), file("Sam Li", wonFirst)},
			want:  "Sam Li,,4,1,3,25,11,0\nSam Li,,4,2,6,50,12,0\n",
		},
		"and are never guessed": {
			class: class{Roster: sams},
			files: []string{moodle("Sam Li_99"), file("Sam Li", wonFirst)},
			want:  "Sam Li,,4,0,0,0,11,0\nSam Li,,4,0,0,0,12,0\n", problem: "not certain which pupil",
		},
		"two senders are not both one pupil": {
			class: class{Roster: sams[:1]},
			files: []string{moodle("Sam Li_98"), file("Sam Li", wonFirst), moodle("Sam Li_99"), file("Sam Li", "")},
			want:  "Sam Li,,4,0,0,0,11,0\n", problem: "not certain which pupil",
		},
		"a number that is another pupil's id by chance misleads nobody": {
			class: class{Roster: []roster.Pupil{{Name: "Ada Li", ID: "1"}, {Name: "Ben Ray", ID: "2"}}},
			files: []string{moodle("Ada Li_2"), file("Ada", wonFirst)},
			want:  "Ada Li,,4,1,3,25,1,0\nBen Ray,,4,0,0,0,2,0\n",
		},
		"the teacher's deal outweighs the file's, and other wins do not count": {
			class: dealt,
			files: []string{"a.json", file("Ada Li", wonFirst, `, "dealt": ["$1"]`), "b.json", file("Ben Ray", wonFirst)},
			want:  "Ada Li,a@x.org,3,1,3,33,0\nBen Ray,,1,0,0,0,0\n",
		},
		"a stranger is given nobody's levels": {
			class: dealt,
			files: []string{"a.json", file("Zed", wonFirst)},
			want:  "Ada Li,a@x.org,3,0,0,0,0\nBen Ray,,1,0,0,0,0\n", problem: "Zed is not on the roster",
		},
		"a namesake's file from another class is not marked": {
			class: dealt,
			files: []string{"a.json", file("Ada Li", wonFirst, `, "assignment": "other", "pupil": "x"`)},
			want:  "Ada Li,a@x.org,3,0,0,0,0\nBen Ray,,1,0,0,0,0\n", problem: "not done in the page of this assignment",
		},
		"nor is homework, for a test": {
			class: class{ID: "work", Test: true, Roster: three[:1]},
			files: []string{"a.json", file("Ada Li", wonFirst, `, "assignment": "none"`)},
			want:  "Ada Li,a@x.org,4,0,0,0,0\n", problem: "not done in the page of this assignment",
		},
		"a damaged file shows in its pupil's row": {
			class: dealt,
			files: []string{"a.json", `{"format": 1, "player": "Ada", "assignment": "work", "pupil": "$pupil1", "lev`, "Ben Ray.playproof (1).json", ""},
			want:  "Ada Li,a@x.org,3,0,0,damaged,0\nBen Ray,,1,0,0,damaged,0\n", problem: "damaged",
		},
		"a damaged zip stops no other file": {
			files: []string{"a.zip", "PK", "a.json", file("Ada", wonFirst)},
			want:  "Ada,,4,1,3,25,0\n", problem: "zip file is damaged",
		},
	} {
		marks := mark(c.class, true, c.files...)
		if got := lines(grade.Gradebook(marks.Sheets)); got != c.want || !strings.Contains(fmt.Sprint(marks.Problems), c.problem) || (c.problem == "") != (marks.Problems == nil) {
			t.Errorf("%s: got\n%s%v", name, got, marks.Problems)
		}
	}
}

func TestWhatAFileSaysWasDealtPicksItsRowsAndGivesNoTotal(t *testing.T) {
	for dealt, want := range map[string]int{
		`["$1"]`: 2, `["$1", "old"], "dealtAt": [{"campaign": "a.hops", "path": "a.hops#3", "hash": "old"}]`: 3,
	} {
		marks := mark(class{}, true, "a.json", file("Ada", wonFirst, `, "dealt": `+dealt))
		if sheet := marks.Sheets[0]; !marks.DealUnknown || len(sheet.Marks) != want || sheet.Percent != 0 || sheet.Withheld == "" {
			t.Errorf("%s gives %+v", dealt, marks)
		}
	}
}

func TestEachPlatformGetsItsOwnForm(t *testing.T) {
	pupils := []roster.Pupil{
		{Name: "Ada Li", Email: "a@x.org", ID: "7"}, {Name: "Ben Ray"}, {Name: "Cy Moss", Email: "c@x.org"},
		{Name: "Sam Li", Email: "s@x.org", ID: "31", CanvasID: "31"}, {Name: "Sam Li", Email: "t@x.org"},
	}
	sheets := mark(class{Roster: pupils}, true, "a.json", file("Ada Li", wonFirst), "Cy Moss.playproof.json", "", "z.json", file("Zed", "")).Sheets
	moodle, canvas := grade.ForPlatform("moodle", "Week 3", sheets), grade.ForPlatform("canvas", "Final Score (3)", sheets)
	if want := "Email address,Full name,Week 3\na@x.org,Ada Li,25\ns@x.org,Sam Li,0\nt@x.org,Sam Li,0\n"; moodle.CSV != want || len(moodle.Notes) != 3 {
		t.Errorf("Moodle gets %+v", moodle)
	}
	want := "Student,ID,SIS User ID,SIS Login ID,Section,final score 3\nPoints Possible,,,,,100\nAda Li,,7,a@x.org,,25\nBen Ray,,,,,0\n" +
		"Sam Li (s@x.org),31,,s@x.org,,0\nSam Li (t@x.org),,,t@x.org,,0\n"
	if canvas.CSV != want || len(canvas.Notes) != 2 {
		t.Errorf("Canvas gets %+v", canvas)
	}
	if unnamed := grade.ForPlatform("moodle", "", sheets[1:2]); unnamed.CSV != "" {
		t.Errorf("with no addresses Moodle gets %+v", unnamed)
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
	marks := mark(class{}, true, "all.zip", string(outer))
	if got := lines(grade.Gradebook(marks.Sheets)); got != "Ada,,4,0,0,0,0\nBen,,4,0,0,0,0\n" || marks.Unreadable || len(marks.Problems) != 1 || marks.Problems[0].File != "all.zip/Cy/essay.docx" {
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
