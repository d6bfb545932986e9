package prove

import (
	"context"
	"errors"
	"math"

	"playproof/internal/games/game"
	"playproof/internal/prove/search"
)

// round is one search of a model.
type round struct {
	*Model
	// limit is the most turns that a win may take. With noLimit, only the distance
	// table rules states out.
	limit int
	ctx   context.Context
	// cancel ends the search when a stack has outgrown its room in the packing.
	cancel    context.CancelCauseFunc
	expanders []*expander
	search    *search.Search
	states    int64
}

// cuts counts what a round ruled out: as too late for its limit, or for good.
type cuts struct{ late, lost int64 }

const (
	// NoLimit is that of a round in which a win may take any number of turns.
	NoLimit = math.MaxInt32
	// census is the limit of a round that rules out nothing, and notes each gap.
	census = -1
)

// The events.
const (
	// deadEnd is a move after which no win is left.
	deadEnd = 0
	// firstGap and those after it are moves that leave the walrus with each gap, up to mostGap.
	firstGap, mostGap = 1, 63
)

var errOverflow = errors.New("the stack outgrew the packing")

func (m *Model) newRound(ctx context.Context, limit int) *round {
	r := &round{Model: m, limit: limit}
	r.ctx, r.cancel = context.WithCancelCause(ctx)
	r.search = search.BreadthFirst(r.ctx, r.space())
	return r
}

func (r *round) space() search.Space {
	return search.Space{Start: r.Pack(r.From), Events: firstGap + mostGap + 1, NewExpander: func() search.Expander {
		r.expanders = append(r.expanders, r.newExpander())
		return r.expanders[len(r.expanders)-1].expand
	}}
}

func (r *round) advance(budget game.Budget) search.Result {
	result := r.search.Continue(budget)
	r.states = result.States
	return result
}

func (r *round) overflowed() bool { return errors.Is(context.Cause(r.ctx), errOverflow) }

func (r *round) cuts() (total cuts) {
	for _, e := range r.expanders {
		total.late, total.lost = total.late+e.cuts.late, total.lost+e.cuts.lost
	}
	return total
}
