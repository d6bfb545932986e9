package campaign_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"playproof/internal/content/campaign"
	"playproof/internal/content/lookup"
	"playproof/internal/games/game"
	"playproof/internal/testkit/gametest"
)

func TestHintsAreOffHoweverALevelIsNamed(t *testing.T) {
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"open/a.hops": ".*", "test/a.hops": ".*\n..*", "test/part/deep/b.hops": ".*", "test/warm-up/c.hops": ".*", "slip/a.hops": ".*",
		"test/Campaign.yml":          "hints: false\nlevels: [a.hops]",
		"test/part/campaign.yaml":    "title: Part one",
		"test/warm-up/campaign.yaml": "hints: true",
		"mixed/campaign.yaml":        "levels: [../open/a.hops, ../test/a.hops]",
		"answers/campaign.yaml":      "hints: yes\nlevels: [../test/a.hops]",
		"slip/campaign.yaml":         "hint: false",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	for names, want := range map[string]string{
		"open":                    "open true",
		"open/a.hops":             "open true",
		"test":                    "test false, deep false, warm-up true",
		"test/a.hops":             "test false",
		"test/a.hops#2":           "test false",
		"test/part":               "deep false",
		"test/part/deep/b.hops":   "deep false",
		"test/warm-up/c.hops":     "warm-up true",
		"open/a.hops test/a.hops": "open true, test false",
		"answers":                 "answers true",
		"mixed":                   "mixed false, warning: hints are off in this campaign, because they are off in the folder of ../test/a.hops",
		"slip/a.hops":             `slip false, warning: hints are off in this folder until its campaign file is mended: unknown key "hint"`,
		"slip":                    `slip false, error: unknown key "hint"`,
	} {
		var places []game.File
		for name := range strings.FieldsSeq(names) {
			places = append(places, game.File{FS: files, Path: name, Name: name})
		}
		found, problems := campaign.Find(lookup.Games{gametest.Hops{}}, places)
		var got []string
		for _, each := range found {
			got = append(got, fmt.Sprint(each.Folder.Base(), " ", each.Hints))
		}
		for _, problem := range problems {
			got = append(got, fmt.Sprint(problem.Severity, ": ", problem.Message))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s gives %q, want %q", names, got, want)
		}
	}
}
