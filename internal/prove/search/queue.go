package search

import (
	"cmp"
	"slices"
)

// queue holds states by key. The least key comes first, and of equal keys the state
// that was pushed first. Keys are few, so each has a linked list of its states.
type queue struct {
	// buckets has those that are not empty, from the greatest key down.
	buckets []bucket
	// next has, for each state, the one after it in its bucket. Queues that never hold the same state may share it.
	next *column[uint32]
}

type bucket struct{ key, first, last uint32 }

func (q *queue) isEmpty() bool { return len(q.buckets) == 0 }

// leastKey is that of the first state. There must be one.
func (q *queue) leastKey() uint32 { return q.buckets[len(q.buckets)-1].key }

// push reports whether the budget allowed it. A state is pushed only once.
func (q *queue) push(m *meter, key, id uint32) bool {
	const bytesPerBucket = 12
	if !q.next.reserve(m, int64(id)+1) {
		return false
	}
	place, found := slices.BinarySearchFunc(q.buckets, key, func(b bucket, key uint32) int { return cmp.Compare(key, b.key) })
	if found {
		b := &q.buckets[place]
		*q.next.at(b.last), b.last = id, id
		return true
	}
	if room := cap(q.buckets); len(q.buckets) == room && !m.take(int64(room+1)*bytesPerBucket) { // It is about to double.
		return false
	}
	q.buckets = slices.Insert(q.buckets, place, bucket{key, id, id})
	return true
}

func (q *queue) pop() (id uint32) {
	b := &q.buckets[len(q.buckets)-1]
	id, b.first = b.first, *q.next.at(b.first)
	if id == b.last {
		q.buckets = q.buckets[:len(q.buckets)-1]
	}
	return id
}
