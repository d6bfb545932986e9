package cli

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"sync"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"playproof/internal/catalog"
	"playproof/internal/check"
	"playproof/internal/diag"
	"playproof/internal/disk"
	"playproof/internal/game"
	"playproof/internal/grade"
	"playproof/internal/progress"
)

type gradeFlags struct {
	program
	budgetFlags
	levels []string
	csv    bool
}

func (p program) gradeCommand() *cobra.Command {
	flags := gradeFlags{program: p}
	command := &cobra.Command{
		Use:   "grade HANDIN...",
		Short: "Mark pupils' progress files by replaying their solutions",
		Long: `Mark pupils' progress files by replaying their solutions. A folder stands for
the .json files in it.

Exit status: 2 a damaged or foreign file, 1 a forged one, 0 all is well.`,
		Args: arguments(1, 1<<30),
		RunE: flags.run,
	}
	flags.addTo(command)
	command.Flags().StringArrayVar(&flags.levels, "levels", nil, "the `path` of the levels that were set (default the built-in campaigns)")
	command.Flags().BoolVar(&flags.csv, "csv", false, "print CSV for a spreadsheet")
	return command
}

func (f *gradeFlags) run(command *cobra.Command, paths []string) error {
	options, err := f.options(f.games)
	if err != nil {
		return err
	}
	contents, err := f.validCatalog(command, catalog.Exported, f.levels)
	if err != nil {
		return err
	}
	marker := grade.NewMarker(levelsToMark(command.Context(), contents, options))
	var sheets []grade.Sheet
	worst := check.Passed
	for _, file := range handInsAt(paths) {
		sheet := grade.Sheet{File: file.Name}
		if data, err := file.Bytes(progress.MaxBytes); err != nil {
			sheet.Problems = []diag.Problem{diag.FileError(file.Name, "%v", err)}
		} else {
			sheet = marker.Mark(file.Name, data)
		}
		printProblems(command.ErrOrStderr(), sheet.Problems)
		if len(sheet.Marks) == 0 {
			worst = check.Unreadable
		} else if len(sheet.Problems) > 0 {
			worst = max(worst, check.Failed)
		}
		sheets = append(sheets, sheet)
	}
	if f.csv {
		fmt.Fprint(command.OutOrStdout(), grade.CSV(sheets))
	} else {
		printMarks(command.OutOrStdout(), sheets)
	}
	return exitFor(worst)
}

func levelsToMark(ctx context.Context, contents *catalog.Catalog, options check.Options) []grade.Level {
	var levels []grade.Level
	for _, each := range contents.Campaigns {
		for _, entry := range each.Levels {
			par := sync.OnceValue(func() *int {
				ctx, cancel := options.Limit(ctx)
				defer cancel()
				if report := game.Prove(ctx, entry.Level, game.Request{Budget: options.Budget, SolutionOnly: true}); report.Optimal {
					return &report.Cost
				}
				return nil
			})
			levels = append(levels, grade.Level{Campaign: each.ID, Path: entry.Path, Level: entry.Level, Par: par})
		}
	}
	return levels
}

// handInsAt keeps a folder with no hand-in as it is, so that it is reported.
func handInsAt(paths []string) []game.File {
	var files []game.File
	for _, name := range paths {
		place, before := disk.File(name), len(files)
		if info, err := fs.Stat(place.FS, place.Path); err == nil && info.IsDir() {
			entries, _ := fs.ReadDir(place.FS, place.Path)
			for _, entry := range entries {
				if strings.EqualFold(path.Ext(entry.Name()), ".json") && !strings.HasPrefix(entry.Name(), ".") {
					files = append(files, place.Within(entry.Name()))
				}
			}
		}
		if len(files) == before {
			files = append(files, place)
		}
	}
	return files
}

// printMarks leaves out the last column, the file's name, to fit a terminal.
func printMarks(out io.Writer, sheets []grade.Sheet) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, row := range grade.Table(sheets) {
		say(table, "%s\n", strings.Join(row[:len(row)-1], "\t"))
	}
	_ = table.Flush()
}
