package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"playproof/internal/app/disk"
	"playproof/internal/author/check"
	"playproof/internal/content/campaign"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
)

// The forms that results are printed in.
const (
	textFormat  = "text"
	jsonFormat  = "json"
	sarifFormat = "sarif"
)

type checkFlags struct {
	program
	budgetFlags
	deadEnds bool
	verify   bool
	rules    []string
	json     bool
	format   string
	watch    bool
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
	command.Flags().StringVar(&flags.format, "format", textFormat, "print `text`, json or sarif")
	command.Flags().BoolVar(&flags.watch, "watch", false, "check again at each save, and say what differs")
	command.MarkFlagsMutuallyExclusive("json", "format")
	command.MarkFlagsMutuallyExclusive("watch", "report")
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
	if err := f.settleFormat(); err != nil {
		return err
	}
	found, problems := f.campaignsAt(paths)
	levels := campaign.Levels(found)
	if err := addRuleFiles(command, &options, f.rules, levels); err != nil {
		return err
	}
	ctx, stop := interruptible(command)
	defer stop()
	if f.watch {
		return f.watchUntilDone(ctx, command, paths, options)
	}

	worst := check.Passed
	if reportFaults(command, problems) != nil {
		worst = check.Unreadable
	}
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
	if len(results) > 1 && f.format == textFormat {
		printTotals(command.OutOrStdout(), results)
	} else if f.format == sarifFormat {
		if err := printJSON(command.OutOrStdout(), sarifOf(problems, results)); err != nil {
			return err
		}
	}
	if f.report != "" {
		if err := f.writeReport(command, f.report, found, problems, findingsOf(ctx, results, options)); err != nil {
			return err
		}
	}
	return exitFor(worst)
}

func (f *checkFlags) settleFormat() error {
	switch f.format = strings.ToLower(f.format); {
	case f.json:
		f.format = jsonFormat
	case f.format == sarifFormat && f.watch:
		return errors.New("a SARIF log is of one check, so it cannot be printed with --watch")
	case f.format != textFormat && f.format != jsonFormat && f.format != sarifFormat:
		return fmt.Errorf("unknown --format %q: use text, json or sarif", f.format)
	}
	return nil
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
		switch f.format {
		case textFormat:
			printProblems(command.ErrOrStderr(), untold(result.Faults, told))
			printResult(command.OutOrStdout(), result)
		case jsonFormat:
			if err := printJSON(command.OutOrStdout(), resultJSON(result)); err != nil {
				return nil, err
			}
		}
		results = append(results, result)
	}
	return results, nil
}

// addRuleFiles refuses faulty --rules before any of the levels is proved.
func addRuleFiles(command *cobra.Command, options *check.Options, names []string, levels []lookup.Ref) error {
	if len(names) > 0 {
		options.Mechanics = check.MechanicsOf(levels)
	}
	for _, name := range names {
		file := disk.File(name)
		if design, problems := check.LoadRules(options.Games, file, options.Mechanics...); design == nil {
			return reportFaults(command, problems)
		}
		options.Rules = append(options.Rules, file)
	}
	return nil
}
