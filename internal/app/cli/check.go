package cli

import (
	"context"

	"github.com/spf13/cobra"

	"playproof/internal/app/disk"
	"playproof/internal/author/check"
	"playproof/internal/content/campaign"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

type checkFlags struct {
	program
	budgetFlags
	deadEnds bool
	verify   bool
	rules    []string
	json     bool
	report   string
}

func (p program) checkCommand() *cobra.Command {
	flags := checkFlags{program: p}
	command := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Prove each level: can it be won, and how cheaply?",
		Long: `Prove each level. Folders are searched for levels; with no path, the built-in
campaigns are proved. A level is held to the rules of a house.rules in its
folder, of NAME.rules beside it and, as level 3 of game.txt, of game.txt#3.rules.

Exit status: 2 an invalid file, 1 an unwinnable level or a broken rule or claim,
3 something unknown, 0 all is well.`,
		RunE: flags.run,
	}
	flags.addTo(command)
	command.Flags().BoolVar(&flags.deadEnds, "dead-ends", false, "also look for positions from which no win is left")
	command.Flags().BoolVar(&flags.verify, "verify", false, "prove each result again by a plain search, where the level is small enough")
	command.Flags().StringArrayVar(&flags.rules, "rules", nil, "also hold every level to the design rules in `FILE`")
	command.Flags().BoolVar(&flags.json, "json", false, "print one JSON object a level")
	command.Flags().StringVar(&flags.report, "report", "", "also write an offline page of the results to `FILE.html`")
	return command
}

func (f *checkFlags) run(command *cobra.Command, paths []string) error {
	options, err := f.options(f.games)
	if err != nil {
		return err
	}
	if err := mustBePage("--report", f.report); f.report != "" && err != nil {
		return err
	}
	options.DeadEnds, options.Verify = f.deadEnds, f.verify
	if options.Rules, err = f.ruleFiles(command, f.rules); err != nil {
		return err
	}
	ctx, stop := interruptible(command)
	defer stop()

	worst := check.Passed
	found, problems := f.campaignsAt(paths)
	if reportFaults(command, problems) != nil {
		worst = check.Unreadable
	}
	levels := campaign.Levels(found)
	results, err := f.checkEach(ctx, command, levels, options)
	if err != nil {
		return err
	}
	if unchecked := len(levels) - len(results); unchecked > 0 {
		say(command.ErrOrStderr(), "Interrupted with %s not checked.\n", diag.Count(unchecked, "level"))
		worst = max(worst, check.Undecided)
	}
	for _, result := range results {
		worst = max(worst, result.Standing())
	}
	if len(results) > 1 && !f.json {
		printTotals(command.OutOrStdout(), results)
	}
	if f.report != "" {
		if err := f.writeReport(command, f.report, found, problems, findingsOf(ctx, results, options)); err != nil {
			return err
		}
	}
	return exitFor(worst)
}

// checkEach prints each result as it comes, and stops early at Ctrl-C.
func (f *checkFlags) checkEach(ctx context.Context, command *cobra.Command, levels []lookup.Ref, options check.Options) ([]check.Result, error) {
	var results []check.Result
	told := map[diag.Problem]bool{}
	for level := range lookup.InTurn(levels) {
		if ctx.Err() != nil {
			break
		}
		result := checkWithProgress(ctx, command, level, options)
		if !f.json {
			printProblems(command.ErrOrStderr(), untold(result.Faults, told))
			printResult(command.OutOrStdout(), result)
		} else if err := printJSON(command.OutOrStdout(), resultJSON(result)); err != nil {
			return nil, err
		}
		results = append(results, result)
	}
	return results, nil
}

// ruleFiles refuses faulty --rules before any level is proved.
func (p program) ruleFiles(command *cobra.Command, names []string) ([]game.File, error) {
	var files []game.File
	for _, name := range names {
		file := disk.File(name)
		if design, problems := check.LoadRules(p.games, file); design == nil {
			return nil, reportFaults(command, problems)
		}
		files = append(files, file)
	}
	return files, nil
}
