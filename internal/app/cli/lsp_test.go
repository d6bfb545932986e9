package cli

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// The crates can be arranged in too many ways to list, and the one in the corridor can only block the target.
const endlessLevel = `(@par 1..)
P...............####
.*.*.*.*.*.*.*..####
..*.*.*.*.*.*...####
.*.*.*.*.*.*.*....*O
..*.*.*.*.*.*...####
................####
`

func TestNeovimDrivesTheLanguageServer(t *testing.T) {
	if _, err := exec.LookPath("nvim"); err != nil && os.Getenv("CI") == "" {
		t.Skip("Neovim is not installed")
	}
	script, _ := filepath.Abs("testdata/editor.lua")
	r := reader{T: t, folder: t.TempDir()}
	r.write("my game.txt", strings.ReplaceAll(claimedGame(t), "\n", "\r\n"))
	r.write("hard.txt", endlessLevel)
	for _, args := range [][]string{{"new", "zurk", "story.wdl"}, {"new", "carrier", "first"}} {
		starter := exec.Command("playproof", args...)
		starter.Dir = r.folder
		r.must(starter.Run())
	}
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	editor := exec.CommandContext(ctx, "nvim", "--headless", "--clean", "-n", "-S", script)
	editor.Dir, editor.Env = r.folder, append(os.Environ(), "XDG_CACHE_HOME="+t.TempDir(), "XDG_STATE_HOME="+t.TempDir())
	if said, err := editor.CombinedOutput(); err != nil || !strings.Contains(string(said), "all is well") {
		t.Fatalf("%v\n%s", err, said)
	}
}
