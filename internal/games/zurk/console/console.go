// Package console plays an adventure on streams, with saves, hints and a trace.
// Its caller supplies the keyboard, the files and the prover.
package console

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/zurk/play"
	"playproof/internal/games/zurk/typing"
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

	player *typing.Interpreter
	// plan is the win that the last hint was a step of.
	plan string
}

// Run plays until the game or the input ends, and returns the player.
func (c *Console) Run() (*play.Player, error) {
	c.player = typing.New(c.Adventure)
	opening := c.opening()
	if err := c.record(traced(opening)); err != nil {
		return nil, err
	}
	c.show(opening)
	for !c.player.Over() {
		line, err := c.ReadLine()
		if errors.Is(err, io.EOF) {
			// The last prompt also marks a trace with no command as a trace.
			fmt.Fprintln(c.Out)
			c.keepRecording(play.Prompt + "\n")
			break
		} else if err != nil {
			return nil, err
		}
		c.turn(play.Tidy(line))
	}
	return c.player.Player, nil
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
	var entries []play.Entry
	trace := tracedTurn{typed: line}
	for _, step := range c.player.Interpret(line) {
		reply, command := c.runMetaCommand(step.Reply)
		entries = append(entries, reply.Entries...)
		trace.add(command, reply.Entries)
	}
	c.show(append(entries, play.Entry{Kind: play.Output}))
	c.keepRecording(trace.String())
}

// runMetaCommand does what a step leaves to the console. It also gives the plain
// commands that would take a replay to the same position.
func (c *Console) runMetaCommand(step play.Reply) (reply play.Reply, commands []string) {
	if step.File == "" && (step.MetaCommand == play.Save || step.MetaCommand == play.Restore) {
		return play.Say(play.Warning, `Give the name of a file too, as in "%s mygame".`, step.MetaCommand), nil
	}
	switch step.MetaCommand {
	case play.Save:
		return c.save(step.File), nil
	case play.Restore:
		return c.restore(step.File)
	case play.Hint:
		return c.hint(), nil
	case play.Undo, play.Restart, play.Quit:
		return c.player.Replay(step.MetaCommand), []string{step.MetaCommand}
	}
	if step.Changed {
		return step, []string{step.Played}
	}
	return step, nil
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
