package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/peterh/liner"
	"github.com/spf13/cobra"
	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"playproof/internal/format/diag"
	"playproof/internal/games/zurk/console"
	"playproof/internal/games/zurk/play"
)

// attachKeyboard gives the console its input, and returns what puts the terminal
// back as it was.
func attachKeyboard(command *cobra.Command, session *console.Console) (detach func()) {
	if !isTerminal(command.InOrStdin()) || !isTerminal(command.OutOrStdout()) {
		session.ReadLine = plainLines(command.InOrStdin(), command.OutOrStdout())
		return func() {}
	}
	editor := liner.NewLiner()
	editor.SetCtrlCAborts(true)
	editor.SetTabCompletionStyle(liner.TabPrints)
	editor.SetCompleter(session.Complete)
	session.ReadLine = func() (string, error) {
		line, err := editor.Prompt(play.Prompt)
		if errors.Is(err, liner.ErrPromptAborted) {
			return "", io.EOF
		} else if strings.TrimSpace(line) != "" {
			editor.AppendHistory(line)
		}
		return line, err
	}
	session.Width = func() int {
		width, _, _ := term.GetSize(int(os.Stdout.Fd()))
		return width
	}
	return func() { editor.Close() }
}

// plainLines reads commands from a pipe or a file.
func plainLines(in io.Reader, out io.Writer) func() (string, error) {
	var lines *bufio.Scanner
	return func() (string, error) {
		fmt.Fprint(out, play.Prompt)
		if lines == nil {
			lines = bufio.NewScanner(decoded(in))
		}
		if lines.Scan() {
			return lines.Text(), nil
		} else if errors.Is(lines.Err(), bufio.ErrTooLong) {
			return "", fmt.Errorf("a command is too long: the limit is %s", diag.Size(bufio.MaxScanTokenSize))
		}
		return "", cmp.Or(lines.Err(), io.EOF)
	}
}

// decoded honours a byte-order mark. The decoder waits for three bytes, which a
// program that has sent "n" and a line end would never give, so plain text skips it.
func decoded(in io.Reader) io.Reader {
	buffered := bufio.NewReader(in)
	if first, _ := buffered.Peek(1); len(first) == 0 || first[0] < 0xef {
		return buffered
	}
	return transform.NewReader(buffered, unicode.BOMOverride(transform.Nop))
}
