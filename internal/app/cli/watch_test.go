package cli

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"
)

// claimedGame is the game of the script of claims.
func claimedGame(t *testing.T) string {
	script, err := txtar.ParseFile("testdata/script/claims.txtar")
	if err != nil {
		t.Fatal(err)
	}
	return string(script.Files[len(script.Files)-1].Data)
}

func TestWatchSaysWhatASaveChanged(t *testing.T) {
	folder, text := t.TempDir(), claimedGame(t)
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write("game.txt", text)
	program := exec.CommandContext(t.Context(), "playproof", "check", "--watch", ".")
	output, _ := program.StdoutPipe()
	program.Dir, program.Stderr = folder, program.Stdout
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	defer time.AfterFunc(2*time.Minute, func() { _ = program.Process.Kill() }).Stop()
	lines := bufio.NewScanner(output)
	expect := func(want, unwanted string) {
		t.Helper()
		var round string
		for lines.Scan() && !strings.HasPrefix(lines.Text(), "Watching") {
			round += lines.Text() + "\n"
		}
		if !strings.Contains(round, want) || strings.Contains(round, unwanted) {
			t.Fatalf("want %q and no %q in:\n%s", want, unwanted, round)
		}
	}
	save := func(old, replacement string) {
		text = strings.Replace(text, old, replacement, 1)
		write("game.txt", text)
	}
	expect("2 passed and 1 failed", "→")
	save("#G#.", "#G##")
	expect("game.txt, level 2 (Long Way): par 3, as before; it passes now", "Shove")
	save("LEVELS\n", "LEVELS\nP...O\n\n")
	expect("game.txt#1: winnable, par 4 moves", "Long Way")
	save("P...O", "P?..O")
	expect("error:", "Shove")
	save("P?..O", "..P.O")
	expect("level 1: par 4 → 2", "Shove")
	write("house.rules", "Level:\n    Par\n        (>= 3)\n")
	expect("level 2 (Shove): par 2, as before; it fails now", "Long Way")
	save("..P.O\n\n", "")
	expect("level 1: gone", "Shove")
	if program.Process.Signal(os.Interrupt) == nil && (program.Wait() == nil || program.ProcessState.ExitCode() != 1) {
		t.Errorf("Ctrl-C gave %v, not the status of the last check", program.ProcessState)
	}
}
