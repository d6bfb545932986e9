package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"sync/atomic"
	"time"
	"unicode"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"playproof/internal/author/check"
	"playproof/internal/format/diag"
)

// The terminal's codes for the colours in use.
const (
	red    = "1;31"
	green  = "1;32"
	yellow = "1;33"
)

func isTerminal(stream any) bool {
	file, ok := stream.(interface{ Fd() uintptr })
	return ok && term.IsTerminal(int(file.Fd()))
}

// paint colours text that is going to out, if that is welcome there.
func paint(out io.Writer, colour, text string) string {
	if !isTerminal(out) || os.Getenv("NO_COLOR") != "" || os.Getenv("TERM") == "dumb" {
		return text
	}
	return "\x1b[" + colour + "m" + text + "\x1b[0m"
}

// say prints text that may hold users' words.
func say(out io.Writer, format string, args ...any) {
	fmt.Fprint(out, diag.Printable(fmt.Sprintf(format, args...)))
}

func printProblems(out io.Writer, problems []diag.Problem) {
	label := func(severity diag.Severity) string {
		if severity == diag.Error {
			return paint(out, red, string(severity))
		}
		return paint(out, yellow, string(severity))
	}
	for _, problem := range problems {
		fmt.Fprint(out, problem.Render(label))
	}
}

// reportFaults prints the problems of an input, and fails if any is an error.
func reportFaults(command *cobra.Command, problems []diag.Problem) error {
	printProblems(command.ErrOrStderr(), problems)
	if diag.HasErrors(problems) {
		return exitInvalid
	}
	return nil
}

// printJSON writes one line, escaping the controls that JSON would let through.
func printJSON(out io.Writer, value any) error {
	var encoded, line strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	for _, char := range encoded.String() {
		if char != '\n' && (unicode.IsControl(char) || unicode.Is(unicode.Bidi_Control, char)) {
			fmt.Fprintf(&line, `\u%04x`, char)
		} else {
			line.WriteRune(char)
		}
	}
	_, err := io.WriteString(out, line.String())
	return err
}

// showProgress has a long proof count its states and show its best win on a terminal,
// until done is called.
func showProgress(out io.Writer, name string, options *check.Options) (done func()) {
	const longestWait = 500 * time.Millisecond
	if !isTerminal(out) {
		return func() {}
	}
	bar := progressbar.NewOptions64(-1,
		progressbar.OptionSetWriter(out),
		progressbar.OptionSetDescription("proving "+diag.OneLine(name)),
		progressbar.OptionSetItsString("states"),
		progressbar.OptionShowCount(),
		progressbar.OptionShowIts(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetSpinnerChangeInterval(0),
	)
	started := time.Now()
	var news atomic.Pointer[string]
	options.Found = func(win check.Result) { news.Store(new(diag.OneLine(name) + ": winnable, " + win.Summary())) }
	options.Budget.Progress = func(states int64) {
		if time.Since(started) < longestWait {
			return
		}
		if description := news.Swap(nil); description != nil {
			bar.Describe(*description)
		}
		_ = bar.Set64(states)
	}
	return func() { _ = bar.Clear() }
}

// showCount has a terminal show how many of some tasks are finished, until done is called.
func showCount(out io.Writer, description string, total int) (show func(finished int), done func()) {
	if !isTerminal(out) {
		return func(int) {}, func() {}
	}
	bar := progressbar.NewOptions(total,
		progressbar.OptionSetWriter(out),
		progressbar.OptionSetDescription(description),
		progressbar.OptionShowCount(),
		progressbar.OptionSetWidth(20),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionClearOnFinish(),
	)
	return func(finished int) { _ = bar.Set(finished) }, func() { _ = bar.Clear() }
}
