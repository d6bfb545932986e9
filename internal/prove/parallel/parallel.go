// Package parallel shares out questions that do not depend on each other.
package parallel

import (
	"cmp"
	"sync"
	"sync/atomic"

	"playproof/internal/games/game"
)

// Each does tasks 0 to count-1 on the given number of goroutines, one of them the caller's.
func Each(jobs, count int, do func(task int)) {
	var next atomic.Int64
	work := func() {
		for task := int(next.Add(1)) - 1; task < count; task = int(next.Add(1)) - 1 {
			do(task)
		}
	}
	var others sync.WaitGroup
	for range min(jobs, count) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
}

// Share is the budget of one proof among those that Each runs at once.
func Share(budget game.Budget) game.Budget {
	return game.Budget{Memory: cmp.Or(budget.Memory, game.DefaultMemory) / int64(max(budget.Jobs, 1)), Jobs: 1, States: budget.States}
}
