package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"playproof/internal/app/disk"
	"playproof/internal/author/check"
	"playproof/internal/classroom/assignment"
	"playproof/internal/classroom/grade"
	"playproof/internal/classroom/making"
	"playproof/internal/content/catalog"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

type gradeFlags struct {
	program
	budgetFlags
	rosterFlags
	levels, places []string
	platform       string
	csv, totals    bool
}

func (p program) gradeCommand() *cobra.Command {
	flags := gradeFlags{program: p}
	command := &cobra.Command{
		Use:   "grade HANDIN...",
		Short: "Mark pupils' progress files by replaying their solutions",
		Long: `Mark pupils' progress files by replaying their solutions. A folder or a zip file
stands for all the .json files in it, however deep. Several files of one pupil
are merged.

With --assignment, the record that "export" or the page wrote says who was set
what, and no other flag is needed. Without one, give --levels and, if there is a
class, --roster.

Exit status: 2 a damaged or foreign file, 1 a forged one, 0 all is well.`,
		Args: arguments(1, 1<<30),
		RunE: flags.run,
	}
	flags.budgetFlags.addTo(command)
	flags.rosterFlags.addTo(command, "the --each of an export that has no record, to deal again", "the record `file` of the work, which ends in "+assignment.Ending)
	command.Flags().StringArrayVar(&flags.levels, "levels", nil, "the `path` of the levels that were set (default the built-in campaigns)")
	command.Flags().BoolVar(&flags.csv, "csv", false, "print CSV for a spreadsheet")
	command.Flags().BoolVar(&flags.totals, "totals", false, "print the gradebook: one row for each pupil")
	command.Flags().StringVar(&flags.platform, "for", "", "print the gradebook as CSV for a `platform` to import: "+diag.List(grade.Platforms, "or"))
	command.Flags().StringArrayVar(&flags.places, "place", nil, "say whose a hand-in is, as `FILE=PUPIL`, by id, address or name; the record keeps it")
	for _, recorded := range []string{"levels", "roster", "each", "name-columns"} {
		command.MarkFlagsMutuallyExclusive("assignment", recorded)
	}
	return command
}

func (f *gradeFlags) run(command *cobra.Command, paths []string) error {
	options, err := f.options(f.games)
	if err != nil {
		return err
	}
	if f.platform = strings.ToLower(f.platform); f.platform != "" && !slices.Contains(grade.Platforms, f.platform) {
		return fmt.Errorf("--for takes %s, not %q", diag.List(grade.Platforms, "or"), f.platform)
	}
	provers := grade.Provers{Level: func(entry *catalog.Entry) { proveOnce(command.Context(), entry, options) }}
	record, err := f.record(command, provers.Level)
	if err != nil {
		return err
	}
	if record.Task != nil {
		examiner, problems := making.NewExaminer(f.games, *record.Task, f.assignment)
		if examiner == nil {
			return reportFaults(command, problems)
		}
		provers.Made = func(text string) making.Checklist { return examiner.Examine(command.Context(), text, options) }
	}
	marker, err := grade.NewMarker(f.games, record, provers)
	if err != nil {
		return err
	}
	marker.Jobs = options.Budget.Jobs
	handIns, unread := handInsAt(paths)
	if err := f.place(record, handIns); err != nil {
		return err
	}
	marks := marker.Mark(handIns)
	printProblems(command.ErrOrStderr(), slices.Concat(unread, marks.Problems))
	if slices.ContainsFunc(marks.Loose, func(each grade.Loose) bool { return each.Key == "" }) {
		say(command.ErrOrStderr(), "To say whose a file is, add --place FILE=PUPIL.\n")
	}
	if err := f.print(command, record.Name(), marker.Loaded.Catalog, marks); err != nil {
		return err
	}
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

// record reads the one that was named, or makes do with what the flags say.
func (f *gradeFlags) record(command *cobra.Command, prove func(*catalog.Entry)) (*assignment.Record, error) {
	if f.assignment != "" {
		return readRecord(command, f.assignment)
	}
	pupils, err := f.readRoster(command)
	if err != nil {
		return nil, err
	}
	contents, err := f.validCatalog(command, catalog.Exported, f.levels)
	if err != nil {
		return nil, err
	}
	for _, entry := range contents.Entries() {
		if f.each > 0 {
			prove(entry)
		}
	}
	return assignment.Unrecorded(f.games, contents, pupils, f.each)
}

// place takes the teacher's word on whose files are.
func (f *gradeFlags) place(record *assignment.Record, handIns []grade.HandIn) error {
	if len(f.places) == 0 {
		return nil
	}
	digests := grade.Digests(handIns)
	for _, given := range f.places {
		cut := strings.LastIndex(given, "=")
		if cut < 0 {
			return fmt.Errorf("--place takes FILE=PUPIL, not %q", given)
		}
		pupil, err := record.Find(given[cut+1:])
		if err != nil {
			return err
		}
		var fits []string
		for name, digest := range digests {
			if strings.HasSuffix("/"+filepath.ToSlash(name), "/"+filepath.ToSlash(filepath.Clean(given[:cut]))) {
				fits = append(fits, digest)
			}
		}
		if len(fits) != 1 {
			return fmt.Errorf("%q is the name of %s: give --place the name that the warning shows", given[:cut], diag.Count(len(fits), "hand-in"))
		}
		record.Place(fits[0], pupil.Key)
	}
	if f.assignment == "" {
		return nil
	}
	return disk.Replace(f.assignment, record.Text())
}

func (f *gradeFlags) print(command *cobra.Command, title string, contents *catalog.Catalog, marks grade.Marks) error {
	if marks.DealUnknown && (f.totals || f.platform != "") {
		return errors.New("these files say that the levels were dealt out, and a pupil's file cannot be believed about which. " +
			"For totals give the record with --assignment or, if the work has none, the --roster and --each of the export")
	}
	if f.platform != "" {
		upload := grade.ForPlatform(f.platform, title, marks.Sheets)
		if upload.CSV == "" {
			return errors.New(diag.OneLine(strings.Join(upload.Notes, " ")))
		}
		for _, note := range upload.Notes {
			say(command.ErrOrStderr(), "%s\n", diag.OneLine(note))
		}
		fmt.Fprint(command.OutOrStdout(), upload.CSV)
		return nil
	}
	rows := grade.Table(marks.Sheets)
	if f.totals {
		rows = grade.Gradebook(marks.Sheets)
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
	return nil
}

func printColumns(out io.Writer, rows [][]string, columns int) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(table, diag.OneLine(strings.Join(row[:columns], "\t")))
	}
	_ = table.Flush()
}
