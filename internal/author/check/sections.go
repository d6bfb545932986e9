package check

import (
	"fmt"
	"slices"

	"playproof/internal/author/insight"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// Section is a part of an explanation in words, for the terminal and the page alike.
type Section struct {
	Heading string   `json:"heading"`
	Remarks []Remark `json:"remarks"`
}

// Remark is one line of a section.
type Remark struct {
	Text string `json:"text"`
	// Without is set of an unneeded part, to its index among the level's parts. Play
	// is then the win that does without it.
	Without *int   `json:"without,omitempty"`
	Play    string `json:"play,omitempty"`
}

// Sections words the explanation of a winnable level. None of them is empty.
func (e Explanation) Sections() []Section {
	if e.Verdict != game.Winnable {
		return nil
	}
	var needed, unneeded, open []Remark
	for i, part := range e.Parts {
		switch name := nameOfPart(part); {
		case part.Needed == nil:
			open = append(open, Remark{Text: name})
		case *part.Needed:
			needed = append(needed, Remark{Text: name + ": " + whyNeeded(part, e.Level.Game.About().Unit)})
		default:
			unneeded = append(unneeded, Remark{Text: name, Without: &i, Play: *part.Solution})
		}
	}
	return slices.DeleteFunc([]Section{
		{"Needed", needed},
		{"Unneeded, since par is the same without each", unneeded},
		{"Not settled within the budget", open},
		{"Shortest solutions", remarks(shortestSolutions(e))},
		{"How forgiving it is", remarks(forgiveness(e))},
	}, func(section Section) bool { return len(section.Remarks) == 0 })
}

func remarks(lines []string) (all []Remark) {
	for _, line := range lines {
		all = append(all, Remark{Text: line})
	}
	return all
}

func nameOfPart(part insight.Part) string {
	if part.Line > 0 {
		return fmt.Sprintf("%s (line %d)", part.Name, part.Line)
	}
	return part.Name
}

func whyNeeded(part insight.Part, unit string) string {
	switch {
	case part.Verdict == game.Unwinnable:
		return "no win does without it"
	case part.Par != nil:
		return "without it, par is " + diag.Count(*part.Par, unit)
	}
	return "without it, par differs"
}

func shortestSolutions(found Explanation) (lines []string) {
	switch count, counted := countOf(found.Facts[game.ShortestSolutions]); {
	case count >= game.MostCounted:
		lines = append(lines, "there are too many to count")
	case count == 1:
		lines = append(lines, "there is only one")
	case counted:
		lines = append(lines, "there are "+diag.Number(count))
	}
	for _, step := range found.Steps {
		if len(step.AsGood) > 0 {
			lines = append(lines, fmt.Sprintf("at step %d, %s is as good as %q", step.Number, quoted(step.AsGood), step.Move))
		}
	}
	return lines
}

func forgiveness(found Explanation) (lines []string) {
	positions, _ := countOf(found.Facts[game.Positions])
	if lost, counted := countOf(found.Facts[game.LostPositions]); counted && lost == 0 {
		lines = append(lines, "a player can never get stuck: a win is left wherever they go")
	} else if counted && positions > 0 {
		lines = append(lines, fmt.Sprintf("no win is left in %s of %s (%.0f%%)", diag.Number(lost), diag.Count(positions, "position"), 100*float64(lost)/float64(positions)))
	}
	fatal, unknown := 0, 0
	for _, step := range found.Steps {
		fatal, unknown = fatal+len(step.Fatal), unknown+len(step.Unknown)
		if len(step.Fatal) > 0 {
			lines = append(lines, fmt.Sprintf("at step %d, %s in place of %q leaves no win", step.Number, quoted(step.Fatal), step.Move))
		}
	}
	if unknown > 0 {
		lines = append(lines, diag.Count(unknown, "slip")+" could not be settled in time")
	} else if fatal == 0 && found.Level.Game.About().Pace == game.TurnBased {
		lines = append(lines, "no one slip along the best solution is fatal")
	}
	return lines
}

// countOf reads a fact that counts.
func countOf(fact any) (count int64, counted bool) {
	switch number := fact.(type) {
	case int:
		return int64(number), true
	case float64:
		return int64(min(number, game.MostCounted)), true
	}
	return 0, false
}

func quoted(moves []string) string {
	words := make([]string, len(moves))
	for i, move := range moves {
		words[i] = fmt.Sprintf("%q", move)
	}
	return diag.List(words, "or")
}
