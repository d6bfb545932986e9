package diagram

// queue holds values of one variable, first in first out, each at most once.
type queue struct {
	ring          []int32
	holds         []bool
	first, length int
}

func (q *queue) push(value int32) {
	if !q.holds[value] {
		q.ring[(q.first+q.length)%len(q.ring)], q.holds[value] = value, true
		q.length++
	}
}

func (q *queue) pop() int32 {
	value := q.ring[q.first]
	q.first, q.length, q.holds[value] = (q.first+1)%len(q.ring), q.length-1, false
	return value
}

// reset empties the queue, which is for values below the width.
func (q *queue) reset(width int) {
	if q.ring == nil {
		q.ring, q.holds = make([]int32, width), make([]bool, width)
	}
	for q.length > 0 {
		q.pop()
	}
}
