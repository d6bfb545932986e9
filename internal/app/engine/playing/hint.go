package playing

import (
	"context"
	"time"

	"playproof/internal/games/game"
)

// Budget is for any proof in a browser, which gives a page far less memory than the command line has.
var Budget = game.Budget{Memory: 512 << 20, Jobs: 1}

// Question is something for the prover. It carries its level whole, so that a
// worker holds nothing and can be ended at any moment.
type Question struct {
	Bundle  Bundle  `json:"bundle"`
	Seconds float64 `json:"seconds"`
}

// Timeout is the time that the question may take, or 0 for no limit.
func (q Question) Timeout() time.Duration { return time.Duration(q.Seconds * float64(time.Second)) }

// HintQuestion asks for a hint from the player's position.
type HintQuestion struct {
	Question
	Solution string `json:"solution"`
	Plan     string `json:"plan"`
}

func (e *Engine) hint(question HintQuestion) (game.Hint, error) {
	level, problems := e.Resolve(question.Bundle).Load()
	if level == nil {
		return game.Hint{}, game.Refusal(problems)
	}
	ctx := context.Background()
	if question.Timeout() != 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, question.Timeout())
		defer cancel()
	}
	return level.Hint(ctx, game.HintRequest{Budget: Budget, Solution: question.Solution, Plan: question.Plan}), nil
}
