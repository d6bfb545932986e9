package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"playproof/internal/app/disk"
	"playproof/internal/author/check"
	"playproof/internal/author/rules"
	"playproof/internal/classroom/assignment"
	"playproof/internal/classroom/handout"
	"playproof/internal/classroom/making"
	"playproof/internal/content/catalog"
	"playproof/internal/format/archive"
	"playproof/internal/games/game"
)

type exportFlags struct {
	program
	budgetFlags
	rosterFlags
	output                      string
	terms                       assignment.Terms
	task                        catalog.Task
	rules                       string
	site, scorm, isNew, teacher bool
}

func (p program) exportCommand() *cobra.Command {
	flags := exportFlags{program: p}
	command := &cobra.Command{
		Use:   "export [PATH...] -o FILE.html",
		Short: "Write levels as one page that plays offline, a site or a SCORM package",
		Long: `Write levels for pupils, as one page that plays offline. The levels are proved
first, and nothing is written if one is invalid or unwinnable. With no path it
writes the teacher's page, which has the built-in campaigns and sets and marks work.

With --roster each pupil gets different levels: in one page where they pick their
name or, if -o is a folder, in a page of their own.

For a class, a site or a level to be made, a record of the work is written beside
the output, for "grade --assignment". Exporting to the same -o again adds to that
record, and every pupil keeps their levels. Use --new for other work.`,
		RunE: flags.run,
	}
	flags.budgetFlags.addTo(command)
	flags.rosterFlags.addTo(command, "levels for each pupil (default an equal share)", "the record `file` to add to (default the newest beside the output)")
	command.Flags().StringVarP(&flags.output, "output", "o", "", "the `file` or folder to write")
	command.Flags().BoolVar(&flags.terms.HidesRoute, "hide-route", false, "do not show where a carrier will go before it is run")
	command.Flags().BoolVar(&flags.terms.Test, "test", false, "leave out hints, solutions and editors")
	command.Flags().BoolVar(&flags.site, "site", false, "write a folder for a web host, which installs and then works offline")
	command.Flags().BoolVar(&flags.scorm, "scorm", false, "write a SCORM 1.2 package for a learning platform")
	command.Flags().StringVar(&flags.terms.Title, "title", "", "the `name` of the work (default the campaign's)")
	command.Flags().BoolVar(&flags.isNew, "new", false, "begin another assignment, and deal afresh; a site keeps the earlier ones")
	command.Flags().BoolVar(&flags.teacher, "teacher", false, "write a teacher's page of these levels, with their answers")
	command.Flags().StringVar(&flags.task.Game, "make", "", "have each pupil make a level of this `game`")
	command.Flags().StringVar(&flags.rules, "rules", "", "with --make, a `file` of design rules that the level must meet")
	command.Flags().StringVar(&flags.task.Brief, "brief", "", "with --make, the `text` that tells pupils what to make")
	command.MarkFlagsMutuallyExclusive("site", "scorm")
	command.MarkFlagsMutuallyExclusive("make", "scorm")
	command.MarkFlagsMutuallyExclusive("new", "assignment")
	for _, forPupils := range []string{"roster", "test", "hide-route", "scorm", "new", "assignment", "make"} {
		command.MarkFlagsMutuallyExclusive("teacher", forPupils)
	}
	flags.addGameFlag(command)
	_ = command.MarkFlagRequired("output")
	return command
}

func (f *exportFlags) run(command *cobra.Command, paths []string) error {
	write, err := f.writer()
	if err != nil {
		return err
	}
	f.terms.Each = f.each
	f.terms.Roster, err = f.readRoster(command)
	if err != nil {
		return err
	}
	if err := f.readTask(command); err != nil {
		return err
	}
	contents := catalog.Build(f.games, catalog.Exported, nil)
	if len(paths) > 0 || f.terms.Task == nil && f.assignment == "" {
		if contents, err = f.validCatalog(command, catalog.Exported, paths); err != nil {
			return err
		}
	}
	if err := f.prove(command, contents); err != nil {
		return err
	}
	isSetWork := len(paths) > 0 || f.roster != "" || f.assignment != "" || f.terms.Task != nil || f.terms.Test || f.terms.HidesRoute || f.scorm || f.isNew
	if f.teacher || !isSetWork {
		return write(command, handout.ForTeacher(contents, f.terms.Title))
	}
	work, err := f.handOut(command, contents)
	if err != nil {
		return err
	}
	return write(command, work)
}

func (f *exportFlags) readTask(command *cobra.Command) error {
	if f.task.Game == "" {
		if f.rules != "" || f.task.Brief != "" {
			return errors.New("--rules and --brief go with --make")
		}
		return nil
	}
	kind, err := f.games.Named(f.task.Game)
	if err != nil {
		return err
	}
	f.task.Game, f.terms.Task = kind.About().Name, &f.task
	if f.rules != "" {
		source, problems := disk.File(f.rules).Source(rules.MaxFileBytes)
		if source == nil {
			return reportFaults(command, problems)
		}
		f.task.Rules = source.Text
	}
	_, problems := making.NewExaminer(f.games, f.task, cmp.Or(f.rules, "--make"))
	return reportFaults(command, problems)
}

// writer picks the form that the flags ask for, and checks that -o suits it.
func (f *exportFlags) writer() (func(*cobra.Command, handout.Work) error, error) {
	notAPage := mustBePage("-o", f.output)
	switch {
	case f.scorm && !archive.IsZip(f.output):
		return nil, fmt.Errorf("with --scorm, -o must name a .zip file, not %q", f.output)
	case f.scorm:
		return f.writeZip(handout.Scorm), nil
	case f.site && notAPage == nil:
		return nil, errors.New("with --site, -o is a folder for the site's files, or a .zip file of them")
	case f.site && archive.IsZip(f.output):
		return f.writeZip(handout.Site), nil
	case f.site:
		return f.writeSite, nil
	case (f.roster != "" || f.assignment != "") && notAPage != nil:
		return f.writePupilsPages, nil
	}
	return func(command *cobra.Command, work handout.Work) error {
		return f.writePage(command, &work.Contents, f.output)
	}, notAPage
}

// prove gives each level its finding. It speaks only of levels that do not pass
// or have no proved par, and fails only for those that nobody could play to a win.
func (f *exportFlags) prove(command *cobra.Command, contents *catalog.Catalog) error {
	options, err := f.options(f.games)
	if err != nil {
		return err
	}
	ctx, stop := interruptible(command)
	defer stop()
	refusal := check.Passed
	for _, entry := range contents.Entries() {
		result := checkWithProgress(ctx, command, entry.Ref, options)
		entry.Finding = catalog.FindingOf(result)
		if result.Standing() != check.Passed || !result.Optimal && result.Verdict != game.Ending {
			printResult(command.ErrOrStderr(), result)
		}
		if result.Verdict == game.Unwinnable || result.Standing() == check.Unreadable {
			refusal = max(refusal, result.Standing())
		}
		if ctx.Err() != nil {
			refusal = max(refusal, check.Undecided)
			break
		}
	}
	if refusal != check.Passed {
		say(command.ErrOrStderr(), "Nothing was exported.\n")
	}
	return exitFor(refusal)
}
