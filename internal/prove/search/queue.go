package search

import "container/heap"

// queue holds states by key. The least key comes first, and of equal keys the state
// that was pushed first. Keys are few, so each has a linked list of its states.
type queue struct {
	buckets map[uint32]*bucket
	// filled has the buckets that are not empty.
	filled bucketHeap
	// next has, for each state, the one after it in its bucket.
	next *column[uint32]
}

type bucket struct {
	key, first, last uint32
	isFilled         bool
}

// newQueue makes an empty queue. Those that never hold the same state may share their next.
func newQueue(next *column[uint32]) queue { return queue{buckets: map[uint32]*bucket{}, next: next} }

// push reports whether the budget allowed it. A state is pushed only once.
func (q *queue) push(m *meter, key, id uint32) bool {
	const bytesPerBucket = 64
	if !q.next.reserve(m, int64(id)+1) {
		return false
	}
	b := q.buckets[key]
	if b == nil {
		if !m.take(bytesPerBucket) {
			return false
		}
		b = &bucket{key: key}
		q.buckets[key] = b
	}
	if b.isFilled {
		*q.next.at(b.last), b.last = id, id
	} else {
		b.first, b.last, b.isFilled = id, id, true
		heap.Push(&q.filled, b)
	}
	return true
}

func (q *queue) pop() (id uint32) {
	b := q.filled[0]
	id, b.first = b.first, *q.next.at(b.first)
	if id == b.last {
		b.isFilled = false
		heap.Pop(&q.filled)
	}
	return id
}

// bucketHeap implements heap.Interface.
type bucketHeap []*bucket

func (h *bucketHeap) Len() int           { return len(*h) }
func (h *bucketHeap) Less(i, j int) bool { return (*h)[i].key < (*h)[j].key }
func (h *bucketHeap) Swap(i, j int)      { (*h)[i], (*h)[j] = (*h)[j], (*h)[i] }
func (h *bucketHeap) Push(b any)         { *h = append(*h, b.(*bucket)) }

func (h *bucketHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
