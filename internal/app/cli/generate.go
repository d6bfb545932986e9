package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"playproof/internal/app/disk"
	"playproof/internal/author/generate"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

const mostGenerated = 1000

type generateFlags struct {
	program
	order   game.Order
	folder  string
	timeout time.Duration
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
	command.Flags().StringSliceVar(&flags.order.Teaches, "teaches", nil, "`concepts` that each level must need: a file has its own mechanics; "+strings.Join(concepts, "; "))
	command.Flags().StringSliceVar(&flags.order.Symbols, "symbols", nil, "the only `symbols` that may appear in a carrier level")
	command.Flags().IntVar(&flags.order.Bugs, "bugs", 0, "start each carrier level with a program that needs `N` changes")
	command.Flags().BoolVar(&flags.order.Rising, "rising", false, "begin with the easiest, and rise to --difficulty")
	command.Flags().DurationVar(&flags.timeout, "timeout", time.Minute, "most time for each level")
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
	extender, extends := kind.(game.Extender)
	switch {
	case err != nil:
		return err
	case len(f.order.Teaches) > 0 && len(kind.About().Concepts) == 0 && !extends:
		return fmt.Errorf("%s levels have no concepts to teach, so leave out --teaches", kind.About().Name)
	case f.order.Count < 1 || f.order.Count > mostGenerated:
		return fmt.Errorf("--count must be from 1 to the limit of %d", mostGenerated)
	case !(f.order.Difficulty >= 0 && f.order.Difficulty <= 1):
		return errors.New("--difficulty must be from 0 to 1")
	}
	if err := checkTimeAndJobs(f.timeout, f.order.Jobs); err != nil {
		return err
	}
	f.order.Jobs = min(f.order.Jobs, mostJobs)
	generator, generates := kind.(game.Generator)
	switch name := kind.About().Name; {
	case extends && (f.order.Rising || f.order.Bugs != 0 || f.order.Symbols != nil):
		return fmt.Errorf("--rising, --symbols and --bugs are not for %s levels", name)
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
	return f.fill(command, kind, func(ctx context.Context, order game.Order) ([]disk.NewFile, error) {
		texts, err := generate.Fill(ctx, generator, order)
		for i, text := range texts {
			files[i].Data = []byte(text)
		}
		return files[:len(texts)], err
	})
}

func (f *generateFlags) extend(command *cobra.Command, extender game.Extender, ref lookup.Ref) error {
	levels, problems := ref.LoadFile()
	if err := reportFaults(command, problems); err != nil {
		return err
	}
	stem, _ := ref.Game.About().Stem(ref.Base())
	name := filepath.Join(f.folder, fmt.Sprintf("%s-seed%d%s", stem, f.order.Seed, ref.Base()[len(stem):]))
	if disk.Exists(name) {
		return errTaken(name)
	}
	return f.fill(command, ref.Game, func(ctx context.Context, order game.Order) ([]disk.NewFile, error) {
		text, err := extender.Extend(ctx, levels, order)
		return []disk.NewFile{{Name: name, Data: []byte(text)}}, err
	})
}

// fill has the order's files made, and writes them. After a timeout or Ctrl-C, it writes the levels that there are.
func (f *generateFlags) fill(command *cobra.Command, kind game.Game, makeFiles func(context.Context, game.Order) ([]disk.NewFile, error)) error {
	uninterrupted, stop := interruptible(command)
	defer stop()
	ctx, cancel := context.WithCancel(uninterrupted)
	defer cancel()
	timer := time.AfterFunc(f.timeout, cancel)
	defer timer.Stop()
	show, done := showCount(command.ErrOrStderr(), "making levels", f.order.Count)
	order, made := f.order, 0
	order.Progress = func(count int) {
		made = count
		timer.Reset(f.timeout)
		show(count)
	}
	files, err := makeFiles(ctx, order)
	done()
	switch {
	case err == nil:
		return createLevels(command, kind, f.folder, files...)
	case !errors.Is(err, context.Canceled):
		return err
	case made > 0:
		if err := createLevels(command, kind, f.folder, files...); err != nil {
			return err
		}
	}
	cause := fmt.Sprintf("the next took over %v, so raise --timeout or lower --difficulty", f.timeout)
	if uninterrupted.Err() != nil {
		cause = "interrupted"
	}
	say(command.ErrOrStderr(), "made %d of %s: %s\n", made, diag.Count(order.Count, "level"), cause)
	return exitUnknown
}

func errTaken(name string) error {
	return fmt.Errorf("%s exists already: choose another --seed or folder", name)
}
