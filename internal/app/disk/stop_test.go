package disk

import (
	"os"
	"path/filepath"
	"testing"
)

func TestNoHiddenFileIsLeftOnceWritingHasStopped(t *testing.T) {
	folder, done := t.TempDir(), make(chan error)
	go func() { done <- Replace(filepath.Join(folder, "page.html"), make([]byte, 4<<20)) }()
	for begun := []os.DirEntry{}; len(begun) == 0; {
		begun, _ = os.ReadDir(folder)
	}
	StopWriting()
	left, _ := os.ReadDir(folder)
	writing.Unlock()
	if err := <-done; err != nil || len(left) != 1 || left[0].Name() != "page.html" {
		t.Errorf("the folder holds %v, after %v", left, err)
	}
}
