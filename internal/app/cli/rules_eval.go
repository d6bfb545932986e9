package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"playproof/internal/author/rules"
	"playproof/internal/format/diag"
)

type evalFlags struct {
	program
	settings      []string
	json, explain bool
}

func (p program) rulesEvalCommand() *cobra.Command {
	flags := evalFlags{program: p}
	command := &cobra.Command{
		Use:   "eval FILE [NAME...]",
		Short: "Work out the values named or, with no names, all that the inputs decide",
		Long: `Work out the values named or, with no names, all that the inputs decide.

Exit status: 2 a faulty file, or a value asked for lacks inputs; 1 a rule is
broken, or a value asked for divides by 0 or has no guard that holds.`,
		Example: `  playproof rules eval wall.rules Wall.Width --set 'Wall.Start.X=8' --set 'Wall.End.X=20'`,
		Args:    arguments(1, math.MaxInt),
		RunE:    flags.run,
	}
	command.Flags().StringArrayVar(&flags.settings, "set", nil, "give an input its value, as `PATH=VALUE`")
	command.Flags().BoolVar(&flags.json, "json", false, "print one JSON object from path to value")
	command.Flags().BoolVar(&flags.explain, "explain", false, "show the working")
	return command
}

func (f *evalFlags) run(command *cobra.Command, args []string) error {
	design, err := f.loadDesign(command, args[0])
	if err != nil {
		return err
	}
	inputs, asked, err := f.read(design, args[1:])
	if err != nil {
		return err
	}
	evaluation := design.Evaluate(inputs)
	faults, broken := evaluation.Strays(), evaluation.Broken()
	var shown []rules.Place
	if len(asked) == 0 {
		shown, broken = decided(evaluation, broken)
	}
	for _, place := range asked {
		if failure := evaluation.Value(place).Failure; failure == nil {
			shown = append(shown, place)
		} else if failure.Cause == rules.Lacking {
			faults = append(faults, design.Source.Problem(diag.Error, place.Span, "%s needs %s", place, listInputs(evaluation.Lacks(place))))
		} else if problem := evaluation.Problem(failure); !slices.Contains(broken, problem) {
			broken = append(broken, problem)
		}
	}
	if err := reportFaults(command, evaluation.Refusal()); err != nil {
		return err
	}
	if err := f.print(command, evaluation, shown, len(asked) == 0); err != nil {
		return err
	}
	printProblems(command.ErrOrStderr(), broken)
	if err := reportFaults(command, faults); err != nil || !diag.HasErrors(broken) {
		return err
	}
	return exitFailed
}

// read finds the paths of the command line in the design.
func (f *evalFlags) read(design *rules.Design, names []string) (rules.Inputs, []rules.Place, error) {
	inputs := rules.Inputs{}
	for _, setting := range f.settings {
		if err := set(design, inputs, setting); err != nil {
			return nil, nil, fmt.Errorf("--set: %w", err)
		}
	}
	var asked []rules.Place
	for _, name := range names {
		place, err := design.Find(name)
		if err != nil {
			return nil, nil, err
		}
		asked = append(asked, place)
	}
	return inputs, asked, nil
}

func set(design *rules.Design, inputs rules.Inputs, setting string) error {
	path, text, found := strings.Cut(setting, "=")
	if !found {
		return errors.New("write PATH=VALUE, in quotes if the path has spaces")
	}
	place, err := design.Find(path)
	if err != nil {
		return err
	}
	value, err := rules.ParseValue(text)
	if err != nil {
		return fmt.Errorf("%s: %w", place, err)
	}
	return inputs.Set(place, value)
}

// decided lists all that has a value, and adds a warning of each division by 0.
func decided(evaluation *rules.Evaluation, problems []diag.Problem) ([]rules.Place, []diag.Problem) {
	var places []rules.Place
	for _, place := range evaluation.Decided() {
		if failure := evaluation.Value(place).Failure; failure == nil {
			places = append(places, place)
		} else if failure.Cause == rules.DividesByZero && failure.Place == place && len(problems) < diag.MaxProblems {
			warning := evaluation.Problem(failure)
			warning.Severity = diag.Warning
			problems = append(problems, warning)
		}
	}
	return places, problems
}

func listInputs(paths []string) string {
	const most = 50
	if len(paths) > most {
		paths = append(paths[:most], diag.Number(len(paths)-most)+" more")
	}
	return "--set for " + diag.List(paths, "and")
}

// print sends the working to standard error if JSON has standard output.
func (f *evalFlags) print(command *cobra.Command, evaluation *rules.Evaluation, places []rules.Place, underQuestions bool) error {
	if !f.json {
		return f.printText(command.OutOrStdout(), evaluation, places, underQuestions)
	}
	values := map[string]any{}
	for _, place := range places {
		values[place.String()] = evaluation.Value(place).Plain()
	}
	if err := printJSON(command.OutOrStdout(), values); err != nil || !f.explain {
		return err
	}
	return f.printText(command.ErrOrStderr(), evaluation, places, underQuestions)
}

func (f *evalFlags) printText(to io.Writer, evaluation *rules.Evaluation, places []rules.Place, underQuestions bool) error {
	questions, answers := []string{""}, map[string][]rules.Place{}
	for _, place := range places {
		question := ""
		if underQuestions {
			question = place.Question
		}
		answers[question] = append(answers[question], place)
		if question != "" && len(answers[question]) == 1 {
			questions = append(questions, question)
		}
	}
	out, working, gap := bufio.NewWriter(to), evaluation.Working(), ""
	for _, question := range questions {
		margin := ""
		if question != "" {
			say(out, "%s%s\n", gap, question)
			margin = "  "
		}
		for _, place := range answers[question] {
			say(out, "%s%s = %s\n", margin, place, evaluation.Value(place).Value)
			gap = "\n"
			if f.explain {
				say(out, "%s", diag.Indent(working.Of(place), margin))
			}
		}
	}
	return out.Flush()
}
