package making

import (
	"context"
	"slices"

	"playproof/internal/author/check"
	"playproof/internal/author/rules"
	"playproof/internal/content/catalog"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
	"playproof/internal/games/game"
)

// State is how far one thing that a task asks for is proved.
type State string

// The states. Only a proof makes a thing Met, and only a proof or an error in the level makes it Unmet.
const (
	Met       State = "met"
	Unmet     State = "not met"
	Unsettled State = "unsettled"
)

// Requirement is one line of a checklist.
type Requirement struct {
	Text  string `json:"text"`
	State State  `json:"state"`
}

// Checklist is what is proved of a pupil's level.
type Checklist struct {
	State        State         `json:"state"`
	Requirements []Requirement `json:"requirements"`
	// Number is the place in its file of the level that this is about, which is the best there.
	Number int `json:"number,omitempty"`
	// Hash is "" if the file has errors.
	Hash string `json:"hash"`
	// Solution and Par are set as far as they were found.
	Solution *string `json:"solution,omitempty"`
	Par      *int    `json:"par,omitempty"`
}

// Met counts the requirements that are met.
func (c Checklist) Met() int {
	return len(slices.DeleteFunc(slices.Clone(c.Requirements), func(each Requirement) bool { return each.State != Met }))
}

// Examiner holds levels to one task.
type Examiner struct {
	kind   game.Game
	rules  game.File
	design *rules.Design
	// given holds the hashes of the levels that a pupil starts with.
	given []string
}

// NewExaminer refuses a task that no pupil could do, or that could not be marked. Faults in its rules have the name given.
func NewExaminer(games lookup.Games, task catalog.Task, name string) (*Examiner, []diag.Problem) {
	refuse := func(format string, args ...any) (*Examiner, []diag.Problem) {
		return nil, []diag.Problem{diag.FileError(name, format, args...)}
	}
	kind, err := games.Named(task.Game)
	if err != nil {
		return refuse("%v", err)
	} else if !CanBeMade(kind) {
		return refuse("the page has no editor for %s, so pupils cannot make its levels there", task.Game)
	}
	design, problems := rules.LoadIntent(diag.NewSource(name, task.Rules), games.Facts())
	if design == nil {
		return nil, problems
	}
	facts := (lookup.Games{kind}).Facts()
	for _, asked := range design.Facts() {
		if !slices.ContainsFunc(facts, func(fact game.Fact) bool { return fact.Name == asked }) || asked == game.Par && !provesPar(kind) {
			return refuse("a level of %s has no fact %q", kind.About().Name, asked)
		}
	}
	examiner := &Examiner{kind: kind, rules: game.Memory("task.rules", []byte(task.Rules)), design: design}
	starters, _ := lookup.Starter(kind).LoadFile()
	for _, level := range starters {
		examiner.given = append(examiner.given, level.Info().Hash)
	}
	return examiner, problems
}

// CanBeMade is false of a game whose levels read other files, since those are drawn in another program.
func CanBeMade(kind game.Game) bool { return len(kind.About().Companions) == 0 }

// Examine proves a file's levels until one meets the task, all within the options' time limit.
func (e *Examiner) Examine(ctx context.Context, text string, options check.Options) Checklist {
	options.Rules = []game.File{e.rules}
	ctx, cancel := options.Limit(ctx)
	defer cancel()
	var best Checklist
	rank := func(list Checklist) []int {
		return []int{slices.Index([]State{"", Unmet, Unsettled, Met}, list.State), list.Met()}
	}
	for _, ref := range lookup.Starter(e.kind).WithText(text).Each() {
		if list := e.examine(ctx, ref, options); slices.Compare(rank(list), rank(best)) > 0 {
			best = list
		}
		if best.State == Met {
			break
		}
	}
	return best
}

func (e *Examiner) examine(ctx context.Context, ref lookup.Ref, options check.Options) Checklist {
	subject := check.Load(ref, options)
	result := subject.Check(ctx, options)
	list := Checklist{State: Met, Number: ref.Number}
	add := func(text string, state State) {
		list.Requirements = append(list.Requirements, Requirement{text, state})
		if state == Unmet || list.State == Met {
			list.State = state
		}
	}
	own, winnable := Unmet, Unmet
	if subject.Level != nil {
		if list.Hash = subject.Level.Info().Hash; !slices.Contains(e.given, list.Hash) {
			own = Met
		}
	}
	switch result.Verdict {
	case game.Winnable:
		winnable, list.Solution = Met, &result.Solution
		if result.Optimal {
			list.Par = &result.Cost
		}
	case game.Unknown:
		winnable = Unsettled
	}
	add(phrase.Say("It is your own, and not the level that you started with."), own)
	add(phrase.Say("It can be won."), winnable)
	for _, rule := range e.design.Invariants {
		if len(rule.Facts) > 0 {
			add(wordsFor(rule), e.judge(rule, result))
		}
	}
	return list
}

// judge differs from check, which passes over a rule that lacks a fact: here that is never a pass.
func (e *Examiner) judge(rule *rules.Invariant, result check.Result) State {
	alone := *e.design
	alone.Invariants = []*rules.Invariant{rule}
	broken, faults := alone.Judge("", result.Report)
	switch {
	case len(broken)+len(faults) > 0:
		return Unmet
	case !slices.ContainsFunc(rule.Facts, func(fact string) bool { return result.Facts[fact] == nil }):
		return Met
	case result.Verdict == game.Unknown || len(result.Unsettled) > 0:
		return Unsettled
	}
	return Unmet
}
