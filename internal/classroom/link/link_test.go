package link_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"playproof/campaigns"
	"playproof/internal/classroom/link"
	"playproof/internal/content/campaign"
	"playproof/internal/content/catalog"
	"playproof/internal/content/lookup"
	"playproof/internal/format/archive"
	"playproof/internal/games"
	"playproof/internal/games/game"
	"playproof/internal/testkit/gametest"
)

var hops = lookup.Games{gametest.Hops{}}

func pondLink(t testing.TB) string {
	found, _ := campaign.Find(hops, []game.File{{FS: fstest.MapFS{"a.hops": {Data: []byte(".* ..* ...*")}}, Path: "."}})
	contents := catalog.Build(hops, catalog.Exported, found)
	contents = contents.Only(contents.Entries()[1:2])
	contents.Campaigns[0].Hints, contents.Files["a.hops#1.solution"] = false, []byte("s")
	text, err := link.Pack(hops, "<b>Quiz</b>", contents)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestALinkKeepsALevelsNumberAndATestsSecrets(t *testing.T) {
	text := pondLink(t)
	// As a mail program hands it over.
	opened, err := link.Open(hops, text[:20]+"\r\n "+text[20:]+").")
	if err != nil {
		t.Fatal(err)
	}
	if each := opened.Campaigns[0]; each.Title != "<b>Quiz</b>" || each.Hints || len(each.Levels) != 1 || each.Levels[0].Number != 2 {
		t.Errorf("got %+v", each)
	}
	if data, _ := archive.Unsqueeze(1, text, 1000); strings.Contains(string(data), "solution") {
		t.Errorf("the link holds %s", data)
	}
}

func TestAPinnedLinkOpens(t *testing.T) {
	pinned, err := os.ReadFile("../../app/cli/testdata/script/format-classroom.txtar")
	if err != nil {
		t.Fatal(err)
	}
	text := regexp.MustCompile(`-- link.txt --\s+(\S+)`).FindSubmatch(pinned)[1]
	opened, err := link.Open(games.All(), string(text))
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprintln(opened.Campaigns[0].Title, opened.Campaigns[0].Hints, catalog.Hashes(opened.Entries()), opened.Problems)
	if got != "Zoë's quiz false [f71b8c098f7704b3570ef70e d0db3d40a942b83cfde5fce0] []\n" {
		t.Error(got)
	}
}

func TestALevelOfEachBuiltInCampaignFitsInALink(t *testing.T) {
	found, _ := campaign.Find(games.All(), campaign.BuiltIn(games.All(), campaigns.Files))
	contents := catalog.Build(games.All(), catalog.Exported, found)
	for _, each := range contents.Campaigns {
		entry := each.Levels[len(each.Levels)-1]
		text, err := link.Pack(games.All(), entry.Title, contents.Only([]*catalog.Entry{entry}))
		if err != nil {
			t.Fatalf("%s: %v", entry.Path, err)
		}
		opened, err := link.Open(games.All(), text)
		if err != nil || !slices.Equal(catalog.Hashes(opened.Entries()), []string{entry.Hash}) {
			t.Fatalf("%s opens as %+v, %v", entry.Path, opened, err)
		}
		if entry.Game == "carrier" && link.QR("https://school.example/games/#/link/"+text) == nil {
			t.Errorf("%s has no QR code", entry.Path)
		}
	}
}

func TestALinkThatIsCutOrChangedAnywhereIsNotMisread(t *testing.T) {
	text := pondLink(t)
	whole, _ := link.Open(hops, text)
	for i := range len(text) {
		for _, broken := range []string{text[:i], text[:i] + "A" + text[i+1:]} {
			if opened, err := link.Open(hops, broken); err == nil && opened.Campaigns[0].ID != whole.Campaigns[0].ID {
				t.Errorf("%s opens as other levels", broken)
			} else if err != nil && !strings.Contains(err.Error(), "damaged") {
				t.Errorf("%s: %v", broken, err)
			}
		}
	}
}

func TestABadLinkSaysWhatIsWrong(t *testing.T) {
	squeezed := func(data string) string { return archive.Squeeze(1, []byte(data)) }
	for text, want := range map[string]string{
		strings.Repeat("A", link.MaxLength+1): "holds too much",
		squeezed(strings.Repeat(" ", 2<<20)):  "holds too much",
		"2.AAAA":                              "newer Playproof",
		squeezed(`{"levels": ["../a.hops"]}`): "damaged",
		squeezed(`{"levels": ["a.hops"], "files": [{"name": "a.hops", "size": 9}]}` + "\n.*"): "damaged",
		squeezed(`{"levels": ["a.hops"], "files": [{"name": "a.hops", "stock": "x/y.png"}]}`): "that this page lacks",
		squeezed(`{"levels": ["a.hops"], "files": [{"name": "a.hops", "size": 2}]}` + "\n.."): "there is no goal",
		squeezed(`{"levels": ["a.exe"], "files": [{"name": "a.exe"}]}`):                       "this is not a level",
	} {
		opened, err := link.Open(hops, text)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(opened.Problems)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%.40s gives %s, want %s", text, got, want)
		}
	}
}

func TestTooMuchIsNotPacked(t *testing.T) {
	noise := make([]byte, link.MaxLength)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	if _, err := link.Pack(hops, "", &catalog.Catalog{Files: map[string][]byte{"art.png": noise}}); err == nil {
		t.Error("no error")
	}
}

func FuzzOpen(f *testing.F) {
	data, _ := archive.Unsqueeze(1, pondLink(f), 1000)
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) {
		if opened, err := link.Open(hops, archive.Squeeze(1, data)); err == nil && len(opened.Entries()) == 0 {
			t.Error("neither a level nor an error")
		}
	})
}
