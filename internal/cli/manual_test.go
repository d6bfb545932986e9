package cli

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const repository = "../.."

var (
	fencedBlock  = regexp.MustCompile("(?s)```(\\w*)\n(.*?)```")
	codeSpan     = regexp.MustCompile("`[^`\n]*`")
	markdownLink = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading      = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor  = regexp.MustCompile(`[^\pL\pN _-]`)
	levelName    = regexp.MustCompile("`(\\w+\\.(?:txt|carrier\\.yaml))`")
)

func readManualPage(t *testing.T, path string) string {
	t.Helper()
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(page), "\r\n", "\n")
}

func anchorsOf(page string) []string {
	var anchors []string
	for _, title := range heading.FindAllStringSubmatch(fencedBlock.ReplaceAllString(page, ""), -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-"))
	}
	return anchors
}

func TestEveryLinkLeadsSomewhereAndEveryPageIsLinked(t *testing.T) {
	pages := []string{filepath.Join(repository, "README.md"), filepath.Join(repository, "web", "README.md")}
	var files []string
	err := filepath.WalkDir(filepath.Join(repository, "docs"), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, path)
		}
		if strings.HasSuffix(path, ".md") {
			pages = append(pages, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	linked := map[string]bool{}
	for _, page := range pages {
		prose := codeSpan.ReplaceAllString(fencedBlock.ReplaceAllString(readManualPage(t, page), ""), "")
		for _, link := range markdownLink.FindAllStringSubmatch(prose, -1) {
			if strings.HasPrefix(link[1], "http") {
				continue
			}
			name, anchor, _ := strings.Cut(link[1], "#")
			target := page
			if name != "" {
				target = filepath.Join(filepath.Dir(page), name)
				linked[target] = true
			}
			if _, err := os.Stat(target); err != nil || anchor != "" && !slices.Contains(anchorsOf(readManualPage(t, target)), anchor) {
				t.Errorf("%s links to %s, which is not there", page, link[1])
			}
		}
	}
	for _, file := range files {
		if !linked[file] {
			t.Errorf("nothing links to %s", file)
		}
	}
}

// Each level is saved under the last name that the page gave before it, and each
// command must print what the page shows. A line "…" stands for any output.
func TestManualExamplesPrintWhatIsShown(t *testing.T) {
	for _, name := range []string{"README.md", "docs/making/carrier.md"} {
		page, folder, commands := readManualPage(t, filepath.Join(repository, name)), t.TempDir(), 0
		for _, at := range fencedBlock.FindAllStringSubmatchIndex(page, -1) {
			language, text := page[at[2]:at[3]], page[at[4]:at[5]]
			switch language {
			case "yaml", "puzzlescript":
				names := levelName.FindAllStringSubmatch(page[:at[0]], -1)
				if err := os.WriteFile(filepath.Join(folder, names[len(names)-1][1]), []byte(text), 0o666); err != nil {
					t.Fatal(err)
				}
			case "console":
				for _, example := range strings.Split(text, "$ playproof ")[1:] {
					arguments, shown, _ := strings.Cut(example, "\n")
					program := exec.Command("playproof", strings.Fields(arguments)...)
					program.Dir = folder
					// Some examples fail on purpose, and their output says so.
					output, _ := program.CombinedOutput()
					if !regexp.MustCompile("(?s)^" + strings.ReplaceAll(regexp.QuoteMeta(shown), "…\n", ".*") + "$").Match(output) {
						t.Errorf("playproof %s prints\n%s\nbut %s shows\n%s", arguments, output, name, shown)
					}
					commands++
				}
			}
		}
		if commands == 0 {
			t.Errorf("%s has no examples", name)
		}
	}
}
