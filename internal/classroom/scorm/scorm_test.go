package scorm

import (
	"encoding/xml"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"playproof/internal/classroom/progress"
	"playproof/internal/classroom/roster"
	"playproof/internal/content/catalog"
	"playproof/internal/games/game"
)

// played makes progress in which every level is won and has unfinished work too.
func played(count, solutionLength, workLength int) (levels []progress.DealtLevel, file progress.File) {
	random := rand.New(rand.NewPCG(1, uint64(count)))
	moves := func(length int) *string {
		text := make([]byte, length)
		for i := range text {
			text[i] = "UDLR"[random.IntN(4)]
		}
		return new(string(text))
	}
	for i := range count {
		hash := game.Hash(fmt.Sprint(i))
		levels = append(levels, progress.DealtLevel{Campaign: "week", Path: fmt.Sprint(i), Hash: hash})
		file.Levels = append(file.Levels, progress.Record{
			Hash: hash, Solution: moves(solutionLength), Cost: random.IntN(100_000), Helped: random.IntN(2) == 0,
			Work: moves(workLength), Attempts: random.IntN(1000), Hints: random.IntN(1000), Updated: int64(i),
		})
	}
	return levels, file
}

func TestWorkIsDroppedFirstThenSolutionsAndNeverAWin(t *testing.T) {
	for _, c := range []struct {
		levels, solution, work int
		want                   string
	}{
		{10, 50, 50, "all solutions, all work"},
		{10, 50, 2000, "all solutions, some work"},
		{2, 50, 50_000, "all solutions, no work"},
		{20, 1000, 50, "some solutions, no work"},
		{MostLevels, 100, 100, "no solutions, no work"},
	} {
		levels, file := played(c.levels, c.solution, c.work)
		standing := Report(Course{Levels: levels}, file)
		resumed, err := Resume(Course{Levels: levels}, standing.SuspendData, progress.File{})
		if err != nil || len(standing.SuspendData) > room || standing.Score != 100 || !standing.Completed || len(resumed.Levels) != c.levels {
			t.Fatalf("%+v: %d characters, score %d, %v", c, len(standing.SuspendData), standing.Score, err)
		}
		solutions, works := 0, 0
		for i, record := range resumed.Levels {
			before := file.Levels[i]
			if record.Solution == nil || record.Cost != before.Cost || record.Helped != before.Helped {
				t.Fatalf("%+v: the win of level %d is lost", c, i)
			}
			if *record.Solution == *before.Solution {
				solutions++
			}
			if record.Work != nil && *record.Work == *before.Work {
				works++
			}
		}
		share := func(kept int) string {
			return map[bool]string{true: "all", false: map[bool]string{true: "no", false: "some"}[kept == 0]}[kept == c.levels]
		}
		if got := fmt.Sprintf("%s solutions, %s work", share(solutions), share(works)); got != c.want {
			t.Errorf("%+v keeps %s", c, got)
		}
	}
}

func TestTheBrowsersCopyFillsIn(t *testing.T) {
	levels, file := played(20, 1000, 50)
	resumed, _ := Resume(Course{Levels: levels}, Report(Course{Levels: levels}, file).SuspendData, file)
	for i, record := range resumed.Levels {
		if *record.Solution != *file.Levels[i].Solution || record.Work == nil {
			t.Errorf("level %d is not whole", i)
		}
	}
	if fresh, _ := Resume(Course{Levels: levels}, "", file); len(fresh.Levels) != len(levels) {
		t.Error("wins that never reached the platform are lost")
	}
	if _, err := Resume(Course{Levels: levels}, "1.cut", file); err == nil {
		t.Error("damaged data is taken")
	}
}

func TestAWinOutlivesTheMendingOfItsLevel(t *testing.T) {
	levels, file := played(2, 5, 5)
	course := Course{levels, map[string][]string{"mended": {levels[0].Hash}}}
	course.Levels[0].Hash = "mended"
	resumed, _ := Resume(course, "0"+Report(course, file).SuspendData, progress.File{})
	if score := Report(course, resumed).Score; score != 100 {
		t.Errorf("the score is %d", score)
	}
}

func TestAPupilIsFoundByIDAndThenByNameAndNeverGuessed(t *testing.T) {
	var class []catalog.Seat
	for _, pupil := range []roster.Pupil{{Name: "Ada Li", ID: "1001"}, {Name: "Sam Ray", Email: "sray@x.org"}, {Name: "Sam Ray", Login: "sray2"}} {
		class = append(class, catalog.Seat{Name: pupil.Name, Logins: Logins("work", pupil)})
	}
	for arrival, want := range map[[2]string]int{
		{"1001", "Ray, Sam"}: 0, {"x", "Li, Ada M."}: 0, {"SRay", "Ray, Sam"}: 1, {"sray@x.org", ""}: 1, {"sray2", "Ray, Sam"}: 2,
		{"x", "Ray, Sam"}: -1, {"x", "Moss, Cy"}: -1, {"", ""}: -1,
	} {
		if got := SeatOf(class, "work", arrival[0], arrival[1]); got != want {
			t.Errorf("%q has seat %d", arrival, got)
		}
	}
}

func TestPinnedSuspendDataResumes(t *testing.T) {
	pinned, err := os.ReadFile("../../app/cli/testdata/script/format-classroom.txtar")
	if err != nil {
		t.Fatal(err)
	}
	text := regexp.MustCompile(`-- suspend_data.txt --\s+(\S+)`).FindSubmatch(pinned)[1]
	levels := []progress.DealtLevel{{Hash: "1d2f5dfd217ff96002d14f9b"}, {Hash: "e513772b05e3abf18855d3e0"}, {Hash: "bedeefd16f99c00b3da94e58"}}
	want := []progress.Record{
		{Hash: levels[0].Hash, Solution: new("2,0 plus\n"), Cost: 1, Helped: true, Attempts: 2, Hints: 3},
		{Hash: levels[1].Hash, Work: new("3,0 arrow down\n"), Attempts: 1},
		{Hash: levels[2].Hash, Solution: new(""), Cost: 7},
	}
	if got, err := Resume(Course{Levels: levels}, string(text), progress.File{}); err != nil || !reflect.DeepEqual(got.Levels, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestOnlyThePackagesLevelsScore(t *testing.T) {
	levels, file := played(4, 5, 5)
	file.Levels[0].Solution = nil
	if standing := Report(Course{Levels: levels[:3]}, file); standing.Score != 67 || standing.Completed {
		t.Errorf("got %+v", standing)
	}
}

// The published schemas are not ours to hold. $SCORM_SCHEMAS names a folder with
// imscp_rootv1p1p2.xsd, adlcp_rootv1p2.xsd and ims_xml.xsd, for xmllint.
func TestTheManifestIsValid(t *testing.T) {
	title := `<Zoë & "Z">` + strings.Repeat("é", 300)
	manifest, _ := Manifest(title, "index.html", 1)
	var read struct {
		Title string `xml:"organizations>organization>item>title"`
	}
	if err := xml.Unmarshal(manifest.Data, &read); err != nil || read.Title != string([]rune(title)[:200]) {
		t.Fatalf("the title is %q, %v", read.Title, err)
	}
	if _, err := Manifest("", "index.html", MostLevels+1); err == nil {
		t.Error("too many levels are taken")
	}
	t.Run("by the published schema", func(t *testing.T) {
		schemas := os.Getenv("SCORM_SCHEMAS")
		if schemas == "" {
			t.Skip("SCORM_SCHEMAS is not set")
		}
		// This schema imports the other two.
		lint := exec.Command("xmllint", "--nonet", "--noout", "--schema", filepath.Join(schemas, "adlcp_rootv1p2.xsd"), "-")
		lint.Stdin = strings.NewReader(string(manifest.Data))
		if output, err := lint.CombinedOutput(); err != nil {
			t.Errorf("%v\n%s", err, output)
		}
	})
}
