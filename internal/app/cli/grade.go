package cli

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"playproof/internal/author/check"
	"playproof/internal/classroom/grade"
	"playproof/internal/classroom/roster"
	"playproof/internal/content/catalog"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

type gradeFlags struct {
	program
	budgetFlags
	rosterFlags
	levels      []string
	csv, totals bool
}

func (p program) gradeCommand() *cobra.Command {
	flags := gradeFlags{program: p}
	command := &cobra.Command{
		Use:   "grade HANDIN...",
		Short: "Mark pupils' progress files by replaying their solutions",
		Long: `Mark pupils' progress files by replaying their solutions. A folder or a zip file
stands for all the .json files in it, however deep. Several files of one pupil
are merged. With --roster, those who handed nothing in are listed too.

Exit status: 2 a damaged or foreign file, 1 a forged one, 0 all is well.`,
		Args: arguments(1, 1<<30),
		RunE: flags.run,
	}
	flags.budgetFlags.addTo(command)
	flags.rosterFlags.addTo(command, "the --each of the export, to deal again (default what each file says was dealt)")
	command.Flags().StringArrayVar(&flags.levels, "levels", nil, "the `path` of the levels that were set (default the built-in campaigns)")
	command.Flags().BoolVar(&flags.csv, "csv", false, "print CSV for a spreadsheet")
	command.Flags().BoolVar(&flags.totals, "totals", false, "print the gradebook: one row for each pupil")
	return command
}

func (f *gradeFlags) run(command *cobra.Command, paths []string) error {
	options, err := f.options(f.games)
	if err != nil {
		return err
	}
	pupils, err := f.readRoster(command)
	if err != nil {
		return err
	}
	contents, err := f.validCatalog(command, catalog.Exported, f.levels)
	if err != nil {
		return err
	}
	prove := func(entry *catalog.Entry) { proveOnce(command.Context(), entry, options) }
	class, err := f.class(pupils, contents, prove)
	if err != nil {
		return err
	}
	handIns, unread := handInsAt(paths)
	marker := grade.NewMarker(contents, prove)
	marker.Jobs = options.Budget.Jobs
	marks := marker.Mark(handIns, class)
	printProblems(command.ErrOrStderr(), slices.Concat(unread, marks.Problems))
	f.print(command, contents, marks.Sheets)
	switch {
	case marks.Unreadable || len(unread) > 0:
		return exitInvalid
	case diag.HasErrors(marks.Problems):
		return exitFailed
	}
	return nil
}

func proveOnce(ctx context.Context, entry *catalog.Entry, options check.Options) {
	if entry.Finding == nil {
		entry.Finding = &catalog.Finding{Report: check.BestWin(ctx, entry.Ref, entry.Level, options, false)}
	}
}

func (f *gradeFlags) class(pupils []roster.Pupil, contents *catalog.Catalog, prove func(*catalog.Entry)) (grade.Class, error) {
	class := grade.Class{Roster: pupils}
	if f.each == 0 {
		return class, nil
	}
	for _, entry := range contents.Entries() {
		prove(entry)
	}
	hands, err := roster.Deal(contents.Entries(), len(pupils), f.each)
	for _, hand := range hands {
		class.Hands = append(class.Hands, catalog.Hashes(hand))
	}
	return class, err
}

func (f *gradeFlags) print(command *cobra.Command, contents *catalog.Catalog, sheets []grade.Sheet) {
	rows := grade.Table(sheets)
	if f.totals {
		rows = grade.Gradebook(sheets)
		// The gradebook has no column for notes.
		for _, entry := range contents.Entries() {
			if found := entry.Finding; found != nil && found.Verdict == game.Winnable && !found.Optimal {
				say(command.ErrOrStderr(), "%s: par is not proved, so stars go by the best known, %d\n", diag.OneLine(entry.Ref.Label()), found.Cost)
			}
		}
	}
	switch {
	case f.csv:
		fmt.Fprint(command.OutOrStdout(), grade.CSV(rows))
	case f.totals:
		printColumns(command.OutOrStdout(), rows, len(rows[0]))
	default:
		// The last column, the file's name, would not fit a terminal.
		printColumns(command.OutOrStdout(), rows, len(rows[0])-1)
	}
}

func printColumns(out io.Writer, rows [][]string, columns int) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(table, diag.OneLine(strings.Join(row[:columns], "\t")))
	}
	_ = table.Flush()
}
