package cli

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/app/engine"
	"playproof/internal/classroom/assignment"
	"playproof/internal/classroom/grade"
	"playproof/internal/classroom/handout"
	"playproof/internal/classroom/progress"
	"playproof/internal/classroom/roster"
	"playproof/internal/content/catalog"
	"playproof/internal/content/lookup"
	"playproof/internal/format/archive"
	"playproof/internal/testkit/gametest"
	"playproof/internal/testkit/seeded"
)

var hops = lookup.Games{gametest.Hops{}}

// A term is lived through the calls that the teacher's page makes. What each pupil has and has
// won is followed apart from the record, from their own page alone, and the marks must match that.
func TestNoLevelOrMarkChangesInATermButByAPupilsOwnWork(t *testing.T) {
	folder := t.TempDir()
	seeded.Check(t, 12, func(t *rapid.T) {
		term := &schoolTerm{T: t, folder: folder, page: engine.New(hops), ponds: map[string]string{}}
		for range 6 {
			term.addLevel()
		}
		term.addClass()
		t.Repeat(map[string]func(*rapid.T){
			"a pupil joins":        term.forAClass(term.join),
			"a pupil leaves":       term.forAClass(term.leave),
			"the list is sorted":   term.forAClass(term.reorder),
			"more levels":          term.forAClass(func(*schoolClass) { term.addLevel() }),
			"a level is mended":    term.forAClass(func(*schoolClass) { term.mendLevel() }),
			"a second class":       func(*rapid.T) { term.addClass() },
			"printing":             func(*rapid.T) { term.print() },
			"a pupil wins":         func(*rapid.T) { term.play() },
			"a pupil wins another": func(*rapid.T) { term.play() },
			"a damaged file":       func(*rapid.T) { term.damage() },
			"another computer":     func(*rapid.T) { term.move() },
			"":                     func(t *rapid.T) { term.T = t; term.checkMarks() },
		})
	})
}

type schoolTerm struct {
	*rapid.T
	folder string
	page   *engine.Engine
	// ponds are the levels' texts, by their files' names.
	ponds   map[string]string
	classes []*schoolClass
	serial  int
}

type schoolClass struct {
	record  string
	list    []*schoolPupil
	ever    []*schoolPupil
	handIns []grade.HandIn
}

type schoolPupil struct {
	roster.Pupil
	// levels are by path, as the pupil's page last had them, and stars are those of the levels won.
	levels            map[string]*catalog.Entry
	stars             map[string]int
	file              progress.File
	handedIn, damaged bool
}

func ask[Result any](term *schoolTerm, name string, arguments any) Result {
	encoded, _ := json.Marshal(arguments)
	var answer struct {
		Result Result
		Error  string
	}
	if err := json.Unmarshal([]byte(term.page.Answer(name, string(encoded))), &answer); err != nil || answer.Error != "" {
		term.Fatalf("%s: %v %s", name, err, answer.Error)
	}
	return answer.Result
}

func (t *schoolTerm) newPond() string {
	t.serial++
	return strings.Repeat(".", rapid.IntRange(2, 7).Draw(t.T, "length")) + "*" + strings.Repeat("~", t.serial)
}

func (t *schoolTerm) addLevel() { t.ponds[fmt.Sprintf("%d.hops", len(t.ponds))] = t.newPond() }

func (t *schoolTerm) mendLevel() {
	t.ponds[rapid.SampledFrom(slices.Sorted(maps.Keys(t.ponds))).Draw(t.T, "mended")] = t.newPond()
}

func (t *schoolTerm) anyClass() *schoolClass {
	return t.classes[rapid.IntRange(0, len(t.classes)-1).Draw(t.T, "class")]
}

func (t *schoolTerm) forAClass(change func(*schoolClass)) func(*rapid.T) {
	return func(*rapid.T) {
		class := t.anyClass()
		change(class)
		t.handOut(class)
	}
}

// join draws from few names, so that there are namesakes within a class and between classes.
func (t *schoolTerm) join(class *schoolClass) {
	t.serial++
	name := rapid.SampledFrom([]string{"Sam Li", "Ada Ray", "Zoë Ng", "Ben Oak"}).Draw(t.T, "name")
	pupil := &schoolPupil{Pupil: roster.Pupil{Name: name, Email: fmt.Sprintf("p%d@school.example", t.serial)}, stars: map[string]int{}}
	class.list = slices.Insert(class.list, rapid.IntRange(0, len(class.list)).Draw(t.T, "place"), pupil)
	class.ever = append(class.ever, pupil)
}

func (t *schoolTerm) leave(class *schoolClass) {
	if place := rapid.IntRange(0, len(class.list)-1).Draw(t.T, "leaver"); len(class.list) > 2 {
		class.list = slices.Delete(class.list, place, place+1)
	}
}

func (t *schoolTerm) reorder(class *schoolClass) {
	slices.SortFunc(class.list, func(a, b *schoolPupil) int { return strings.Compare(a.Name+a.Email, b.Name+b.Email) })
}

func (t *schoolTerm) addClass() {
	if len(t.classes) == 3 {
		return
	}
	class := &schoolClass{}
	for range 4 {
		t.join(class)
	}
	t.classes = append(t.classes, class)
	t.handOut(class)
}

func (t *schoolTerm) setting(class *schoolClass, each int) engine.Setting {
	var dropped []archive.Item
	for name, text := range t.ponds {
		dropped = append(dropped, archive.Item{Name: name, Data: []byte(text)})
	}
	levels := ask[catalog.Catalog](t, "gather", dropped)
	for _, entry := range levels.Entries() {
		bundle := engine.Bundle{Path: entry.Files[0], Number: entry.Number, Files: levels.Files}
		entry.Finding = new(ask[catalog.Finding](t, "bestKnown", engine.Question{Bundle: bundle}))
	}
	terms := assignment.Terms{Title: "Week 3", Each: each}
	for _, pupil := range class.list {
		terms.Roster = append(terms.Roster, pupil.Pupil)
	}
	return engine.Setting{Levels: levels, Terms: terms}
}

// handOut leaves it to the page to find the class's record.
func (t *schoolTerm) handOut(class *schoolClass) {
	comparing := engine.Comparing{Setting: t.setting(class, 3)}
	for _, each := range t.classes {
		comparing.Records = append(comparing.Records, each.record)
	}
	if kin := ask[engine.Kin](t, "findKin", comparing); kin.Place >= 0 {
		comparing.Record = comparing.Records[kin.Place]
	}
	if comparing.Record != class.record {
		t.Fatal("the page took the work for another class's")
	}
	class.record = ask[engine.Kept](t, "setWork", comparing.Setting).Record
	record, _ := assignment.Parse([]byte(class.record))
	work, _ := handout.ForPupils(hops, record)
	for i, pupil := range class.list {
		seat, before := work.Contents.Class[i], pupil.levels
		pupil.levels = map[string]*catalog.Entry{}
		for _, entry := range work.ForSeat(seat).Entries() {
			pupil.levels[entry.Path] = entry
		}
		for path := range before {
			if pupil.levels[path] == nil {
				t.Fatalf("%s has lost %s", pupil.Email, path)
			}
		}
		if len(record.Levels()) == 6 && len(pupil.levels) != 3 {
			t.Fatalf("%s has %d levels", pupil.Email, len(pupil.levels))
		}
		pupil.file.Format, pupil.file.Player, pupil.file.Assignment, pupil.file.Pupil = 1, seat.Player, work.Contents.Assignment.ID, seat.ID
	}
}

func (t *schoolTerm) print() {
	class := t.anyClass()
	setting := t.setting(class, assignment.All)
	setting.Record = class.record
	ask[engine.Opened](t, "openRecord", ask[engine.Kept](t, "setWork", setting).Record)
}

// play may be a leaver's, whose file then comes late.
func (t *schoolTerm) play() {
	class := t.anyClass()
	pupil := class.ever[rapid.IntRange(0, len(class.ever)-1).Draw(t.T, "pupil")]
	entry := pupil.levels[rapid.SampledFrom(slices.Sorted(maps.Keys(pupil.levels))).Draw(t.T, "level")]
	if pupil.stars[entry.Path] > 0 {
		return
	}
	helped := rapid.Bool().Draw(t.T, "helped")
	pupil.file.Levels = append(pupil.file.Levels, progress.Record{Hash: entry.Hash, Solution: &entry.Finding.Solution, Cost: entry.Finding.Cost, Helped: helped})
	pupil.stars[entry.Path], pupil.handedIn = map[bool]int{true: 1, false: 3}[helped], true
	data, _ := json.Marshal(pupil.file)
	t.handIn(class, data)
}

func (t *schoolTerm) damage() {
	class := t.anyClass()
	pupil := class.ever[rapid.IntRange(0, len(class.ever)-1).Draw(t.T, "pupil")]
	data, _ := json.Marshal(pupil.file)
	pupil.damaged = true
	t.handIn(class, data[:len(data)-3])
}

func (t *schoolTerm) handIn(class *schoolClass, data []byte) {
	t.serial++
	class.handIns = append(class.handIns, grade.HandIn{Item: archive.Item{Name: fmt.Sprintf("work%d.json", t.serial), Data: data}})
}

func (t *schoolTerm) move() {
	t.page = engine.New(hops)
	for _, class := range t.classes {
		class.record = ask[engine.Kept](t, "readRecord", []byte("\ufeff"+strings.ReplaceAll(class.record, "\n", "\r\n"))).Record
	}
}

func (p *schoolPupil) row() string {
	stars, helped := 0, 0
	for _, earned := range p.stars {
		stars, helped = stars+earned, helped+map[int]int{1: 1}[earned]
	}
	percent := fmt.Sprint(grade.Percent(len(p.stars), len(p.levels)))
	if p.damaged && !p.handedIn {
		percent = "damaged"
	}
	return fmt.Sprintf("%s,%s,%d,%d,%d,%s,%d", p.Name, p.Email, len(p.levels), len(p.stars), stars, percent, helped)
}

func (t *schoolTerm) checkMarks() {
	class := t.anyClass()
	gradebook := ask[engine.Marked](t, "grade", engine.Marking{Record: class.record, HandIns: class.handIns}).Gradebook
	rows, _ := csv.NewReader(strings.NewReader(gradebook)).ReadAll()
	if len(rows) != 1+len(class.ever) {
		t.Fatalf("%d pupils have the gradebook\n%s", len(class.ever), gradebook)
	}
	for _, pupil := range class.ever {
		if !strings.Contains(gradebook, "\n"+pupil.row()+"\n") {
			t.Fatalf("%s is not in\n%s", pupil.row(), gradebook)
		}
	}
	if len(class.handIns) > 0 {
		if printed := t.gradeByCommand(class); printed != gradebook {
			t.Fatalf("the page gives\n%s\nand the command\n%s", gradebook, printed)
		}
	}
}

func (t *schoolTerm) gradeByCommand(class *schoolClass) string {
	var items []archive.Item
	for _, each := range class.handIns {
		items = append(items, each.Item)
	}
	packed, _ := archive.Zip(items)
	zipped, record := filepath.Join(t.folder, "hand-ins.zip"), filepath.Join(t.folder, "week"+assignment.Ending)
	if err := errors.Join(os.WriteFile(zipped, packed, 0o666), os.WriteFile(record, []byte(class.record), 0o666)); err != nil {
		t.Fatal(err)
	}
	var printed bytes.Buffer
	command := program{games: hops}.gradeCommand()
	command.SetArgs([]string{zipped, "--assignment", record, "--totals", "--csv"})
	command.SetOut(&printed)
	command.SetErr(io.Discard)
	command.SilenceUsage = true
	_ = command.Execute() // A damaged file gives a status of its own.
	return printed.String()
}
