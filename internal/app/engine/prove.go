package engine

import (
	"context"
	"encoding/json"

	"playproof/internal/app/engine/playing"
	"playproof/internal/author/check"
	"playproof/internal/content/catalog"
)

// Question is something for the prover.
type Question = playing.Question

func (e *Engine) options(q Question) check.Options {
	return check.Options{Games: e.games, Budget: playing.Budget, Timeout: q.Timeout()}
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
