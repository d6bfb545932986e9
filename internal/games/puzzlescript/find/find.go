// Package find looks for wins, and guesses how far a position is from one. No verdict rests on it.
package find

import (
	"context"

	"playproof/internal/games/puzzlescript/prove"
	"playproof/internal/games/puzzlescript/prove/sliced"
)

// Finders implements prove.Finders.
type Finders struct{}

// NewRater implements prove.Finders.
func (Finders) NewRater(program *sliced.Program) prove.Rater { return New(program) }

// NewFinder implements prove.Finders.
func (Finders) NewFinder(ctx context.Context, program *sliced.Program) (finder prove.Finder, sure bool) {
	if model := learnPushing(program); model != nil {
		return model.finder(ctx), model.isExact()
	}
	return newEventSearch(ctx, program), false
}
