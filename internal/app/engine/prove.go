package engine

import (
	"context"
	"encoding/json"
	"time"

	"playproof/internal/author/check"
	"playproof/internal/content/catalog"
	"playproof/internal/games/game"
)

// A browser gives a page far less memory than the command line has.
var browserBudget = game.Budget{Memory: 512 << 20, Jobs: 1}

// Question is something for the prover. It carries its level whole, so that a
// worker holds nothing and can be ended at any moment.
type Question struct {
	Bundle  Bundle  `json:"bundle"`
	Seconds float64 `json:"seconds"`
}

func (e *Engine) options(q Question) check.Options {
	return check.Options{Games: e.games, Budget: browserBudget, Timeout: time.Duration(q.Seconds * float64(time.Second))}
}

func (e *Engine) check(question Question) (catalog.Finding, error) {
	options := e.options(question)
	if e.Interim != nil {
		options.Found = func(win check.Result) {
			finding := catalog.FindingOf(win)
			finding.Interim = true
			if encoded, err := json.Marshal(finding); err == nil {
				e.Interim(string(encoded))
			}
		}
	}
	return *catalog.FindingOf(check.Level(context.Background(), e.resolve(question.Bundle), options)), nil
}

// HintQuestion asks for a hint from the player's position.
type HintQuestion struct {
	Question
	Solution string `json:"solution"`
	Plan     string `json:"plan"`
}

func (e *Engine) hint(question HintQuestion) (game.Hint, error) {
	level, problems := e.resolve(question.Bundle).Load()
	if level == nil {
		return game.Hint{}, game.Refusal(problems)
	}
	ctx, cancel := e.options(question.Question).Limit(context.Background())
	defer cancel()
	return level.Hint(ctx, game.HintRequest{Budget: browserBudget, Solution: question.Solution, Plan: question.Plan}), nil
}
