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
		Use:               "generate GAME|FILE",
		Short:             "Write proven levels of " + diag.List(names, "or") + ", or for a game of your own",
		Long:              "Write proven levels, no two alike. The same flags give the same levels on every\ncomputer. Nothing is ever overwritten.\n\nGiven a file of many levels, it writes a copy with new levels in place of those.",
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
	ref := f.games.Resolve(disk.File(args[0]))
	kind, err := f.games.Named(args[0])
	if err != nil && ref.Game != nil {
		kind, err = ref.Game, nil
	}
	switch {
	case err != nil:
		return err
	case len(f.order.Teaches) > 0 && len(kind.About().Concepts) == 0:
		return fmt.Errorf("%s levels have no concepts to teach, so leave out --teaches", kind.About().Name)
	case f.order.Count < 1 || f.order.Count > mostGenerated:
		return fmt.Errorf("--count must be from 1 to the limit of %d", mostGenerated)
	case !(f.order.Difficulty >= 0 && f.order.Difficulty <= 1):
		return errors.New("--difficulty must be from 0 to 1")
	case f.order.Jobs < 1:
		return errors.New("--jobs must be at least 1")
	}
	generator, generates := kind.(game.Generator)
	extender, extends := kind.(game.Extender)
	switch name := kind.About().Name; {
	case extends && ref.Game != nil:
		return f.extend(command, extender, ref)
	case extends:
		return fmt.Errorf("%s levels are made for one game's rules: name that game's file", name)
	case !generates:
		return fmt.Errorf(`%s levels cannot be generated; "playproof new" writes one to start from`, name)
	case ref.Game != nil:
		return fmt.Errorf(`%s levels are not made from a file: run "playproof generate %[1]s"`, name)
	}
	return f.generate(command, kind, generator)
}

func (f *generateFlags) generate(command *cobra.Command, kind game.Game, generator game.Generator) error {
	files := make([]disk.NewFile, f.order.Count)
	for i := range files {
		files[i].Name = filepath.Join(f.folder, fmt.Sprintf("seed%d-%03d%s", f.order.Seed, i+1, kind.About().Endings[0]))
		if disk.Exists(files[i].Name) {
			return errTaken(files[i].Name)
		}
	}
	texts, err := generator.Generate(command.Context(), f.order)
	if err != nil {
		return err
	}
	for i, text := range texts {
		files[i].Data = []byte(text)
	}
	return createLevels(command, kind, f.folder, files...)
}

func (f *generateFlags) extend(command *cobra.Command, extender game.Extender, ref game.Ref) error {
	levels, problems := ref.LoadFile()
	if err := reportFaults(command, problems); err != nil {
		return err
	}
	stem, _ := ref.Game.About().Stem(ref.Base())
	name := filepath.Join(f.folder, fmt.Sprintf("%s-seed%d%s", stem, f.order.Seed, ref.Base()[len(stem):]))
	if disk.Exists(name) {
		return errTaken(name)
	}
	text, err := extender.Extend(command.Context(), levels, f.order)
	if err != nil {
		return err
	}
	return createLevels(command, ref.Game, f.folder, disk.NewFile{Name: name, Data: []byte(text)})
}

func errTaken(name string) error {
	return fmt.Errorf("%s exists already: choose another --seed or folder", name)
}
