package planner

// buckets is a queue of states by priority, first in first out among equals.
type buckets struct {
	by [][]int32
	// next is the priority at which pop begins to look. It wraps round.
	next, length int
}

// push adds a state, and perhaps makes sure that none of a greater priority comes before it.
func (b *buckets) push(priority, id int32, inOrder bool) {
	for int(priority) >= len(b.by) {
		b.by = append(b.by, nil)
	}
	b.by[priority] = append(b.by[priority], id)
	b.length++
	if inOrder {
		b.next = min(b.next, int(priority))
	}
}

func (b *buckets) pop() int32 {
	for b.next %= len(b.by); len(b.by[b.next]) == 0; {
		b.next = (b.next + 1) % len(b.by)
	}
	id := b.by[b.next][0]
	b.by[b.next] = b.by[b.next][1:]
	b.length--
	return id
}
