package prove

import (
	"context"
	"errors"
	"math"

	"playproof/internal/game"
	"playproof/internal/search"
	"playproof/internal/walrus/world"
)

// model is the game from some position on, as the search sees it. Goroutines
// share it, and it changes only between searches.
type model struct {
	*packing
	level     *world.Level
	from      *world.Position
	wanted    matcher
	distances *distances
	// pushTimes is nil until a search has a limit.
	pushTimes *pushTimes
}

// firstRoom is how many more values the stack has room for at first.
const firstRoom = 8

func newModel(from *world.Position, y *reachability, stop func() bool) *model {
	m := &model{level: from.Level, from: from, wanted: newMatcher(from.Level.WinDisplay)}
	m.packing = newPacking(y, newDomain(from), len(from.Walrus.Stack)+firstRoom)
	mostAbstract := min(mostTransitions, mostSteps/len(y.fixed)) / len(m.domain.chars)
	m.distances = newDistances(y, newAbstraction(m.domain, mostAbstract), m.slots, stop)
	return m
}

// bytes is roughly the memory of the model's tables.
func (m *model) bytes() int64 {
	size := int64(len(m.distances.turns)*2 + cap(m.distances.transitions)*8 + len(m.reachability.fixed)*(48+10*len(m.slots)))
	if m.pushTimes != nil {
		size += int64(len(m.pushTimes.entries))
	}
	return size
}

// round is one search of a model.
type round struct {
	*model
	// limit is the most turns that a win may take. With noLimit, no lookahead is run.
	limit int
	// overflow ends the search: a stack has outgrown its room in the packing.
	overflow func()
}

// cuts counts what a round ruled out: as too late for its limit, or for good.
type cuts struct{ late, lost int64 }

const noLimit = math.MaxInt32

// deadEnd is the event of a move after which no win is left.
const deadEnd = 0

var errOverflow = errors.New("the stack outgrew the packing")

// strategy is search.Shortest or search.Explore.
type strategy func(context.Context, search.Space, game.Budget) search.Result

// search runs one round, again with more room for the stack if that runs out.
func (m *model) search(ctx context.Context, run strategy, limit int, budget game.Budget) (result search.Result, total cuts) {
	attempt, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	r := &round{m, limit, func() { cancel(errOverflow) }}
	var expanders []*expander
	result = run(attempt, search.Space{Start: m.pack(m.from), Events: 1, NewExpander: func() search.Expander {
		expanders = append(expanders, r.newExpander())
		return expanders[len(expanders)-1].expand
	}}, budget)
	if errors.Is(context.Cause(attempt), errOverflow) {
		m.packing = newPacking(m.reachability, m.domain, 2*len(m.stackFields))
		return m.search(ctx, run, limit, budget)
	}
	for _, e := range expanders {
		total.late, total.lost = total.late+e.cuts.late, total.lost+e.cuts.lost
	}
	return result, total
}
