package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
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
write the mended level. In a file of many levels, each one that fails is mended.
No claim or rule is weakened, and nothing is overwritten.

Exit status: 0 mended, or nothing to mend; 1 it is proved that so few edits
cannot mend it, or only the author's solution is at fault; 2 an invalid file;
3 unknown.`,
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
	ref := f.games.Resolve(f.place(args[0]))
	if err := addRuleFiles(command, &options, f.rules, []lookup.Ref{ref}); err != nil {
		return err
	}
	if err := f.checkFlags(ref); err != nil {
		return err
	}
	ctx, stop := interruptible(command)
	defer stop()
	worst, text, allSound, told := check.Passed, "", true, map[diag.Problem]bool{}
	for result, err := range mend.Levels(ctx, ref, options, f.edits) {
		if faulty := reportFaults(command, untold(result.Before.Faults, told)); faulty != nil {
			return faulty
		}
		printResult(command.OutOrStdout(), result.Before)
		if err != nil {
			return err
		}
		worst, text = max(worst, f.printMend(command.OutOrStdout(), result)), cmp.Or(result.Text, text)
		allSound = allSound && result.Outcome == mend.Sound
		if ctx.Err() != nil {
			say(command.ErrOrStderr(), "Interrupted at %s.\n", diag.OneLine(result.Before.Level.Label()))
			worst = max(worst, check.Undecided)
			break
		}
	}
	if allSound && worst == check.Passed {
		say(command.OutOrStdout(), "There is nothing to mend.\n")
	}
	if err := f.write(command, ref, text); err != nil {
		return err
	}
	return exitFor(worst)
}

// printMend says what came of one level, and returns how it stands now.
func (f *mendFlags) printMend(out io.Writer, result mend.Result) check.Standing {
	switch result.Outcome {
	case mend.Impossible:
		say(out, "It cannot be mended by %s or fewer: all %s fail.\n", diag.Count(f.edits, "edit"), diag.Count(result.Tried, "edited level"))
		return check.Failed
	case mend.Unknown:
		say(out, "No mend was found among %s%s.\n", diag.Count(result.Tried, "edited level"), check.Advice(result.Stop))
		return check.Undecided
	case mend.Sound:
		if result.StaleSolution == nil {
			return check.Passed
		}
		say(out, "The level needs no edit, but its solution must be replaced or removed: \"playproof solve\" prints a new one.\n")
		return check.Failed
	}
	if result.Before.ApartFromSolution().Standing() == check.Undecided {
		say(out, "It may be sound as it is, but that could not be proved in the time.\n")
	}
	say(out, "Mended by %s, after which it is winnable, %s:\n", diag.Count(len(result.Edits), "edit"), result.After.Summary())
	for i, edit := range result.Edits {
		say(out, "  %s: %s\n", diag.OneLine(diag.Problem{File: result.Before.Level.Name, Span: result.Places[i]}.Place()), edit.Text)
	}
	if result.StaleSolution != nil {
		say(out, "The author's solution does not win the mended level: \"playproof solve\" prints a new one.\n")
	}
	return check.Passed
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
	if f.output == "" || text == "" {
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
