package search

// queue is a binary heap of states, each with a key in the high half of its
// entry. Of equal keys, the state that was found first comes first.
type queue struct {
	entries column[uint64]
	length  uint32
}

// push reports whether the budget allowed it.
func (q *queue) push(m *meter, key, id uint32) bool {
	if !q.entries.reserve(m, int64(q.length)+1) {
		return false
	}
	entry, at := uint64(key)<<32|uint64(id), q.length
	for ; at > 0 && *q.entries.at((at - 1) / 2) > entry; at = (at - 1) / 2 {
		*q.entries.at(at) = *q.entries.at((at - 1) / 2)
	}
	*q.entries.at(at) = entry
	q.length++
	return true
}

func (q *queue) pop() (id uint32) {
	q.length--
	first, last, at := *q.entries.at(0), *q.entries.at(q.length), uint32(0)
	for child := uint32(1); child < q.length; child = 2*at + 1 {
		if child+1 < q.length && *q.entries.at(child + 1) < *q.entries.at(child) {
			child++
		}
		if *q.entries.at(child) > last {
			break
		}
		*q.entries.at(at), at = *q.entries.at(child), child
	}
	*q.entries.at(at) = last
	return uint32(first)
}
