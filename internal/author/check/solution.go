package check

import (
	"context"
	"fmt"

	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/prove/hints"
)

// SolutionEnding follows a level's name in that of its author's own solution.
const SolutionEnding = ".solution"

// MaxSolutionBytes bounds a file of moves.
const MaxSolutionBytes = 16 << 20

// SolutionFile is the place of the author's own solution, whether or not it is there.
func SolutionFile(level lookup.Ref) game.File {
	if _, holdsMany := level.Game.(game.Collection); holdsMany {
		level.Number = max(level.Number, 1)
	}
	return level.Beside(level.Base() + level.Suffix() + SolutionEnding)
}

// ReadSolution reads the author's own solution of a level. It is nil if there is none.
func ReadSolution(level lookup.Ref) (*diag.Source, []diag.Problem) {
	file := SolutionFile(level)
	if !file.Exists() {
		return nil, nil
	}
	return file.Source(MaxSolutionBytes)
}

// ownSolution reads the author's own solution of a loaded level: the one that stands with
// it in its file, or else the one beside that file.
func ownSolution(ref lookup.Ref, level game.Level) (*diag.Source, []diag.Problem) {
	said := game.IntentOf(level)
	if said.Solution == nil {
		return ReadSolution(ref)
	}
	var problems []diag.Problem
	if file := SolutionFile(ref); file.Exists() {
		problems = append(problems, said.Source.Problem(diag.Warning, said.Solution.Span, "this takes the place of %s, which can be removed", file.Base()))
	}
	return diag.NewSource(ref.Name, said.Solution.Text), problems
}

// KnownWin is the author's own solution of a loaded level, for game.Request.
func KnownWin(ref lookup.Ref, level game.Level) *string {
	solution, _ := ownSolution(ref, level)
	return Subject{solution: solution}.Known()
}

// Known is the author's own solution, for game.Request.
func (s Subject) Known() *string {
	if s.solution == nil {
		return nil
	}
	return &s.solution.Text
}

// JudgeSolution says where the author's own solution goes wrong, if it does.
func (s Subject) JudgeSolution(ctx context.Context, budget game.Budget) []diag.Problem {
	if s.solution == nil || s.Level.Info().Ending {
		return nil
	}
	problems := s.faultsOfSolution(ctx, budget)
	if said := game.IntentOf(s.Level); said.Solution != nil {
		for i, problem := range problems {
			at := said.Solution.Span
			if problem.Column > 0 && problem.Column <= at.Length {
				at.Column, at.Length = at.Column+problem.Column-1, 1
			}
			problems[i] = said.Source.Problem(problem.Severity, at, "%s", problem.Message)
			problems[i].Hint = problem.Hint
		}
	}
	return problems
}

func (s Subject) faultsOfSolution(ctx context.Context, budget game.Budget) []diag.Problem {
	outcome, problems := s.Level.Replay(s.solution.Text)
	if diag.HasErrors(problems) {
		return diag.InFile(s.solution.Name, problems)
	} else if outcome.Status == game.Won {
		return nil
	}
	how := "it ends after " + diag.Count(outcome.Steps, "step") + " with the game still running"
	if outcome.Status == game.Lost {
		how = fmt.Sprintf("it is lost at step %s (%s)", diag.Number(outcome.Steps), outcome.Reason)
	}
	problem := diag.FileError(s.solution.Name, "the author's solution does not win: %s", how)
	problem.Hint = s.fatalMove(ctx, budget)
	return []diag.Problem{problem}
}

// fatalMove names the move after which no win is left, if a short search finds it.
func (s Subject) fatalMove(ctx context.Context, budget game.Budget) string {
	notation, sequential := s.Level.(game.Sequential)
	if !sequential {
		return ""
	}
	const shortSearch = 2_000_000
	budget.Progress = nil
	hint := hints.NextMove(ctx, notation, game.HintRequest{Budget: budget.AtMost(shortSearch), Solution: s.solution.Text})
	if hint.Kind != game.HintRewind {
		return ""
	}
	alive := len(notation.Split(hint.Rewind))
	return fmt.Sprintf("it goes wrong at %s %d, %q", s.Ref.Game.About().Unit, alive+1, notation.Split(s.solution.Text)[alive])
}
