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
	// is then the win that does without it. A Play alone is a win of the whole level.
	Without *int   `json:"without,omitempty"`
	Play    string `json:"play,omitempty"`
}

// Sections words the explanation of a winnable level. None of them is empty.
func (e Explanation) Sections() []Section {
	if e.Verdict != game.Winnable {
		return nil
	}
	return slices.DeleteFunc(slices.Concat([]Section{{"Mechanics", e.mechanicRemarks()}}, e.partSections(), []Section{
		{"Shortest solutions", remarks(shortestSolutions(e))},
		{"How forgiving it is", remarks(forgiveness(e))},
	}), func(section Section) bool { return len(section.Remarks) == 0 })
}

func (e Explanation) mechanicRemarks() (all []Remark) {
	for _, mechanic := range e.Mechanics {
		remark := Remark{Text: mechanic.Name + " is " + string(mechanic.Role)}
		switch mechanic.Role {
		case insight.Shortens:
			remark.Text = mechanic.Name + " only shortens the win"
		case insight.Unsettled:
			remark.Text = mechanic.Name + " is not settled within the budget"
		}
		if mechanic.Solution != nil && mechanic.Role != insight.Unused {
			remark.Text += " (" + diag.Count(*mechanic.Cost, e.Level.Game.About().Unit) + " without it)"
		}
		if mechanic.Solution != nil {
			remark.Play = *mechanic.Solution
		}
		all = append(all, remark)
	}
	return all
}

func remarks(lines []string) (all []Remark) {
	for _, line := range lines {
		all = append(all, Remark{Text: line})
	}
	return all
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
