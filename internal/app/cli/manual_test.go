package cli

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const repository = "../../.."

var (
	fencedBlock  = regexp.MustCompile("(?s)```(\\w*)\n(.*?)```")
	codeSpan     = regexp.MustCompile("`[^`\n]*`")
	markdownLink = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading      = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor  = regexp.MustCompile(`[^\pL\pN _-]`)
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

// listManual gives every page, and every file in docs/.
func listManual(t *testing.T) (pages, files []string) {
	pages = []string{filepath.Join(repository, "README.md"), filepath.Join(repository, "web", "README.md")}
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
	return pages, files
}

func TestEveryLinkLeadsSomewhereAndEveryPageIsLinked(t *testing.T) {
	pages, files := listManual(t)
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
