package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"playproof/internal/app/workspace"
	"playproof/internal/author/check"
	"playproof/internal/author/mend"
	"playproof/internal/content/campaign"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// watcher is "check --watch". It says all of a level once, and then only what differs.
type watcher struct {
	*checkFlags
	command *cobra.Command
	paths   []string
	options check.Options
	// files are by their names.
	files map[string]*watchedFile
	// faults are those that the last round had.
	faults map[diag.Problem]bool
	worst  check.Standing
}

// watchedFile is a file as it was when it last had no error.
type watchedFile struct {
	text string
	// results has the last of each level, by its number in that text.
	results map[int]check.Result
	// invalid says that it has had an error since.
	invalid bool
}

func (f *checkFlags) watchUntilDone(ctx context.Context, command *cobra.Command, paths []string, options check.Options) error {
	if len(paths) == 0 {
		return errors.New("--watch needs the files or folders to watch")
	}
	options.Memory = &check.ForSession{Lasting: options.Memory}
	w := &watcher{checkFlags: f, command: command, paths: paths, options: options, files: map[string]*watchedFile{}, worst: check.Undecided}
	workspace.Repeat(ctx, w.look, w.round)
	return exitFor(w.worst)
}

// look reads all that a check will.
func (w *watcher) look(open func(name string) game.File) {
	options := w.options
	options.Rules = nil
	for _, name := range w.rules {
		options.Rules = append(options.Rules, open(name))
	}
	var places []game.File
	for _, name := range w.paths {
		places = append(places, open(name))
	}
	found, _ := campaign.Find(w.games, places)
	for level := range lookup.InTurn(campaign.Levels(found)) {
		check.Load(level, options)
	}
}

func (w *watcher) round(ctx context.Context, changed bool) {
	found, faults := w.campaignsAt(w.paths)
	told := map[diag.Problem]bool{}
	spoke, worst := w.printFaults(faults, told), check.Passed
	if diag.HasErrors(faults) {
		worst = check.Unreadable
	}
	var results []check.Result
	followed := map[string]bool{}
	for level := range lookup.InTurn(campaign.Levels(found)) {
		result := checkWithProgress(ctx, w.command, level, w.options)
		if ctx.Err() != nil {
			maps.Copy(told, w.faults)
			w.faults = told
			return
		}
		spoke = w.printFaults(result.Faults, told) || spoke
		spoke = w.compare(result, !followed[level.Name]) || spoke
		results, worst, followed[level.Name] = append(results, result), max(worst, result.Standing()), true
	}
	for _, name := range slices.Sorted(maps.Keys(w.files)) {
		if !followed[name] {
			delete(w.files, name)
			spoke = w.tell("%s: gone\n", diag.OneLine(name))
		}
	}
	w.faults, w.worst = told, worst
	if !spoke && changed {
		w.tell("Nothing differs.\n")
	}
	if (spoke || changed) && w.format == textFormat {
		printTotals(w.command.OutOrStdout(), results)
		say(w.command.ErrOrStderr(), "Watching for changes. Ctrl-C stops.\n")
	}
}

// tell prints a line for a person, and reports that it did.
func (w *watcher) tell(format string, args ...any) bool {
	if w.format == textFormat {
		say(w.command.OutOrStdout(), format, args...)
	}
	return true
}

// printFaults prints those that are new, and reports whether there were any.
func (w *watcher) printFaults(faults []diag.Problem, told map[diag.Problem]bool) bool {
	fresh := slices.DeleteFunc(untold(faults, told), func(fault diag.Problem) bool { return w.faults[fault] })
	printProblems(w.command.ErrOrStderr(), fresh)
	return len(fresh) > 0
}

// compare says how a result differs from the last of its level, and reports whether it does.
func (w *watcher) compare(result check.Result, firstOfFile bool) bool {
	ref := result.Level
	file := w.files[ref.Name]
	if file == nil {
		file = &watchedFile{results: map[int]check.Result{}}
		w.files[ref.Name] = file
	}
	wasInvalid, spoke := file.invalid, false
	if file.invalid = result.Verdict == game.Invalid; file.invalid {
		return !wasInvalid && w.print(result)
	} else if wasInvalid {
		spoke = w.tell("%s: valid again\n", diag.OneLine(ref.Name))
	}
	if firstOfFile {
		spoke = w.renumber(file, ref) || spoke
	}
	before, known := file.results[ref.Number]
	file.results[ref.Number] = result
	if !known {
		return w.print(result)
	}
	difference := differenceOf(before, result)
	if difference == "" && (!wasInvalid || w.format == textFormat) {
		return spoke
	} else if w.format != textFormat {
		return w.print(result)
	}
	name := ref.Name
	if ref.Number > 0 {
		name += fmt.Sprintf(", level %d", ref.Number)
	}
	w.tell("%s: %s\n", diag.OneLine(name+result.Aside()), difference)
	printFindings(w.command.OutOrStdout(), result)
	return true
}

func (w *watcher) print(result check.Result) bool {
	if w.format == textFormat {
		printResult(w.command.OutOrStdout(), result)
	} else {
		_ = printJSON(w.command.OutOrStdout(), resultJSON(result))
	}
	return true
}

// renumber follows a file's levels to their new places, and reports whether any has gone.
func (w *watcher) renumber(file *watchedFile, ref lookup.Ref) (spoke bool) {
	source, _ := ref.Source(mend.MaxTextBytes)
	if source == nil || source.Text == file.text {
		return false
	}
	former := lookup.FormerNumbers(ref.Game, file.text, source.Text)
	if file.text = source.Text; former == nil {
		return false
	}
	moved := map[int]check.Result{}
	for i, was := range former {
		if level, known := file.results[was]; known {
			moved[i+1] = level
			delete(file.results, was)
		}
	}
	for _, number := range slices.Sorted(maps.Keys(file.results)) {
		spoke = w.tell("%s: gone\n", diag.OneLine(fmt.Sprintf("%s, level %d%s", ref.Name, number, file.results[number].Aside())))
	}
	file.results = moved
	return spoke
}

// differenceOf is such as "par 31 → 9", or "" if the level and all that was found are the same.
func differenceOf(before, now check.Result) string {
	before.Faults, now.Faults = nil, nil // Those are told apart.
	was, is := briefly(before), briefly(now)
	// A message may name the level by its number, which changes when another is added.
	sameProblem := func(a, b diag.Problem) bool {
		return strings.ReplaceAll(a.Message, before.Level.Suffix(), "") == strings.ReplaceAll(b.Message, now.Level.Suffix(), "")
	}
	difference := is + ", as before"
	switch {
	case before.Optimal && now.Optimal && was != is:
		difference = was + " → " + diag.Number(now.Cost)
	case was != is:
		difference = was + " → " + is
	case before.Hash == now.Hash && before.Standing() == now.Standing() && slices.Equal(before.Notes, now.Notes) && slices.EqualFunc(before.Problems, now.Problems, sameProblem):
		return ""
	}
	if before.Standing() != now.Standing() && now.Verdict == game.Winnable {
		difference += map[check.Standing]string{check.Passed: "; it passes now", check.Failed: "; it fails now"}[now.Standing()]
	}
	return difference
}

func briefly(result check.Result) string {
	switch {
	case result.Verdict != game.Winnable:
		return string(result.Verdict)
	case result.Optimal:
		return "par " + diag.Number(result.Cost)
	}
	return "best known " + diag.Number(result.Cost)
}
