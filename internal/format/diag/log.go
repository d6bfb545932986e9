package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// MaxProblems bounds a log, so that a file of rubbish gives a page of messages
// and not a million.
const MaxProblems = 200

// Log collects all the problems of one source, so that they come in one run.
type Log struct {
	*Source
	problems []Problem
	leftOut  int
	failed   bool
}

// NewLog starts an empty log.
func NewLog(source *Source) *Log { return &Log{Source: source} }

// Errorf records a fault that makes the file unusable.
func (l *Log) Errorf(at Span, format string, args ...any) {
	l.Add(l.Problem(Error, at, format, args...))
}

// Warnf records a flaw that the file survives.
func (l *Log) Warnf(at Span, format string, args ...any) {
	l.Add(l.Problem(Warning, at, format, args...))
}

// Add records problems as they are; they may be of another file.
func (l *Log) Add(problems ...Problem) {
	for _, problem := range problems {
		l.failed = l.failed || problem.Severity == Error
		if l.Full() {
			l.leftOut++
		} else {
			l.problems = append(l.problems, problem)
		}
	}
}

// Hintf says how to mend the problem recorded last.
func (l *Log) Hintf(format string, args ...any) {
	if l.leftOut == 0 && len(l.problems) > 0 {
		l.problems[len(l.problems)-1].Hint = fmt.Sprintf(format, args...)
	}
}

// Suggest hints at the choice nearest to word or, if none is near and they are
// few, at all of them.
func (l *Log) Suggest(word string, choices []string) {
	const fewChoices = 12
	if l.leftOut > 0 {
		return
	}
	if nearest := Nearest(word, choices); nearest != "" {
		l.Hintf("did you mean %q?", nearest)
	} else if len(choices) > 0 && len(choices) <= fewChoices {
		l.Hintf("use %s", List(choices, "or"))
	}
}

// Unknown records that word is not one of the choices for a kind of thing.
func (l *Log) Unknown(word Word, kind string, choices []string) {
	l.Errorf(word.Span, "unknown %s %q", kind, word.Text)
	l.Suggest(word.Text, choices)
}

// Choose returns the index of word among the choices, ignoring case. If it is
// none of them, that is recorded and the result is 0, false.
func (l *Log) Choose(word Word, kind string, choices []string) (int, bool) {
	for i, choice := range choices {
		if strings.EqualFold(word.Text, choice) {
			return i, true
		}
	}
	l.Unknown(word, kind, choices)
	return 0, false
}

// Failed reports whether an error has been recorded.
func (l *Log) Failed() bool { return l.failed }

// Full reports whether further problems are only counted.
func (l *Log) Full() bool { return len(l.problems) >= MaxProblems }

// Problems returns what was recorded, in the order of the file.
func (l *Log) Problems() []Problem {
	problems := slices.Clone(l.problems)
	slices.SortStableFunc(problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column)
	})
	if l.leftOut > 0 {
		severity := Warning
		if l.failed {
			severity = Error
		}
		problems = append(problems, l.Problem(severity, Span{}, "%d more problems are not shown: the limit is %d", l.leftOut, MaxProblems))
	}
	return problems
}
