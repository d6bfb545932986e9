package check

import (
	"fmt"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
	"playproof/internal/games/game"
)

// Summary words what follows the verdict: "par 4 symbols, no dead ends".
func (r Result) Summary() string {
	var parts []string
	switch {
	case r.Verdict == game.Winnable && r.Optimal:
		parts = append(parts, phrase.Say("par {cost}", "cost", phrase.Cost(r.Cost, r.Level.Game.About().Unit)))
	case r.Verdict == game.Winnable:
		parts = append(parts, phrase.Say("best known {cost}", "cost", phrase.Cost(r.Cost, r.Level.Game.About().Unit)))
		if r.LowerBound > 0 {
			parts = append(parts, phrase.Say("par is at least {cost}", "cost", r.LowerBound))
		}
	case r.Verdict == game.Unwinnable:
		parts = append(parts, phrase.Say("every possibility is ruled out"))
	case r.Verdict == game.Ending:
		parts = append(parts, phrase.Say("not meant to be won"))
	}
	if r.DeadEnds != nil && r.DeadEnds.Verdict == game.NoDeadEnds {
		parts = append(parts, phrase.Say("no dead ends"))
	} else if r.DeadEnds != nil && r.DeadEnds.Verdict == game.DeadEndFound {
		parts = append(parts, phrase.Say("has dead ends"))
	}
	return strings.Join(parts, ", ")
}

// Shortfall says what the budget left unknown, how far the proof got and which
// flag to raise. It is "" if nothing is unknown.
func (r Result) Shortfall() string { return r.ShortfallWith(Advice(r.Stop)) }

// ShortfallWith is Shortfall with other advice, for a reader who has no flags to raise.
func (r Result) ShortfallWith(advice string) string {
	if r.Verdict != game.Unknown && len(r.Unsettled) == 0 {
		return ""
	}
	text := "the verdict is not settled"
	if r.Verdict != game.Unknown {
		text = diag.List(r.Unsettled, "and") + " could not be settled"
	}
	text += fmt.Sprintf(" after %s", diag.Count(r.States, "state"))
	if r.Reached != "" {
		text += " (" + r.Reached + ")"
	}
	return text + advice
}

// Advice ends a sentence with why the budget ran out, and which flag to raise.
func Advice(stop game.Stop) string {
	switch stop {
	case game.OutOfTime:
		return ": time ran out, so raise --timeout"
	case game.OutOfStates:
		return ": that is past the prover's own limit, which no flag raises"
	case game.OutOfMemory:
		return ": memory ran out, so raise --memory"
	case game.Interrupted:
		return ": the proof was interrupted"
	}
	return ""
}

// Label is what messages call the level: "game.txt#3 (Two Shores)".
func (r Result) Label() string { return r.Level.Label() + r.Aside() }

// Aside is the title in brackets that follows the level's name, or "".
func (r Result) Aside() string {
	if r.Title == "" {
		return ""
	}
	return " (" + r.Title + ")"
}

// VerdictProblems words a verdict that fails, or what is left unknown, as a problem on the level's
// first line. It is for tools that show only problems. The advice is as for ShortfallWith.
func (r Result) VerdictProblems(advice string) []diag.Problem {
	problem := diag.Problem{Severity: diag.Warning, File: r.Level.Name, Span: diag.Span{Line: r.Line}, Message: r.Level.Base() + r.Level.Suffix() + r.Aside()}
	switch shortfall := r.ShortfallWith(advice); {
	case r.Verdict == game.Unwinnable:
		problem.Severity, problem.Message, problem.Hint = diag.Error, problem.Message+" is unwinnable", r.WhyNot
	case shortfall != "":
		problem.Message += ": " + shortfall
	default:
		return nil
	}
	return []diag.Problem{problem}
}

// Placed puts a problem that has no place of its own on the level's first line.
func (r Result) Placed(problem diag.Problem) diag.Problem {
	if problem.File == "" {
		problem.File = r.Level.Name
	}
	if problem.File == r.Level.Name && problem.Line == 0 {
		problem.Line = r.Line
	}
	return problem
}
