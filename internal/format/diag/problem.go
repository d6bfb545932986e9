// Package diag describes faults in users' files: where they are, what is
// wrong, and what was probably meant.
package diag

import (
	"fmt"
	"slices"
	"strings"
)

// Severity says whether a problem fails the file or only deserves a look.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Span is a stretch of one line. Line and Column count from 1, in characters.
// The zero Span means the file as a whole.
type Span struct {
	Line   int `json:"line,omitempty"`
	Column int `json:"column,omitempty"`
	Length int `json:"length,omitempty"`
}

// Through stretches the span to the end of a later one, if that is on its line.
func (s Span) Through(last Span) Span {
	if last.Line == s.Line {
		s.Length = max(s.Length, last.Column+last.Length-s.Column)
	}
	return s
}

// Problem is one fault, with all that is needed to show it.
type Problem struct {
	Severity Severity `json:"severity"`
	File     string   `json:"file,omitempty"`
	Span
	Message string `json:"message"`
	// Hint says how to mend the fault.
	Hint string `json:"hint,omitempty"`
	// Excerpt is the source line that Span is in.
	Excerpt string `json:"excerpt,omitempty"`
	// Witness is solution text that shows the fault when it is played.
	Witness *string `json:"witness,omitempty"`
	// OutOfMemory marks an error that is no fault of the file: it was not loaded for want of memory.
	OutOfMemory bool `json:"-"`
}

// FileError is a fault of a file as a whole.
func FileError(file, format string, args ...any) Problem {
	return Problem{Severity: Error, File: file, Message: fmt.Sprintf(format, args...)}
}

// ShownBy returns the problem with the moves that show it. No moves at all can
// be a witness too: a level that wins by itself.
func (p Problem) ShownBy(solution string) Problem {
	p.Witness = &solution
	return p
}

// Sentence is the message and its hint, for places that show no excerpt.
func (p Problem) Sentence() string {
	if p.Hint == "" {
		return p.Message
	}
	return p.Message + "; " + p.Hint
}

// WithWitness is the Sentence and any play that shows the fault, for places that have only text.
func (p Problem) WithWitness() string {
	if p.Witness == nil || strings.TrimSpace(*p.Witness) == "" {
		return p.Sentence()
	}
	return p.Sentence() + ": " + strings.ReplaceAll(strings.TrimSpace(*p.Witness), "\n", "; ")
}

// HasErrors reports whether any problem is worse than a warning.
func HasErrors(problems []Problem) bool {
	return slices.ContainsFunc(problems, func(p Problem) bool { return p.Severity == Error })
}

// InFile names the file of problems that were found in bare text.
func InFile(name string, problems []Problem) []Problem {
	for i := range problems {
		problems[i].File = name
	}
	return problems
}
