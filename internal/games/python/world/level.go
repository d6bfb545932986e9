package world

import (
	"cmp"
	"fmt"
	"strings"

	"playproof/internal/format/phrase"
	"playproof/internal/format/yamlfile"
	"playproof/internal/games/game"
	"playproof/internal/games/python/syntax"
)

// Level is a task for a program.
type Level struct {
	Title, Brief string
	Translations *phrase.Translations
	// Gems is the queue that is shown, and Kinds its different gems in the order of their first places.
	Gems, Kinds []Gem
	Goals       int
	Uses        syntax.Features
	Start       string
	// Shuffled is true if Start is the solution's lines, out of order.
	Shuffled  bool
	Behaviour *Behaviour
	// Solution is "" in a sealed level.
	Solution string

	hash string
}

// Info implements game.Level.
func (l *Level) Info() game.Info {
	return game.Info{Title: l.Title, Brief: l.Brief, Translations: l.Translations, Hash: l.hash, Start: l.Start}
}

// Failure is the "state" of a replay that is lost.
type Failure struct {
	Queue   []string `json:"queue,omitempty"`
	Line    int      `json:"line,omitempty"`
	Message string   `json:"message"`
}

// String is the failure for a terminal.
func (f Failure) String() string {
	if f.Queue == nil {
		return f.Message
	}
	return "It fails on this queue: " + strings.Join(f.Queue, ", ") + ". " + f.Message
}

// Outcome is the verdict on a program as a replay gives it. The steps are those on the
// queue that breaks it or, if there is none, on the queue that is shown.
func (l *Level) Outcome(program *Program, verdict Verdict) game.Outcome {
	outcome := game.Outcome{Status: game.Won, Cost: program.Statements, Concepts: verdict.Used.Names()}
	failure, queue := Failure{}, l.Gems
	if verdict.Queue != nil {
		failure.Queue, queue = GemNames(verdict.Queue), verdict.Queue
	}
	if fault := verdict.Fault; fault != nil {
		failure.Line, failure.Message = fault.Line, fault.Why.String()
		outcome.Status, outcome.Reason, outcome.State = game.Lost, fault.Reason, failure
	}
	run := l.NewRun(program, queue)
	run.Finish()
	outcome.Steps = run.Steps
	return outcome
}

// Sealed implements game.Sealable. It is written afresh, since a comment could give the answer away.
func (l *Level) Sealed() string {
	var file strings.Builder
	own := cmp.Or(l.Translations, &phrase.Translations{})
	fmt.Fprintf(&file, "format: 1\ntitle: %s\nbrief: %s\n", yamlfile.Prose(l.Title, own.Titles), yamlfile.Prose(l.Brief, own.Briefs))
	fmt.Fprintf(&file, "gems: [%s]\ngoals: %d\nuses: [%s]\n", strings.Join(GemNames(l.Gems), ", "), l.Goals, strings.Join(l.Uses.Names(), ", "))
	if l.Start != "" {
		fmt.Fprintf(&file, "start: %q\n", l.Start)
	}
	fmt.Fprintf(&file, "shuffled: %t\nbehaviour: %s\n", l.Shuffled, l.Behaviour.pack())
	return file.String()
}
