package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"playproof/internal/app/disk"
	"playproof/internal/format/animation"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// gifFlag names a file to draw a play in, or is "".
type gifFlag string

func (g *gifFlag) addTo(command *cobra.Command) {
	command.Flags().StringVar((*string)(g), "gif", "", "also draw the play in `FILE.gif`, for a PuzzleScript or Sokoban level")
}

// check refuses what cannot be drawn, before any time is spent on it.
func (g gifFlag) check(kind game.Game, level game.Level) error {
	switch _, filmed := level.(game.Filmed); {
	case g == "":
		return nil
	case !strings.EqualFold(filepath.Ext(string(g)), ".gif"):
		return fmt.Errorf("--gif must name a .gif file, not %q", string(g))
	case !filmed:
		return fmt.Errorf("--gif draws PuzzleScript and Sokoban levels, and this is a level of %s", kind.About().Name)
	}
	return nil
}

// write draws valid solution text.
func (g gifFlag) write(command *cobra.Command, level game.Level, solution string) error {
	if g == "" {
		return nil
	}
	data, err := animation.GIF(level.(game.Filmed), solution)
	if err == nil {
		err = disk.Replace(string(g), data)
	}
	if err == nil {
		say(command.ErrOrStderr(), "Wrote %s\n", diag.OneLine(string(g)))
	}
	return err
}
