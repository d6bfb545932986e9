// Package console plays an adventure on streams, with saves, hints and a trace.
// Its caller supplies the keyboard, the files and the prover.
package console

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/game"
	"playproof/internal/zurk/play"
)

// Console is one game on the console.
type Console struct {
	Adventure *play.Adventure
	// Warnings are the flaws of the game file, which are shown first.
	Warnings []diag.Problem
	// ReadLine shows play.Prompt and reads a line. It returns io.EOF at the end.
	ReadLine func() (string, error)
	Out, Err io.Writer
	// Trace, unless nil, records all three streams.
	Trace io.Writer
	// Width, unless nil, gives the columns to wrap text to.
	Width func() int
	// ReadFile and WriteFile keep saved games. ReadFile's errors name no file.
	ReadFile  func(name string) ([]byte, error)
	WriteFile func(name string, data []byte) error
	// Hint asks the prover.
	Hint func(game.HintRequest) game.Hint

	player *play.Player
	// plan is the win that the last hint was a step of.
	plan string
}

// Run plays until the game or the input ends, and returns the player.
func (c *Console) Run() (*play.Player, error) {
	c.player = c.Adventure.NewPlayer()
	opening := c.opening()
	if err := c.record("", opening); err != nil {
		return nil, err
	}
	c.show(opening)
	for !c.player.Over() {
		line, err := c.ReadLine()
		if errors.Is(err, io.EOF) {
			// The last prompt also marks a trace with no command as a trace.
			fmt.Fprintln(c.Out)
			c.keepRecording("", nil)
			break
		} else if err != nil {
			return nil, err
		}
		c.turn(play.Tidy(line))
	}
	return c.player, nil
}

// Complete lists the lines that finish the last word of a line.
func (c *Console) Complete(line string) []string { return c.player.Complete(line) }

func (c *Console) opening() (entries []play.Entry) {
	for _, problem := range c.Warnings {
		entries = append(entries, play.Entry{Kind: play.Warning, Text: strings.TrimSuffix(problem.String(), "\n")})
	}
	return append(entries, c.player.Opening()...)
}

func (c *Console) turn(line string) {
	reply := c.player.Type(line)
	switch reply.Errand {
	case play.Save:
		reply = c.save(reply.File)
	case play.Restore:
		reply = c.restore(reply.File)
	case play.Hint:
		reply = c.hint()
	}
	reply.Entries = append(reply.Entries, play.Entry{Kind: play.Output})
	c.show(reply.Entries)
	c.keepRecording(line, reply.Entries)
}

// keepRecording traces a prompt and what followed it. A failure ends only the trace.
func (c *Console) keepRecording(line string, entries []play.Entry) {
	if err := c.record(play.Prompt+line+"\n", entries); err != nil {
		c.Trace = nil
		c.show(play.Say(play.Warning, "The game goes on, but %v.", err).Entries)
	}
}

func (c *Console) show(entries []play.Entry) {
	for _, entry := range entries {
		stream, text := c.Out, diag.Printable(entry.Text)
		if entry.Kind == play.Warning || entry.Kind == play.Error {
			stream = c.Err
		}
		if c.Width != nil {
			text = wrap(text, c.Width())
		}
		fmt.Fprintln(stream, text)
	}
}

// record adds a command and its reply to the trace, in one write.
func (c *Console) record(command string, entries []play.Entry) error {
	if c.Trace == nil {
		return nil
	}
	var text strings.Builder
	text.WriteString(command)
	for _, entry := range entries {
		for line := range strings.Lines(entry.Text + "\n") {
			// Output that starts like the prompt would be replayed as a command.
			if _, prompted := play.CutPrompt(line); prompted {
				text.WriteString(" ")
			}
			text.WriteString(line)
		}
	}
	if _, err := io.WriteString(c.Trace, diag.Printable(text.String())); err != nil {
		return fmt.Errorf("the trace cannot be written: %w", game.Cause(err))
	}
	return nil
}

func (c *Console) hint() play.Reply {
	commands := c.player.Commands()
	hint := c.Hint(game.HintRequest{Solution: game.JoinLines(commands), Plan: c.plan})
	c.plan = hint.Plan
	if hint.Kind != game.HintRewind {
		return play.Say(play.Output, "%s", hint.Text)
	}
	fatal := commands[len(play.Split(hint.Rewind)):]
	return play.Say(play.Output, `%s Type "undo" %s to take back %q.`, hint.Text, diag.Count(len(fatal), "time"), fatal[0])
}
