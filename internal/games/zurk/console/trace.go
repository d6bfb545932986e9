package console

import (
	"fmt"
	"io"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/zurk/play"
)

// A replay of a trace reads the lines that start with the prompt. So only plain
// commands are written that way, and any other such line is set in by a space.

// tracedTurn is a typed line with the plain commands that were made of it.
type tracedTurn struct {
	typed string
	body  strings.Builder
}

func (t *tracedTurn) add(commands []string, entries []play.Entry) {
	for _, command := range commands {
		t.body.WriteString(play.Prompt + command + "\n")
	}
	t.body.WriteString(traced(entries))
}

func (t *tracedTurn) String() string {
	typed := play.Prompt + t.typed + "\n"
	if strings.HasPrefix(t.body.String(), typed) {
		return t.body.String() + "\n"
	}
	return " " + typed + t.body.String() + "\n"
}

func traced(entries []play.Entry) string {
	var text strings.Builder
	for _, entry := range entries {
		for line := range strings.Lines(entry.Text + "\n") {
			if _, prompted := play.CutPrompt(line); prompted {
				text.WriteString(" ")
			}
			text.WriteString(line)
		}
	}
	return text.String()
}

// keepRecording adds to the trace. A failure ends only the trace.
func (c *Console) keepRecording(text string) {
	if err := c.record(text); err != nil {
		c.Trace = nil
		c.show(play.Say(play.Warning, "The game goes on, but %v.", err).Entries)
	}
}

// record adds to the trace in one write.
func (c *Console) record(text string) error {
	if c.Trace == nil {
		return nil
	}
	if _, err := io.WriteString(c.Trace, diag.Printable(text)); err != nil {
		return fmt.Errorf("the trace cannot be written: %w", game.Cause(err))
	}
	return nil
}
