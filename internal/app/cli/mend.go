package cli

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"playproof/internal/app/disk"
	"playproof/internal/author/check"
	"playproof/internal/author/mend"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
)

type mendFlags struct {
	program
	budgetFlags
	output string
	edits  int
	rules  []string
}

func (p program) mendCommand() *cobra.Command {
	flags := mendFlags{program: p}
	command := &cobra.Command{
		Use:   "mend LEVEL -o FILE",
		Short: "Find the fewest small edits after which a level passes check",
		Long: `Find the fewest small edits after which a level passes check, print them, and
write the mended level. No claim or rule is weakened, and nothing is overwritten.

Exit status: 0 mended, or nothing to mend; 1 it is proved that so few edits
cannot mend it; 2 an invalid file; 3 unknown.`,
		Args: arguments(1, 1),
		RunE: flags.run,
	}
	flags.addTo(command)
	command.Flags().StringVarP(&flags.output, "output", "o", "", "the `file` to write; without it, the edits are only printed")
	command.Flags().IntVar(&flags.edits, "edits", mend.UsualEdits, "most edits to make")
	command.Flags().StringArrayVar(&flags.rules, "rules", nil, "also hold the level to the design rules in `FILE`")
	return command
}

func (f *mendFlags) run(command *cobra.Command, args []string) error {
	options, err := f.options(f.games)
	if err != nil {
		return err
	}
	if options.Rules, err = f.ruleFiles(command, f.rules); err != nil {
		return err
	}
	ref := f.games.Resolve(disk.File(args[0]))
	if err := f.checkFlags(ref); err != nil {
		return err
	}
	ctx, stop := interruptible(command)
	defer stop()
	result, err := mend.Level(ctx, ref, options, f.edits)
	if faulty := reportFaults(command, result.Before.Faults); faulty != nil {
		return faulty
	}
	out := command.OutOrStdout()
	printResult(out, result.Before)
	switch {
	case err != nil:
		return err
	case result.Outcome == mend.Sound:
		say(out, "There is nothing to mend.\n")
		return nil
	case result.Outcome == mend.Impossible:
		say(out, "It cannot be mended by %s or fewer: all %s fail.\n", diag.Count(f.edits, "edit"), diag.Count(result.Tried, "edited level"))
		return exitFailed
	case result.Outcome == mend.Unknown:
		say(out, "No mend was found among %s%s.\n", diag.Count(result.Tried, "edited level"), check.Advice(result.Stop))
		return exitUnknown
	}
	say(out, "Mended by %s, after which it is winnable, %s:\n", diag.Count(len(result.Edits), "edit"), result.After.Summary())
	for _, edit := range result.Edits {
		say(out, "  %s\n", edit.Text)
	}
	return f.write(command, ref, result.Text)
}

func (f *mendFlags) checkFlags(ref lookup.Ref) error {
	switch {
	case f.edits < 1:
		return errors.New("--edits must be at least 1")
	case f.output == "" || ref.Game == nil:
		return nil
	case disk.Exists(f.output):
		return fmt.Errorf("%s exists already: choose another name for the mended level", f.output)
	}
	if _, fits := ref.Game.About().Stem(f.output); !fits {
		return fmt.Errorf("the mended level's name must end in %s", diag.List(ref.Game.About().Endings, "or"))
	}
	return nil
}

func (f *mendFlags) write(command *cobra.Command, ref lookup.Ref, text string) error {
	if f.output == "" {
		return nil
	}
	// A file from Windows should not change on every line.
	if original, _ := ref.Bytes(mend.MaxTextBytes); bytes.Contains(original, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if err := disk.Create(f.output, []byte(text)); err != nil {
		return err
	}
	say(command.OutOrStdout(), "Wrote %s\n", diag.OneLine(f.output))
	if len(ref.Game.About().Companions) > 0 && !sameFolder(ref.Name, f.output) {
		say(command.ErrOrStderr(), "It names its other files as the original does, so copy them beside it.\n")
	}
	return nil
}

func sameFolder(a, b string) bool {
	return filepath.Dir(disk.File(a).Path) == filepath.Dir(disk.File(b).Path)
}
