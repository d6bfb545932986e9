package prove

import (
	"context"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/prove/search"
)

// Finders makes all that only guesses. No verdict rests on any of it: a Rater orders a
// search, and a Finder's wins are played before they are believed.
type Finders interface {
	NewRater(program *sliced.Program) Rater
	// NewFinder gives a search that suits a level, or nil. If that is sure of its model of
	// the level, the guided search waits until it has ended.
	NewFinder(ctx context.Context, program *sliced.Program) (finder Finder, sure bool)
	// NewDrawingFinder gives a search that draws from the level's own generator.
	NewDrawingFinder(ctx context.Context, program *sliced.Program) Finder
}

// Rater guesses how near a position is to a win.
type Rater interface {
	Rate(state []uint64, rating *search.Rating)
	// Unmet lists the cells that fail each win condition in the position last rated, or
	// nil if it holds. A "some" condition fails in no one cell, and has an empty list.
	Unmet() [][]int
}

// Finder goes on with its search for a win. As for search.Search.ContinueFor, the budget's
// states and the work count from its beginning. Best is the length of the best win that is known, or 0.
type Finder func(budget game.Budget, work int64, best int) Finding

// Finding is what a Finder has to tell after its turn.
type Finding struct {
	Win search.Path
	// States counts all that it has visited.
	States int64
	// Stalled is the work since it last got further than before, if it can tell.
	Stalled int64
	// More says that it has more to try.
	More bool
}
