package game

import (
	"context"
	"errors"
	"time"
)

// Budget is what a proof may spend. Time is its context's deadline.
type Budget struct {
	// Memory is the most bytes that the prover's tables may take at once.
	Memory int64
	// Jobs is the most goroutines that may work at once, at least 1.
	Jobs int
	// States, unless 0, is the most states to visit. Unlike time it runs out at
	// the same point on every machine, so generators and hints go by it.
	States int64
	// Progress, unless nil, is told now and then how many states have been
	// visited. Any goroutine may call it.
	Progress func(states int64)
}

// After is what is left for one more search, once the given states have been visited.
func (b Budget) After(states int64) Budget {
	if b.States > 0 {
		b.States = max(b.States-states, 1)
	}
	if progress := b.Progress; progress != nil {
		b.Progress = func(more int64) { progress(states + more) }
	}
	return b
}

// AtMost is the budget, held to the given states as well.
func (b Budget) AtMost(states int64) Budget {
	if b.States == 0 || states < b.States {
		b.States = max(states, 1)
	}
	return b
}

// DefaultMemory is the memory budget of a proof that was given none.
const DefaultMemory = 2 << 30

// Stop is why a proof ended early. The empty Stop means that it did not.
type Stop string

// The ways that a budget runs out.
const (
	OutOfTime   Stop = "timeout"
	OutOfMemory Stop = "memory"
	OutOfStates Stop = "states"
	Interrupted Stop = "interrupted"
)

// Spent reports progress, and says whether a prover that has visited the given
// states and holds the given bytes must stop. Call it every few milliseconds.
func (b Budget) Spent(ctx context.Context, states, bytes int64) Stop {
	if b.Progress != nil {
		b.Progress(states)
	}
	// WebAssembly runs no timer while a goroutine is busy, so read the clock.
	deadline, limited := ctx.Deadline()
	switch {
	case errors.Is(ctx.Err(), context.Canceled):
		return Interrupted
	case b.States > 0 && states > b.States:
		return OutOfStates
	case bytes > b.Memory:
		return OutOfMemory
	case limited && !time.Now().Before(deadline):
		return OutOfTime
	}
	return ""
}
