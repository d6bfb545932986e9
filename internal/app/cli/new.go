package cli

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"playproof/internal/app/disk"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

func (p program) newCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "new GAME PATH",
		Short:             "Write a starter level: " + diag.List(p.games.Names(), "or"),
		Long:              "Write a commented, winnable starter level. The game's ending is added to PATH if\nit has none. Nothing is ever overwritten.",
		Args:              arguments(2, 2),
		ValidArgsFunction: p.completeGame,
		RunE:              func(command *cobra.Command, args []string) error { return p.writeStarter(command, args[0], args[1]) },
	}
}

func (p program) completeGame(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return p.games.Names(), cobra.ShellCompDirectiveNoFileComp
	}
	return nil, cobra.ShellCompDirectiveDefault
}

func (p program) writeStarter(command *cobra.Command, gameName, target string) error {
	kind, err := p.games.Named(gameName)
	if err != nil {
		return err
	}
	about := kind.About()
	if info, err := os.Stat(target); target == "" || os.IsPathSeparator(target[len(target)-1]) || err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder: name the level's file, such as %s", target, filepath.Join(target, "first"+about.Endings[0]))
	}
	if other, err := p.games.OfFile(target); err != nil {
		target += about.Endings[0]
	} else if other.About().Name != about.Name {
		return fmt.Errorf("%s is a name for a %s level: a %s level's ends in %s", target, other.About().Name, about.Name, about.Endings[0])
	}
	folder, name := filepath.Split(target)
	return createLevels(command, kind, folder, disk.NewFile{Name: target, Data: kind.Starter(name)[name]})
}

// createLevels writes new levels in a folder, with the files that belong beside a game's starter.
func createLevels(command *cobra.Command, kind game.Game, folder string, levels ...disk.NewFile) error {
	starter := lookup.Starter(kind).Path
	files := kind.Starter(starter)
	// Levels in one folder share their companions, which the author may have redrawn.
	var companions []disk.NewFile
	for _, companion := range slices.Sorted(maps.Keys(files)) {
		if name := filepath.Join(folder, companion); companion != starter && !disk.Exists(name) {
			companions = append(companions, disk.NewFile{Name: name, Data: files[companion]})
		}
	}
	// The levels come last, so that they are never there without them.
	if err := disk.CreateAll(slices.Concat(companions, levels)...); err != nil {
		return err
	}
	for _, file := range slices.Concat(levels, companions) {
		say(command.OutOrStdout(), "%s\n", diag.OneLine(file.Name))
	}
	return nil
}
