package workspace_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"playproof/internal/app/workspace"
	"playproof/internal/content/catalog"
	"playproof/internal/content/lookup"
	"playproof/internal/testkit/gametest"
)

// folder holds levels of hops, whose title is their text.
type folder struct {
	*testing.T
	top string
}

func (f folder) path(name string) string { return filepath.Join(f.top, name) }

func (f folder) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f folder) write(name, text string) {
	f.must(os.MkdirAll(filepath.Dir(f.path(name)), 0o777))
	f.must(os.WriteFile(f.path(name), []byte(text), 0o666))
}

func (f folder) link(name, target string) {
	_ = os.Remove(f.path(name))
	if os.Symlink(f.path(target), f.path(name)) != nil {
		f.Skip("this system has no symbolic links")
	}
}

// watch returns a function that waits for a catalog of which holds is true.
func (f folder) watch(name string) (await func(what string, holds func(*catalog.Catalog) bool)) {
	files, err := workspace.Open(lookup.Games{gametest.Hops{}}, []string{f.path(name)})
	f.must(err)
	changes := files.Watch(f.Context())
	return func(what string, holds func(*catalog.Catalog) bool) {
		f.Helper()
		for longestWait := time.After(time.Minute); ; {
			select {
			case contents := <-changes:
				if holds(contents) {
					return
				}
			case <-longestWait:
				f.Fatalf("no catalog came after %s", what)
			}
		}
	}
}

func showing(title string) func(*catalog.Catalog) bool {
	return func(contents *catalog.Catalog) bool {
		entries := contents.Entries()
		return len(entries) > 0 && entries[len(entries)-1].Title == title
	}
}

func TestReloadFollowsEveryWayOfNamingALevel(t *testing.T) {
	for _, name := range []string{"top", "top/levels", "top/levels/a.hops", "top/levels/a.hops#2", "file.hops", "file.hops#2", "door", "door/a.hops"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := folder{t, t.TempDir()}
			f.write("top/levels/a.hops", ".*\n..*")
			f.link("file.hops", "top/levels/a.hops")
			f.link("door", "top/levels")
			await := f.watch(name)
			await("the start", showing("..*"))

			f.write("top/levels/a.hops", ".*\n...*")
			await("a save", showing("...*"))

			f.must(os.RemoveAll(f.path("top")))
			await("deleting the folder", func(contents *catalog.Catalog) bool { return len(contents.Files) == 0 })
			f.write("top/levels/a.hops", ".*\n....*")
			await("making the folder again", showing("....*"))

			f.write("campaign.yaml", "hints: false")
			await("turning hints off above", func(contents *catalog.Catalog) bool { return !contents.Campaigns[0].Hints })
		})
	}
}

func TestReloadFollowsALinkThatIsPointedElsewhere(t *testing.T) {
	f := folder{t, t.TempDir()}
	for version, text := range []string{".*", "..*"} {
		f.write(fmt.Sprint(version, "/a.hops"), text)
	}
	f.link("current", "0")
	await := f.watch("current")
	await("the start", showing(".*"))
	f.link("current", "1")
	await("changing the link", showing("..*"))
}

func TestReloadSeesASaveThatKeepsTheSizeAndTime(t *testing.T) {
	f := folder{t, t.TempDir()}
	save := func(text string) {
		f.write("a.hops", text)
		f.must(os.Chtimes(f.path("a.hops"), time.Unix(1e9, 0), time.Unix(1e9, 0)))
	}
	save("..*")
	await := f.watch("a.hops")
	await("the start", showing("..*"))
	save(".~*")
	await("the save", showing(".~*"))
}
