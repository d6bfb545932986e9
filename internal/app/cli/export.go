package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"playproof/internal/author/check"
	"playproof/internal/classroom/handout"
	"playproof/internal/content/catalog"
	"playproof/internal/format/archive"
	"playproof/internal/games/game"
)

type exportFlags struct {
	program
	budgetFlags
	rosterFlags
	output      string
	terms       handout.Terms
	site, scorm bool
}

func (p program) exportCommand() *cobra.Command {
	flags := exportFlags{program: p}
	command := &cobra.Command{
		Use:   "export [PATH...] -o FILE.html",
		Short: "Write levels as one page that plays offline, a site or a SCORM package",
		Long: `Write a level or a campaign as one page that plays offline; with no path, the
built-in campaigns. The levels are proved first, and nothing is written if one
is invalid or unwinnable.

With --roster each pupil gets different levels: in one page where they pick their
name or, if -o is a folder, in a page of their own.`,
		RunE: flags.run,
	}
	flags.budgetFlags.addTo(command)
	flags.rosterFlags.addTo(command, "levels for each pupil (default an equal share)")
	command.Flags().StringVarP(&flags.output, "output", "o", "", "the `file` or folder to write")
	command.Flags().BoolVar(&flags.terms.Test, "test", false, "leave out hints, solutions and editors")
	command.Flags().BoolVar(&flags.site, "site", false, "write a folder for a web host, which installs and then works offline")
	command.Flags().BoolVar(&flags.scorm, "scorm", false, "write a SCORM 1.2 package for a learning platform")
	command.Flags().StringVar(&flags.terms.Title, "title", "", "the `name` of the work (default the campaign's)")
	command.MarkFlagsMutuallyExclusive("site", "scorm")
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
	contents, err := f.validCatalog(command, catalog.Exported, paths)
	if err != nil {
		return err
	}
	if err := f.prove(command, contents); err != nil {
		return err
	}
	work, err := handout.Set(contents, f.terms)
	if err != nil {
		return err
	}
	return write(command, work)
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
	case f.roster != "" && notAPage != nil:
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
