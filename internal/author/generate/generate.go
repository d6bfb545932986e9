// Package generate is the loop that every game's generator runs.
package generate

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/prove/parallel"
)

// ErrNone is the error of an order for which every attempt failed.
var ErrNone = errors.New("no level of this kind could be made")

// Attempt tries to make a level from random numbers. The key is equal for levels
// that are too alike to keep both, and "" if the attempt failed.
type Attempt[Level any] func(ctx context.Context, random *rand.Rand) (level Level, key string)

// Distinct makes the levels of an order. Each attempt depends only on the seed and
// its own number, and they are taken in that order, so jobs change nothing. It
// gives up when mostFailures in a row give nothing new. With an error come the levels made until then.
func Distinct[Level any](ctx context.Context, order game.Order, mostFailures int, attempt Attempt[Level]) ([]Level, error) {
	attempting, stop := context.WithCancel(ctx)
	defer stop()
	made := series[Level]{order: order, mostFailures: mostFailures, early: map[uint64]result[Level]{}, taken: map[string]bool{}}
	var started atomic.Uint64
	jobs := max(order.Jobs, 1)
	parallel.Each(jobs, jobs, func(int) {
		for attempting.Err() == nil {
			number := started.Add(1) - 1
			level, key := attempt(attempting, rand.New(rand.NewPCG(order.Seed, number)))
			// An attempt that was cut short may have ended otherwise than its seed says.
			if attempting.Err() == nil && !made.add(number, result[Level]{level, key}) {
				stop()
			}
		}
	})
	switch {
	case len(made.levels) == order.Count:
		return made.levels, nil
	case ctx.Err() != nil:
		return made.levels, ctx.Err()
	case len(made.levels) == 0:
		return nil, ErrNone
	}
	return made.levels, fmt.Errorf("only %s of this kind could be made", diag.Count(len(made.levels), "different level"))
}

type result[Level any] struct {
	level Level
	key   string
}

// series takes the results of attempts by their numbers, whichever ends first.
type series[Level any] struct {
	order        game.Order
	mostFailures int

	lock sync.Mutex
	// early holds the results that wait for the attempt numbered next.
	early    map[uint64]result[Level]
	next     uint64
	failures int
	taken    map[string]bool
	levels   []Level
}

// add reports whether more attempts are wanted.
func (s *series[Level]) add(number uint64, latest result[Level]) bool {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.early[number] = latest
	for len(s.levels) < s.order.Count && s.failures < s.mostFailures {
		made, ended := s.early[s.next]
		if !ended {
			return true
		}
		delete(s.early, s.next)
		s.next++
		if made.key == "" || s.taken[made.key] {
			s.failures++
			continue
		}
		s.levels, s.taken[made.key], s.failures = append(s.levels, made.level), true, 0
		if s.order.Progress != nil {
			s.order.Progress(len(s.levels))
		}
	}
	return false
}
