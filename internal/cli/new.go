package cli

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"playproof/internal/diag"
	"playproof/internal/disk"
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
	files := kind.Starter(name)
	level := disk.NewFile{Name: target, Data: files[name]}
	delete(files, name)
	// Levels in one folder share their companions, which the author may have redrawn.
	var companions []disk.NewFile
	for _, companion := range slices.Sorted(maps.Keys(files)) {
		if !disk.Exists(folder + companion) {
			companions = append(companions, disk.NewFile{Name: folder + companion, Data: files[companion]})
		}
	}
	// The level comes last, so that it is never there without them.
	if err := disk.CreateAll(append(companions, level)...); err != nil {
		return err
	}
	printNames(command, append([]disk.NewFile{level}, companions...))
	return nil
}

func printNames(command *cobra.Command, files []disk.NewFile) {
	for _, file := range files {
		say(command.OutOrStdout(), "%s\n", diag.OneLine(file.Name))
	}
}
