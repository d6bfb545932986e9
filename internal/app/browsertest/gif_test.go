package browsertest

import (
	"bytes"
	"image/gif"
	"os"
	"path/filepath"
	"testing"

	"playproof/internal/app/disk"
)

func TestAReportSavesASolutionAndADeadEndAsGIFs(t *testing.T) {
	folder := t.TempDir()
	must(0, disk.Create(filepath.Join(folder, "room.xsb"), []byte("######\n#@$.-#\n#----#\n#----#\n######\n")))
	playproof(t, folder, 0, "check", "room.xsb", "--dead-ends", "--report", "report.html")
	page := newBrowser(t).openOffline(filepath.Join(folder, "report.html"))
	for _, play := range []struct {
		button string
		frames int
	}{{"Watch the solution", 2}, {"Watch the dead end", 6}} {
		page.press(play.button)
		saved := page.download(func() { page.press("Save as GIF") })
		if film := must(gif.DecodeAll(bytes.NewReader(must(os.ReadFile(saved))))); len(film.Image) != play.frames {
			t.Errorf("after %q the GIF has %d frames", play.button, len(film.Image))
		}
		page.screenshot("gif-button")
		page.press("Close")
	}
}
