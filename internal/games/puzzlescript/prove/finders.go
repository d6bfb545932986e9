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

// FullShare is the weight of the guided search among the guessers, and of any finder that names no other.
const FullShare = 8

// Finding is what a Finder has to tell after its turn.
type Finding struct {
	Win search.Path
	// States counts all that it has visited.
	States int64
	// Stalled is as in a search.Result, if it can tell.
	Stalled bool
	// Share is its weight among the guessers from now on, if it can tell that it is worth less than a FullShare.
	Share int64
	// More says that it has more to try.
	More bool
}
