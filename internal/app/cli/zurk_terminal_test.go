//go:build unix

package cli

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
)

// screen is a program on a pseudo-terminal.
type screen struct {
	t        *testing.T
	terminal *os.File
	output   *bufio.Reader
}

// answer types keys, and reads until each text has been shown, in order.
func (s screen) answer(keys string, texts ...string) {
	s.t.Helper()
	if _, err := s.terminal.WriteString(keys); err != nil {
		s.t.Fatal(err)
	}
	for _, text := range texts {
		for shown := ""; !strings.HasSuffix(shown, text); {
			char, _, err := s.output.ReadRune()
			if err != nil {
				s.t.Fatalf("after typing %q, waited for %q and saw %q", keys, text, shown)
			}
			shown += string(char)
		}
	}
}

func TestZurkOnATerminalCompletesAndRemembers(t *testing.T) {
	world, trace := "../../games/zurk/testdata/lighthouse.wdl", filepath.Join(t.TempDir(), "trace.txt")
	program := exec.CommandContext(t.Context(), "playproof", "zurk", world, "-t", trace)
	program.Env = append(os.Environ(), "TERM=xterm")
	terminal, err := pty.StartWithSize(program, &pty.Winsize{Rows: 24, Cols: 40})
	if err != nil {
		t.Fatal(err)
	}
	defer terminal.Close()
	defer time.AfterFunc(time.Minute, func() { _ = program.Process.Kill() }).Stop()

	const up, left, endOfInput, prompt = "\x1b[A", "\x1b[D", "\x04", "\r\nzurk> "
	s := screen{t, terminal, bufio.NewReader(terminal)}
	s.answer("", "The lighthouse stands to \r\nthe north", prompt)
	s.answer("ea\t\r", "Nets, tar", prompt)
	s.answer("ta\t mat\t\r", "Taken.", prompt)
	s.answer("undo\r", "Undone: get matches.", prompt)
	s.answer(up+up+"\r", "Taken.", prompt)
	s.answer("get ky"+left+"e\r", "Taken.", prompt)
	// Each command is in the trace before the next prompt.
	if text, _ := os.ReadFile(trace); !strings.HasSuffix(string(text), " zurk> take matches\nzurk> get matches\nTaken.\n\nzurk> get key\nTaken.\n\n") {
		t.Errorf("the trace so far is %q", text)
	}
	s.answer(endOfInput, "\n")
	if err := program.Wait(); err != nil {
		t.Errorf("the end of input gave %v", err)
	}
}
