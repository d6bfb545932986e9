package search

import (
	"context"

	"playproof/internal/game"
)

// Rater is a game's opinion of a state, which it must neither change nor keep.
// It fills in a rating, which is empty but for what the Expander gave to Rate, the
// same way every time.
type Rater func(state []uint64, rating *Rating)

// Rating steers AnyWin. Only Hopeless must be true: the rest are guesses.
type Rating struct {
	// Goals counts the sub-goals that are still unmet.
	Goals int
	// Estimate is about how many moves a win needs.
	Estimate int
	// Atoms number what holds in the state, such as "a crate is on this cell", in
	// any way that the game likes. With none, they are the bits that the move set.
	Atoms []uint32
	// Hopeless says that no win is left, so that the state need not be expanded.
	Hopeless bool
}

// AnyWin searches best first until it finds a win, short or not, or has listed
// every state that is not hopeless. The Expander's Depth, and the paths to
// events, are those first found. It works on one goroutine, whatever the budget
// allows. The Rater may be nil.
func AnyWin(ctx context.Context, space Space, rate Rater, budget game.Budget) Result {
	return BestFirst(ctx, space, rate).Continue(budget)
}

// BestFirst prepares the search that AnyWin runs.
func BestFirst(ctx context.Context, space Space, rate Rater) *Search {
	b := &bestFirst{walk: newWalk(ctx, space, game.Budget{}), rate: rate, depths: newColumn[uint32](1)}
	b.expanders, b.runs = []*expander{newExpander(space)}, []*Successors{{known: make([]bool, space.Events)}}
	for i := range b.queues {
		b.queues[i] = newQueue()
	}
	return &Search{b.meter, func() Result {
		b.run()
		result := b.result()
		result.Listed = result.Listed && result.Win == nil
		return result
	}}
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
	// turn counts the states taken from the queues.
	turn int
	// depths holds each state's depth, and its closed bit.
	depths column[uint32]
	// counted is the bytes of the one run of successors.
	counted int64
}

// closed marks a state that is not to be expanded, or not again.
const closed = 1 << 31

func (b *bestFirst) run() {
	if b.states.count == 0 && (!b.novelty.init(b.meter) || !b.open(b.start())) {
		return
	}
	e, next := b.expanders[0], b.runs[0]
	for b.expanded < b.states.count && !b.metHalting() {
		if (e.many != nil || b.turn%LongestRun == 0) && !b.meter.count(b.states.count) {
			return
		}
		if !b.meter.running() { // one state may be slow to expand, if a move is many steps
			return
		}
		e.ids = append(e.ids[:0], b.nextOpen())
		for e.many != nil && len(e.ids) < LongestRun && b.expanded < b.states.count {
			e.ids = append(e.ids, b.nextOpen())
		}
		next.reset(0, 0, int(b.depthOf(e.ids[0])))
		if !e.expand(b.states, next, &b.counted) || !b.observe(b.runs) || b.win != nil || !b.open(next) {
			return
		}
	}
}

func (b *bestFirst) depthOf(id uint32) uint32 { return *b.depths.at(id) &^ closed }

func (b *bestFirst) close(id uint32) {
	*b.depths.at(id) |= closed
	b.expanded++
}

// nextOpen closes the best state of the queue whose turn it is. It passes over
// those that another queue has had expanded.
func (b *bestFirst) nextOpen() uint32 {
	q := &b.queues[b.turn%queueCount]
	b.turn++
	for {
		if id := q.pop(); *b.depths.at(id)&closed == 0 {
			b.close(id)
			return id
		}
	}
}

// open rates and queues the successors that are new, if the budget allows.
func (b *bestFirst) open(next *Successors) bool {
	id := b.states.count
	if !b.states.addAlone(next) || !b.depths.reserve(b.meter, int64(b.states.count)) {
		return false
	}
	for i, fresh := range next.fresh {
		if !fresh {
			continue
		}
		b.rating = Rating{Atoms: b.rating.Atoms[:0]}
		if len(next.guesses) > 0 {
			b.rating.Goals, b.rating.Estimate = int(next.guesses[i].goals), int(next.guesses[i].estimate)
		}
		if !b.enqueue(id, next.steps[i].from) {
			return false
		}
		id++
	}
	return true
}

func (b *bestFirst) enqueue(id, parent uint32) bool {
	state := b.states.words.row(id)
	if id != 0 {
		*b.depths.at(id) = b.depthOf(parent) + 1
	}
	if b.rate != nil {
		b.rate(state, &b.rating)
	}
	if b.rating.Hopeless {
		b.close(id)
		return true
	}
	if len(b.rating.Atoms) == 0 {
		b.rating.Atoms = appendNewBits(b.rating.Atoms, state, b.states.words.row(parent))
	}
	for i, key := range b.keys(b.depthOf(id)) {
		if !b.queues[i].push(b.meter, key, id) {
			return false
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
