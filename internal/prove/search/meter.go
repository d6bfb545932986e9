package search

import (
	"context"
	"sync"
	"sync/atomic"

	"playproof/internal/games/game"
)

// meter holds a search to its budget. Memory is asked for before it is taken,
// and the first reason to stop is kept.
type meter struct {
	ctx    context.Context
	budget game.Budget
	bytes  atomic.Int64
	stop   atomic.Pointer[game.Stop]
}

// renew sets the budget of a search that is new, or ran out of states.
func (m *meter) renew(budget game.Budget) {
	budget.Jobs = max(budget.Jobs, 1)
	m.budget = budget
	if m.stopped() == game.OutOfStates {
		m.stop.Store(nil)
	}
}

func (m *meter) halt(stop game.Stop) {
	m.stop.CompareAndSwap(nil, &stop)
}

func (m *meter) stopped() game.Stop {
	if stop := m.stop.Load(); stop != nil {
		return *stop
	}
	return ""
}

// take reports whether the given bytes may be allocated, and counts them.
func (m *meter) take(bytes int64) bool {
	if m.bytes.Add(bytes) > m.budget.Memory {
		m.halt(game.OutOfMemory)
		return false
	}
	return true
}

// spare is how many bytes are left.
func (m *meter) spare() int64 { return m.budget.Memory - m.bytes.Load() }

// count reports progress, and whether the search may go on. Only one goroutine
// counts, between batches, so the limit on states falls at a fixed point.
func (m *meter) count(states uint32) bool { return m.allows(m.budget, int64(states)) }

// running reports whether the search may go on. Any goroutine may ask.
func (m *meter) running() bool { return m.allows(game.Budget{Memory: m.budget.Memory}, 0) }

func (m *meter) allows(budget game.Budget, states int64) bool {
	if stop := budget.Spent(m.ctx, states, m.bytes.Load()); stop != "" {
		m.halt(stop)
	}
	return m.stopped() == ""
}

// share does tasks 0 to count-1 on as many goroutines as the budget allows, and
// reports whether the search may go on. If not, some tasks may be left undone.
func (m *meter) share(count int, do func(worker, task int)) bool {
	if count == 1 {
		do(0, 0)
		return m.stopped() == ""
	}
	// It waits for the tasks, not the goroutines, which may be slow to wake.
	var next atomic.Int64
	var unfinished sync.WaitGroup
	unfinished.Add(count)
	work := func(worker int) {
		for task := int(next.Add(1)) - 1; task < count; task = int(next.Add(1)) - 1 {
			if m.running() {
				do(worker, task)
			}
			unfinished.Done()
		}
	}
	for worker := 1; worker < min(m.budget.Jobs, count); worker++ {
		go work(worker)
	}
	work(0)
	unfinished.Wait()
	return m.stopped() == ""
}

// shareRange is share for the numbers below count, a stretch at a time.
func (m *meter) shareRange(count uint32, do func(from, end uint32)) bool {
	const stretch = 1 << 14
	return m.share(int(count/stretch)+1, func(_, task int) {
		from := uint32(task) * stretch
		do(from, min(from+stretch, count))
	})
}
