package search

import (
	"context"

	"playproof/internal/game"
)

// Rater is a game's opinion of a state, which it must neither change nor keep.
// It fills in a rating that is handed to it empty, the same way every time.
type Rater func(state []uint64, rating *Rating)

// Rating steers AnyWin. Only Hopeless must be true: the rest are guesses.
type Rating struct {
	// Goals counts the sub-goals that are still unmet.
	Goals int
	// Estimate is about how many moves a win needs.
	Estimate int
	// Atoms number what holds in the state, such as "a crate is on this cell", in
	// any way that the game likes. With none, the state's bytes are its atoms.
	Atoms []uint32
	// Hopeless says that no win is left, so that the state need not be expanded.
	Hopeless bool
}

// AnyWin searches best first until it finds a win, short or not, or has listed
// every state that is not hopeless. The Expander's Depth, and the paths to
// events, are those first found. It works on one goroutine, whatever the budget allows.
func AnyWin(ctx context.Context, space Space, rate Rater, budget game.Budget) Result {
	b := &bestFirst{walk: newWalk(ctx, space, budget), rate: rate, depths: newColumn[uint32](1)}
	b.expanders = []Expander{space.NewExpander()}
	for i := range b.queues {
		b.queues[i].entries = newColumn[uint64](1)
	}
	b.run()
	result := b.result()
	result.Listed = result.Listed && result.Win == nil
	return result
}

// The queues of a best-first search, which take turns. Each holds every open
// state, and each makes progress where another stalls.
const (
	// byNovelty tries first what has not been seen before, which crosses plateaus.
	byNovelty = iota
	// byEstimate is greedy.
	byEstimate
	// byLength is weighted A*, which comes back from a misleading estimate.
	byLength
	queueCount
)

// bestFirst is a search for any win. Its walk lends it the table and the paths.
type bestFirst struct {
	*walk
	rate    Rater
	rating  Rating
	novelty novelty
	queues  [queueCount]queue
	// depths holds each state's depth, or closed.
	depths column[uint32]
}

const closed = 1<<32 - 1

func (b *bestFirst) run() {
	const statesBetweenChecks = 64
	next := &Successors{known: make([]bool, b.space.Events)}
	batch, counted := []*Successors{next}, int64(0)
	next.Add(0, b.space.Start)
	if !b.novelty.init(b.meter) || !b.open(next, 0) {
		return
	}
	for turn := 0; ; turn++ {
		id, found := b.nextOpen(&b.queues[turn%queueCount])
		if !found || turn%statesBetweenChecks == 0 && !b.meter.count(b.states.count) {
			return
		}
		depth := *b.depths.at(id)
		b.close(id)
		next.reset(id, id+1, int(depth))
		b.expanders[0](b.states.words.row(id), next)
		grown := next.bytes() - counted
		counted += grown
		if !b.observe(batch) || b.win != nil || !b.meter.take(grown) || !b.open(next, depth+1) {
			return
		}
	}
}

func (b *bestFirst) close(id uint32) {
	*b.depths.at(id) = closed
	b.expanded++
}

// nextOpen passes over the states that another queue has had expanded.
func (b *bestFirst) nextOpen(q *queue) (id uint32, found bool) {
	for q.length > 0 {
		id = q.pop()
		if *b.depths.at(id) != closed {
			return id, true
		}
	}
	return 0, false
}

// open rates and queues the successors that are new, if the budget allows.
func (b *bestFirst) open(next *Successors, depth uint32) bool {
	first := b.states.count
	if !b.states.addAlone(next) || !b.depths.reserve(b.meter, int64(b.states.count)) {
		return false
	}
	for id := first; id < b.states.count; id++ {
		state := b.states.words.row(id)
		b.rating = Rating{Atoms: b.rating.Atoms[:0]}
		b.rate(state, &b.rating)
		if b.rating.Hopeless {
			b.close(id)
			continue
		}
		if len(b.rating.Atoms) == 0 {
			b.rating.Atoms = appendBytes(b.rating.Atoms, state)
		}
		*b.depths.at(id) = depth
		for i, key := range b.keys(depth) {
			if !b.queues[i].push(b.meter, key, id) {
				return false
			}
		}
	}
	return true
}

// keys places the state just rated in each queue. The least key comes first.
func (b *bestFirst) keys(depth uint32) [queueCount]uint32 {
	const goalBits, estimateBits, weight = 10, 20, 2
	goals := uint32(min(max(b.rating.Goals, 0), 1<<goalBits-1))
	estimate := uint32(min(max(b.rating.Estimate, 0), 1<<estimateBits-1))
	progress := goals<<estimateBits | estimate
	return [queueCount]uint32{
		byNovelty:  b.novelty.of(progress, b.rating.Atoms)<<(goalBits+estimateBits) | progress,
		byEstimate: estimate<<goalBits | goals,
		byLength:   depth + weight*estimate,
	}
}
