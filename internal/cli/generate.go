package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"playproof/internal/diag"
	"playproof/internal/disk"
	"playproof/internal/game"
)

const mostGenerated = 1000

type generateFlags struct {
	program
	order  game.Order
	folder string
}

func (p program) generateCommand() *cobra.Command {
	flags := generateFlags{program: p}
	var names, concepts []string
	for _, each := range p.games {
		if _, able := each.(game.Generator); able {
			about := each.About()
			names = append(names, about.Name)
			if len(about.Concepts) > 0 {
				concepts = append(concepts, about.Name+" has "+strings.Join(about.Concepts, ", "))
			}
		}
	}
	command := &cobra.Command{
		Use:               "generate GAME",
		Short:             "Write proven levels of " + diag.List(names, "or"),
		Long:              "Write proven levels, no two alike. The same flags give the same levels on every\ncomputer. Nothing is ever overwritten.",
		Args:              arguments(1, 1),
		ValidArgsFunction: p.completeGame,
		RunE:              flags.run,
	}
	command.Flags().Uint64Var(&flags.order.Seed, "seed", 1, "any number; each gives other levels")
	command.Flags().IntVar(&flags.order.Count, "count", 1, "how many levels")
	command.Flags().Float64Var(&flags.order.Difficulty, "difficulty", 0.5, "from 0 to 1")
	command.Flags().StringSliceVar(&flags.order.Teaches, "teaches", nil, "`concepts` that each level must need: "+strings.Join(concepts, "; "))
	command.Flags().IntVar(&flags.order.Jobs, "jobs", runtime.NumCPU(), "cores to use")
	command.Flags().StringVarP(&flags.folder, "output", "o", ".", "the `folder` to write in")
	return command
}

func (f *generateFlags) run(command *cobra.Command, args []string) error {
	kind, err := f.games.Named(args[0])
	if err != nil {
		return err
	}
	generator, able := kind.(game.Generator)
	switch {
	case !able:
		return fmt.Errorf(`%s levels cannot be generated; "playproof new" writes one to start from`, kind.About().Name)
	case len(f.order.Teaches) > 0 && len(kind.About().Concepts) == 0:
		return fmt.Errorf("%s levels have no concepts to teach, so leave out --teaches", kind.About().Name)
	case f.order.Count < 1 || f.order.Count > mostGenerated:
		return fmt.Errorf("--count must be from 1 to the limit of %d", mostGenerated)
	case !(f.order.Difficulty >= 0 && f.order.Difficulty <= 1):
		return errors.New("--difficulty must be from 0 to 1")
	case f.order.Jobs < 1:
		return errors.New("--jobs must be at least 1")
	}
	files := make([]disk.NewFile, f.order.Count)
	for i := range files {
		files[i].Name = filepath.Join(f.folder, fmt.Sprintf("seed%d-%03d%s", f.order.Seed, i+1, kind.About().Endings[0]))
		if disk.Exists(files[i].Name) {
			return fmt.Errorf("%s exists already: choose another --seed or folder", files[i].Name)
		}
	}
	texts, err := generator.Generate(command.Context(), f.order)
	if err != nil {
		return err
	}
	for i, text := range texts {
		files[i].Data = []byte(text)
	}
	if err := disk.CreateAll(files...); err != nil {
		return err
	}
	printNames(command, files)
	return nil
}
