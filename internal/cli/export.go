package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"playproof/internal/catalog"
	"playproof/internal/check"
	"playproof/internal/diag"
	"playproof/internal/disk"
	"playproof/internal/game"
	"playproof/internal/roster"
	"playproof/internal/site"
)

type exportFlags struct {
	program
	budgetFlags
	output string
	roster string
	each   int
}

func (p program) exportCommand() *cobra.Command {
	flags := exportFlags{program: p}
	command := &cobra.Command{
		Use:   "export [PATH...] -o FILE.html",
		Short: "Write levels as one page that plays offline",
		Long: `Write a level or a campaign as one page that plays offline; with no path, the
built-in campaigns. The levels are proved first, and nothing is written if one
is invalid or unwinnable.`,
		RunE: flags.run,
	}
	flags.addTo(command)
	command.Flags().StringVarP(&flags.output, "output", "o", "", "the `file` to write; with --roster, a folder")
	command.Flags().StringVar(&flags.roster, "roster", "", "a `file` of names, one a line: each pupil gets a page of different levels")
	command.Flags().IntVar(&flags.each, "each", 0, "with --roster, levels for each pupil (default an equal share)")
	_ = command.MarkFlagRequired("output")
	return command
}

func (f *exportFlags) run(command *cobra.Command, paths []string) error {
	pupils, err := f.readRoster(command)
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
	contents.TrimForPlayers()
	if pupils == nil {
		return f.writePage(command, contents, f.output)
	}
	hands, err := roster.Deal(contents.Entries(), len(pupils), f.each)
	if err != nil {
		return err
	}
	for i, pupil := range pupils {
		own := contents.Only(hands[i])
		own.Player = pupil.Name
		if err := f.writePage(command, own, filepath.Join(f.output, pupil.FileName)); err != nil {
			return err
		}
	}
	return nil
}

// readRoster also checks the flags that depend on there being one.
func (f *exportFlags) readRoster(command *cobra.Command) ([]roster.Pupil, error) {
	switch {
	case f.each < 0 || f.each > 0 && f.roster == "":
		return nil, errors.New("--each is a number of levels, and goes with --roster")
	case f.roster == "":
		return nil, mustBePage("-o", f.output)
	case mustBePage("-o", f.output) == nil:
		return nil, errors.New("with --roster, -o is a folder for the pupils' pages")
	}
	source, problems := disk.File(f.roster).Source(roster.MaxBytes)
	if source == nil {
		return nil, reportFaults(command, problems)
	}
	pupils, problems := roster.Read(source)
	return pupils, reportFaults(command, problems)
}

// prove gives each level its finding. It speaks only of levels that do not
// pass, and fails only for those that nobody could play to a win.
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
		if result.Standing() != check.Passed {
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

// mustBePage keeps a slip of the keyboard from writing a page over a level.
func mustBePage(flag, name string) error {
	if ending := strings.ToLower(filepath.Ext(name)); ending != ".html" && ending != ".htm" {
		return fmt.Errorf("%s must name an .html file, not %q", flag, name)
	}
	return nil
}

// writePage says what it wrote on standard error, since check's results have standard output.
func (p program) writePage(command *cobra.Command, contents *catalog.Catalog, name string) error {
	engine, err := p.engine(command.ErrOrStderr())
	if err != nil {
		return err
	}
	page, err := site.Page(engine, contents)
	if err != nil {
		return err
	}
	if err := disk.Replace(name, page); err != nil {
		return err
	}
	say(command.ErrOrStderr(), "Wrote %s: %s, %.1f MB\n", name, diag.Count(len(contents.Entries()), "level"), float64(len(page))/1e6)
	return nil
}
