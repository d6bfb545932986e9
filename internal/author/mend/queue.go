package mend

import (
	"cmp"
	"iter"
	"slices"
)

const (
	// firstStates is each candidate's first budget. One that it leaves undecided is
	// asked again with growth times as much, and so on.
	firstStates, growth = 400, 4
	// A batch is checked at once. Its size goes by its budgets and not by the cores, so
	// that those change no result.
	smallestBatch, largestBatch, batchStates = 4, 64, 32_000
)

// queue hands out candidates until all are decided. Games list their likeliest edits
// first, so it has three tiers that get equal shares of the work: the first few
// candidates, the next few hundred, and all the rest. A likely edit of a large level
// then has its proof long before every edit could.
type queue struct {
	tiers []*tier
	// next yields those of the last tier that have not had a turn, which may be millions.
	next func() (*candidate, bool)
}

type tier struct {
	waiting []*candidate
	spent   int64
}

// newQueue also returns what must be called when it is done with.
func newQueue(candidates iter.Seq[*candidate]) (q *queue, stop func()) {
	q = &queue{}
	q.next, stop = iter.Pull(candidates)
	for _, size := range []int{16, 200, 0} {
		q.tiers = append(q.tiers, &tier{waiting: q.fresh(size)})
	}
	return q, stop
}

// fresh takes at most the given number of candidates that have had no turn.
func (q *queue) fresh(most int) (taken []*candidate) {
	for len(taken) < most {
		c, more := q.next()
		if !more {
			break
		}
		taken = append(taken, c)
	}
	return taken
}

// take returns a batch of wanted candidates from the tier that has spent least, or nil
// if none is left. Those that are not wanted are dropped.
func (q *queue) take(wanted func(*candidate) bool) (*tier, []*candidate) {
	for _, from := range slices.SortedStableFunc(slices.Values(q.tiers), func(a, b *tier) int { return cmp.Compare(a.spent, b.spent) }) {
		var batch []*candidate
		if from == q.tiers[len(q.tiers)-1] {
			batch = q.fresh(largestBatch)
		}
		if batch == nil {
			batch = from.take(wanted)
		}
		if batch != nil {
			return from, batch
		}
	}
	return nil, nil
}

func (t *tier) take(wanted func(*candidate) bool) (batch []*candidate) {
	for states := int64(0); len(t.waiting) > 0 && len(batch) < largestBatch && (len(batch) < smallestBatch || states < batchStates); t.waiting = t.waiting[1:] {
		if c := t.waiting[0]; wanted(c) {
			batch, states = append(batch, c), states+c.states
		}
	}
	return batch
}
