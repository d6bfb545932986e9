package proof

import (
	"context"
	"sync/atomic"

	"playproof/internal/games/game"
)

// Meter counts work against a budget. Meters form a tree: each method has a Share of
// the meter above it, and what it spends counts there too. Any goroutine may use one.
type Meter struct {
	ctx    context.Context
	parent *Meter
	// budget is whole at the root. Below, it has only the States of the share.
	budget game.Budget
	states atomic.Int64
	// held is the bytes that this meter and its shares hold between their turns.
	held atomic.Int64
	stop atomic.Pointer[game.Stop]
}

// NewMeter is the root of a tree. Time is the context's deadline.
func NewMeter(ctx context.Context, budget game.Budget) *Meter {
	return &Meter{ctx: ctx, budget: budget}
}

// Unlimited is the size of a share that only the meters above it limit.
const Unlimited = 0

// Share is a meter for one method, which may spend at most the given states.
func (m *Meter) Share(states int64) *Meter {
	return &Meter{ctx: m.ctx, parent: m, budget: game.Budget{States: states}}
}

// Context ends with the proof's time.
func (m *Meter) Context() context.Context { return m.ctx }

// States is how many this meter and its shares have spent.
func (m *Meter) States() int64 { return m.states.Load() }

// Spend counts states, and says whether the work must stop. It reads the clock, so call
// it every millisecond or so, and not for each state.
func (m *Meter) Spend(states int64) game.Stop {
	total := m.states.Add(states)
	if m.parent == nil {
		m.halt(m.budget.Spent(m.ctx, total, 0))
	} else if m.parent.Spend(states) == "" && m.budget.States != Unlimited && total > m.budget.States {
		m.halt(game.OutOfStates)
	}
	return m.Stopped()
}

// Allows reports whether work may go on with tables of the given size. If they are too
// large, that stops this meter, and not those above it.
func (m *Meter) Allows(bytes int64) bool {
	if m.Spend(0) == "" && bytes > m.Memory() {
		m.halt(game.OutOfMemory)
	}
	return m.Stopped() == ""
}

func (m *Meter) halt(stop game.Stop) {
	if stop != "" {
		m.stop.CompareAndSwap(nil, &stop)
	}
}

// Stopped is why the work must stop, as last seen, or "". It is quick.
func (m *Meter) Stopped() game.Stop {
	for ; m != nil; m = m.parent {
		if stop := m.stop.Load(); stop != nil {
			return *stop
		}
	}
	return ""
}

// Hold says how many bytes a method keeps while others have their turns.
func (m *Meter) Hold(bytes int64) {
	more := bytes - m.held.Swap(bytes)
	for above := m.parent; above != nil; above = above.parent {
		above.held.Add(more)
	}
}

// Memory is the bytes that this meter's method may have: all that the others do not hold.
func (m *Meter) Memory() int64 {
	root := m
	for root.parent != nil {
		root = root.parent
	}
	return root.budget.Memory - root.held.Load() + m.held.Load()
}

// Left is the budget of a search that starts now. Spend what it reports.
func (m *Meter) Left() game.Budget {
	if m.parent == nil {
		return m.budget.After(m.States())
	}
	left := m.parent.Left()
	left.Memory = m.Memory()
	if m.budget.States == Unlimited {
		return left
	}
	return left.AtMost(m.budget.States - m.States())
}

// LeftAfter is Left for a search that is taken up again, and has counted some states,
// all of them spent here.
func (m *Meter) LeftAfter(counted int64) game.Budget { return m.Left().After(-counted) }
