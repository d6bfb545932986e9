package cli

import (
	"playproof/internal/author/check"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// checkLine is one line of "check --json". It is public, unlike game.Report:
// fields may be added, and never renamed or removed.
type checkLine struct {
	File       string         `json:"file"`
	Line       int            `json:"line,omitempty"`
	Title      string         `json:"title,omitempty"`
	Game       string         `json:"game,omitempty"`
	Verdict    game.Verdict   `json:"verdict"`
	Cost       *int           `json:"cost,omitempty"`
	Optimal    *bool          `json:"optimal,omitempty"`
	Verified   *bool          `json:"verified,omitempty"`
	LowerBound int            `json:"lowerBound,omitempty"`
	Solution   *string        `json:"solution,omitempty"`
	States     int64          `json:"states,omitempty"`
	DeadEnds   *game.DeadEnds `json:"deadEnds,omitempty"`
	Facts      map[string]any `json:"facts,omitempty"`
	Unsettled  []string       `json:"unsettled,omitempty"`
	WhyNot     string         `json:"whyNot,omitempty"`
	Details    any            `json:"details,omitempty"`
	Problems   []problemLine  `json:"problems,omitempty"`
}

type problemLine struct {
	Severity diag.Severity `json:"severity"`
	// File is left out when it is the level's own.
	File     string  `json:"file,omitempty"`
	Line     int     `json:"line,omitempty"`
	Column   int     `json:"column,omitempty"`
	Message  string  `json:"message"`
	Solution *string `json:"solution,omitempty"`
}

func resultJSON(result check.Result) checkLine {
	line := checkLine{
		File: result.Level.Label(), Line: result.Line, Title: result.Title, Verdict: result.Verdict, States: result.States, DeadEnds: result.DeadEnds,
		Facts: result.Facts, Unsettled: result.Unsettled, Details: result.Details, WhyNot: result.WhyNot, Verified: result.Verified,
	}
	if result.Level.Game != nil {
		line.Game = result.Level.Game.About().Name
	}
	if result.Verdict == game.Winnable {
		line.Cost, line.Optimal, line.Solution = &result.Cost, &result.Optimal, &result.Solution
	}
	if !result.Optimal {
		line.LowerBound = result.LowerBound
	}
	for _, problem := range result.AllProblems() {
		if problem.File == result.Level.Name {
			problem.File = ""
		}
		line.Problems = append(line.Problems, problemLine{problem.Severity, problem.File, problem.Line, problem.Column, problem.Sentence(), problem.Witness})
	}
	if shortfall := result.Shortfall(); shortfall != "" {
		line.Problems = append(line.Problems, problemLine{Severity: diag.Warning, Message: shortfall})
	}
	return line
}
