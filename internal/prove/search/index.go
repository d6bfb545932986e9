package search

import (
	"context"
	"math"
	"slices"

	"playproof/internal/games/game"
)

// The parts of a search, for a prover that drives them itself, one state at a time.

// Charge is told of memory as a part takes it. To stop the work is its own business.
type Charge func(bytes int)

// account has no limit of its own, and passes on what its part has taken.
type account struct {
	meter   meter
	charge  Charge
	charged int64
}

func (a *account) open(charge Charge) *meter {
	a.meter.ctx, a.charge = context.Background(), charge
	a.meter.renew(game.Budget{Memory: math.MaxInt64 >> 8})
	return &a.meter
}

func (a *account) settle() {
	if more := a.meter.bytes.Load() - a.charged; more > 0 {
		a.charged += more
		a.charge(int(more))
	}
}

// Absent is the id of a state that an Index lacks.
const Absent = -1

// Index numbers states in the order in which they are added, and keeps each one's parent.
type Index struct {
	account
	table *table
}

// NewIndex makes an index of states that have width words.
func NewIndex(width int, charge Charge) *Index {
	x := &Index{}
	x.table = newTable(x.open(charge), width)
	x.table.makeRoom(1)
	return x
}

// Len is the number of states.
func (x *Index) Len() int32 { return int32(x.table.count) }

// State is the words of a state, which must not be changed.
func (x *Index) State(id int32) []uint64 { return x.table.words.row(uint32(id)) }

// Parent is the state from which one was first added.
func (x *Index) Parent(id int32) int32 { return int32(*x.table.parents.at(uint32(id))) }

// Find gives a state's id, or Absent.
func (x *Index) Find(state []uint64) int32 {
	slot, _ := x.table.slotOf(state)
	return int32(*slot&x.table.idMask) - 1
}

// Add gives a state's id, which is the next unless the state is known.
func (x *Index) Add(state []uint64, parent int32) (id int32, isNew bool) {
	t := x.table
	slot, tag := t.slotOf(state)
	if *slot != 0 {
		return int32(t.idOf(*slot)), false
	}
	t.fill(slot, tag, state, uint32(parent))
	t.makeRoom(int64(t.count) + 1)
	x.settle()
	return int32(t.count - 1), true
}

// Unreached is the distance of a state from which no win is left.
const Unreached = math.MaxInt32 / 2

// Distances lists states breadth first from the only one in the index, and then measures
// how many steps each is from a win. It gives nil once there are more than most states.
// Expand adds the successors of a state, which lie at the given depth, tells step of each,
// and reports whether a move wins. What the steps take is charged apart, since they are not kept.
func (x *Index) Distances(most int32, chargeSteps Charge, expand func(id, depth int32, step func(to int32)) (wins bool)) []int32 {
	// The steps into a state are a linked list, which starts at its latest.
	type link struct{ from, next int32 }
	const chunk, linkBytes = 1024, 16
	links, latest := []link{{}}, []int32{0}
	var queue []int32
	var id, depth, layerEnd int32
	step := func(to int32) {
		if int(to) == len(latest) {
			latest = append(latest, 0)
		}
		if to != id {
			links = append(links, link{id, latest[to]})
			latest[to] = int32(len(links) - 1)
			if len(links)%chunk == 0 {
				chargeSteps(chunk * linkBytes)
			}
		}
	}
	for ; id < x.Len(); id++ {
		if x.Len() > most {
			return nil
		} else if id == layerEnd {
			depth, layerEnd = depth+1, x.Len()
		}
		if expand(id, depth, step) {
			queue = append(queue, id)
		}
	}
	x.charge(4 * len(latest))
	distances := slices.Repeat([]int32{Unreached}, len(latest))
	for _, winning := range queue {
		distances[winning] = 1
	}
	for at := 0; at < len(queue); at++ {
		for i := latest[queue[at]]; i != 0; i = links[i].next {
			if from := links[i].from; distances[from] == Unreached {
				distances[from], queue = distances[queue[at]]+1, append(queue, from)
			}
		}
	}
	return distances
}

// Queue holds states by key: the least key first, and of equals the first pushed.
type Queue struct {
	account
	queue queue
}

// NewQueue makes an empty queue.
func NewQueue(charge Charge) *Queue {
	q := &Queue{queue: queue{next: new(newColumn[uint32](1))}}
	q.open(charge)
	return q
}

// Push adds a state, which must not have been pushed before.
func (q *Queue) Push(key uint32, id int32) {
	q.queue.push(&q.meter, key, uint32(id))
	q.settle()
}

// Pop takes the first state, or gives Absent.
func (q *Queue) Pop() (key uint32, id int32) {
	if q.queue.isEmpty() {
		return 0, Absent
	}
	key = q.queue.leastKey()
	return key, int32(q.queue.pop())
}
