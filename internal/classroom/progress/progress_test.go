package progress

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
)

func TestMergeKeepsTheBestSolutionAndTheLatestWork(t *testing.T) {
	school := File{Format: 1, Player: "Zoë", Levels: []Record{
		{Hash: "a", Solution: new("best"), Cost: 2, Work: new("old"), Attempts: 5, Updated: 1},
		{Hash: "b", Solution: new(""), Updated: 1},
	}}
	home := File{Format: 1, Player: "Zoë", Levels: []Record{
		{Hash: "a", Solution: new("worse"), Cost: 3, Work: new("new"), Attempts: 1, Hints: 2, Updated: 2},
		{Hash: "b", Work: new("again"), Updated: 2},
		{Hash: "c", Updated: 2},
	}}
	want := []Record{
		{Hash: "a", Solution: new("best"), Cost: 2, Work: new("new"), Aside: []string{"old"}, Attempts: 5, Hints: 2, Updated: 2},
		{Hash: "b", Solution: new(""), Work: new("again"), Updated: 2},
		{Hash: "c", Updated: 2},
	}
	for _, merged := range []File{Merge(school, home), Merge(home, school), Merge(Merge(school, home), home)} {
		if !reflect.DeepEqual(merged.Levels, want) {
			t.Errorf("got %+v", merged.Levels)
		}
	}
}

func TestMergeLosesNoWorkAndNoBest(t *testing.T) {
	file := File{Endless: []Best{{Hash: "e", Seed: "7", Distance: 90, Updated: 1}}, Levels: []Record{
		{Hash: "hinted", Work: new("long"), Undo: []string{"before"}, Updated: 1},
		{Hash: "continued", Work: new("RR\n"), Solution: new("alone"), Cost: 4, Par: new(4), Updated: 1},
	}}
	browser := File{Endless: []Best{{Hash: "e", Distance: 20, Updated: 2}}, Levels: []Record{
		{Hash: "hinted", Hints: 1, Updated: 2},
		{Hash: "continued", Work: new("RRU\n"), Solution: new("shown"), Cost: 4, Helped: true, Updated: 2},
	}}
	want := File{Format: 1, Endless: []Best{{Hash: "e", Seed: "7", Distance: 90, Updated: 2}}, Levels: []Record{
		{Hash: "hinted", Work: new("long"), Undo: []string{"before"}, Hints: 1, Updated: 2},
		{Hash: "continued", Work: new("RRU\n"), Solution: new("alone"), Cost: 4, Par: new(4), Updated: 2},
	}}
	for _, merged := range []File{Merge(file, browser), Merge(browser, file), Merge(Merge(browser, file), file)} {
		if !reflect.DeepEqual(merged, want) {
			t.Errorf("got %+v", merged)
		}
	}
}

func TestParseNamesTheCause(t *testing.T) {
	for text, want := range map[string]string{
		`{"format": 1, "levels": [`:          "damaged",
		`{"format": 2, "levels": {}}`:        "format 2",
		`{"name": "another program's file"}`: "not a progress file",
		`hello`:                              "ends in .playproof.json",
		`[1, 2]`:                             "not a progress file",
		`{"format": 1, "levels": [{"hash": "a", "cost": "x"}]}`: "cost",
		`{"format": 1, "levels": [{"hash": "a", "hints": -1}]}`: "below 0",
		"\x89PNG\x00": "not a progress file",
		strings.Repeat(" ", MaxBytes) + `{"format":1,"levels":}`: "8 MiB",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte("\ufeff" + `{"format":1,"player":" A  B ","dealt":["a"],"levels":[{"hash":"a","solution":"R.","cost":2,"work":"","updated":5}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Parse(data)
		if err != nil {
			return
		}
		merged := Merge(File{}, file)
		saved, _ := json.Marshal(merged)
		again, err := Parse(saved)
		if resaved, _ := json.Marshal(Merge(again, again)); err != nil || string(resaved) != string(saved) {
			t.Fatalf("%s does not come back whole: %+v, %v", saved, again, err)
		}
	})
}
