package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"playproof/internal/app/disk"
	"playproof/internal/games/game"
	"playproof/internal/games/zurk"
	"playproof/internal/games/zurk/console"
	"playproof/internal/games/zurk/world"
)

type zurkFlags struct {
	program
	world, trace string
}

func (p program) zurkCommand() *cobra.Command {
	flags := zurkFlags{program: p}
	command := &cobra.Command{
		Use:   "zurk [-g] WORLD [-t TRACE]",
		Short: "Play a text adventure on the console",
		Long: `Play a text adventure on the console. Type "help" for the built-in commands.

Exit status: 0 when the game or the input ends, 1 if the world reaches one of its
own errors, 2 an invalid world or a trace that cannot be written.`,
		DisableFlagsInUseLine: true,
		RunE:                  flags.run,
	}
	command.Flags().StringVarP(&flags.world, "game", "g", "", "the game `file`; the flag itself may be left out")
	command.Flags().StringVarP(&flags.trace, "trace", "t", "", "record everything typed and shown in this `file`")
	return command
}

func (f *zurkFlags) run(command *cobra.Command, args []string) error {
	if f.world != "" {
		args = append([]string{f.world}, args...)
	}
	if err := arguments(1, 1)(command, args); err != nil {
		return err
	}
	level, problems := zurk.Load(f.place(args[0]))
	if level == nil {
		return reportFaults(command, problems)
	}
	session := &console.Console{
		Adventure: level.Adventure, Warnings: problems,
		Out: command.OutOrStdout(), Err: command.ErrOrStderr(),
		ReadFile: readSave, WriteFile: writeSave,
		Hint: func(request game.HintRequest) game.Hint { return consoleHint(command, level, request) },
	}
	if command.Flags().Changed("trace") {
		trace, err := f.createTrace(f.trace, args[0])
		if err != nil {
			return fmt.Errorf("the trace %s cannot be written: %w", f.trace, game.Cause(err))
		}
		defer trace.Close()
		session.Trace = trace
	}
	defer attachKeyboard(command, session)()
	player, err := session.Run()
	if err == nil && player.Result() == world.Failed {
		return exitFailed
	}
	return err
}

// createTrace replaces an earlier trace, but never a level or the game's input.
func (p program) createTrace(name, worldName string) (*os.File, error) {
	existing, err := os.Stat(name)
	if err != nil || !existing.Mode().IsRegular() {
		return os.Create(name)
	}
	isSame := func(other os.FileInfo, err error) bool { return err == nil && os.SameFile(existing, other) }
	_, isLevel := p.games.Recognise(disk.File(name))
	switch {
	case isSame(os.Stat(worldName)):
		return nil, errors.New("it is the game file")
	case isSame(os.Stdin.Stat()):
		return nil, errors.New("it is the standard input")
	case isLevel:
		return nil, errors.New("it would replace a level")
	}
	return os.Create(name)
}

func readSave(name string) ([]byte, error) { return disk.File(name).Bytes(console.MaxSaveBytes) }

// writeSave replaces an earlier save, and no other file.
func writeSave(name string, data []byte) error {
	if !disk.File(name).Exists() {
		return disk.Create(name, data)
	}
	if old, err := readSave(name); err != nil || !console.IsSave(old) {
		return fmt.Errorf("%s exists and is not a saved game, so choose another name", name)
	}
	return disk.Replace(name, data)
}

// consoleHint lets Ctrl-C end the search for a hint, and not the game.
func consoleHint(command *cobra.Command, level game.Level, request game.HintRequest) game.Hint {
	const longestWait = 30 * time.Second
	ctx, stop := interruptible(command)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	request.Budget = game.Budget{Memory: game.DefaultMemory, Jobs: runtime.NumCPU()}
	return level.Hint(ctx, request)
}
