package check

import (
	"fmt"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// Summary words what follows the verdict: "par 4 symbols, no dead ends".
func (r Result) Summary() string {
	var parts []string
	switch {
	case r.Verdict == game.Winnable && r.Optimal:
		parts = append(parts, "par "+diag.Count(r.Cost, r.Level.Game.About().Unit))
	case r.Verdict == game.Winnable:
		parts = append(parts, "best known "+diag.Count(r.Cost, r.Level.Game.About().Unit))
		if r.LowerBound > 0 {
			parts = append(parts, "par is at least "+diag.Number(r.LowerBound))
		}
	case r.Verdict == game.Unwinnable:
		parts = append(parts, "every possibility is ruled out")
	}
	if r.DeadEnds != nil && r.DeadEnds.Verdict == game.NoDeadEnds {
		parts = append(parts, "no dead ends")
	} else if r.DeadEnds != nil && r.DeadEnds.Verdict == game.DeadEndFound {
		parts = append(parts, "has dead ends")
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
