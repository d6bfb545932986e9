// Package generate is the loop that every game's generator runs.
package generate

import (
	"context"
	"fmt"
	"math/rand/v2"

	"playproof/internal/diag"
	"playproof/internal/game"
	"playproof/internal/parallel"
)

// attemptsPerJob is the most that a job makes between looks at the results.
const attemptsPerJob = 16

// Attempt tries to make a level from random numbers. The key is equal for levels
// that are too alike to keep both, and "" if the attempt failed.
type Attempt[Level any] func(random *rand.Rand) (level Level, key string)

// Distinct makes the levels of an order. Each attempt depends only on the seed and
// its own number, and they are taken in that order, so jobs change nothing. It
// gives up when so many in a row give nothing new.
func Distinct[Level any](ctx context.Context, order game.Order, mostFailures int, attempt Attempt[Level]) ([]Level, error) {
	var levels []Level
	taken, jobs := map[string]bool{}, max(order.Jobs, 1)
	for number, failures := 0, 0; len(levels) < order.Count; {
		// Batches start small, in case most attempts succeed.
		size := min(max(order.Count-len(levels), failures, jobs), jobs*attemptsPerJob)
		for _, made := range batch(order.Seed, number, size, jobs, attempt) {
			failures++
			if failures > mostFailures && len(levels) < order.Count {
				break
			}
			if made.key != "" && !taken[made.key] && len(levels) < order.Count {
				levels, taken[made.key], failures = append(levels, made.level), true, 0
			}
		}
		number += size
		if ctx.Err() != nil {
			return nil, ctx.Err()
		} else if failures > mostFailures && len(levels) < order.Count {
			return nil, fmt.Errorf("only %s of this kind could be made", diag.Count(len(levels), "different level"))
		}
	}
	return levels, nil
}

type result[Level any] struct {
	level Level
	key   string
}

func batch[Level any](seed uint64, first, size, jobs int, attempt Attempt[Level]) []result[Level] {
	results := make([]result[Level], size)
	parallel.Each(jobs, size, func(i int) {
		results[i].level, results[i].key = attempt(rand.New(rand.NewPCG(seed, uint64(first+i))))
	})
	return results
}
