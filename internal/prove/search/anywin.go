package search

import (
	"context"
	"slices"

	"playproof/internal/games/game"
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
	// Approach is the part of that which only leads up to the next thing to do.
	// States that differ only in it count as equally far on.
	Approach int
	// Atoms number what holds in the state, such as "a crate is on this cell", in
	// any way that the game likes. With none, they are the bits that the move set.
	Atoms []uint32
	// Inherited is how many of those, from the last, hold in the Parent too. It may be too few.
	Inherited int
	// Parent is the state that this one was first reached from. It is the search's to give.
	Parent []uint64
	// Scatter says how untidy what is left to do has become, such as the edges of a lawn that is half mown.
	Scatter int
	// Counts number the facts that say how many there are of something, such as "three doors are shut".
	Counts []uint32
	// Patterns number the small arrangements of things that the last move has made, wherever they stand, such as
	// "two crates side by side, above a wall". Lines number larger ones, each in its own place, such as all that is in a row.
	Patterns, Lines []uint32
	// Places number where the player is, from 0 and with few gaps.
	Places []int
	// Work is what the rating cost: see Search.ContinueFor.
	Work int
	// Hopeless says that no win is left, so that the state need not be expanded.
	Hopeless bool
}

// AnyWin searches best first until it finds a win, short or not, or has listed
// every state that is not hopeless. The Expander's Depth, and the paths to
// events, are those first found. It works on one goroutine, whatever the budget
// allows. The Rater may be nil. With no orders, it goes by novelty, estimate and length.
// An order that is given twice has two turns.
func AnyWin(ctx context.Context, space Space, rate Rater, budget game.Budget, orders ...Order) Result {
	return BestFirst(ctx, space, rate, orders...).Continue(budget)
}

// BestFirst prepares the search that AnyWin runs.
func BestFirst(ctx context.Context, space Space, rate Rater, orders ...Order) *Search {
	b := &bestFirst{walk: newWalk(ctx, space, game.Budget{}), rate: rate, depths: newColumn[uint32](1)}
	b.expanders, b.runs = []*expander{newExpander(space)}, []*Successors{{known: make([]bool, space.Events)}}
	if len(orders) == 0 {
		orders = usualOrders
	}
	for _, order := range orders {
		i := slices.IndexFunc(b.queues, func(q *lineUp) bool { return q.order == order })
		if i < 0 {
			i, b.queues = len(b.queues), append(b.queues, &lineUp{order: order, next: newColumn[uint32](1)})
		}
		b.turns = append(b.turns, b.queues[i])
	}
	return &Search{b.walk, func() Result {
		b.run()
		result := b.result()
		result.Listed = result.Listed && result.Win == nil
		result.Stalled = b.promise != nil && b.promise.hasStalled(result.States)
		return result
	}}
}

// bestFirst is a search for any win. Its walk lends it the table and the paths.
type bestFirst struct {
	*walk
	rate Rater
	// latest is the state that was last rated. Its lists are used again.
	latest candidate
	// Each of the queues holds every open state. Turns has them as often as their orders were given.
	queues, turns []*lineUp
	// Each of these is nil unless some order goes by it.
	novelty *Novelty
	promise *promise
	history *history
	seen    tally
	// turn counts the states taken from the queues.
	turn int
	// batches counts the runs of states that were expanded together.
	batches int
	// depths holds each state's depth, and its closed bit.
	depths column[uint32]
	// counted is the bytes of the one run of successors.
	counted int64
}

// closed marks a state that is not to be expanded, or not again.
const closed = 1 << 31

func (b *bestFirst) run() {
	if b.states.count == 0 && !b.begin() {
		return
	}
	e, next := b.expanders[0], b.runs[0]
	for b.expanded < b.states.count && !b.metHalting() {
		if (e.many != nil || b.turn%LongestRun == 0) && !b.meter.count(b.states.count) {
			return
		}
		length := b.runLength()
		if e.many != nil && !b.affords(min(b.states.count-b.expanded, uint32(length))) {
			return
		}
		if !b.meter.running() { // one state may be slow to expand, if a move is many steps
			return
		}
		b.batches++
		e.ids = append(e.ids[:0], b.nextOpen())
		for e.many != nil && len(e.ids) < length && b.expanded < b.states.count {
			e.ids = append(e.ids, b.nextOpen())
		}
		next.reset(0, 0, int(b.depthOf(e.ids[0])))
		if !e.expand(b.states, next, &b.counted) || !b.observe(b.runs) || b.win != nil || !b.open(next) {
			return
		}
		b.work.add(len(e.ids), b.runs)
	}
}

// runLength is how many states to expand together. Each run takes the search only one move deeper, so where
// moves are slow a long win would take too long in long runs. Those are used once they are a small part of the work so far.
func (b *bestFirst) runLength() int {
	const quickRun, fewestRuns = 250 * Microsecond, 512
	if b.space.ShortRun == 0 || b.work.perState*LongestRun <= max(quickRun, b.work.spent/fewestRuns) {
		return LongestRun
	}
	return b.space.ShortRun
}

func (b *bestFirst) begin() bool {
	charge := func(bytes int) { b.meter.take(int64(bytes)) }
	someOrder := func(needs func(Order) bool) bool {
		return slices.ContainsFunc(b.queues, func(q *lineUp) bool { return needs(q.order) })
	}
	if someOrder(Order.needsNovelty) {
		b.novelty = NewNovelty(1<<noveltyBits, charge)
	}
	if someOrder(Order.needsPromise) {
		b.promise, b.history = newPromise(charge), &history{arrivals: newColumn[arrival](1)}
	}
	if someOrder(Order.needsTally) {
		b.seen = newTally(charge)
	}
	return b.meter.stopped() == "" && b.open(b.start())
}

func (b *bestFirst) depthOf(id uint32) uint32 { return *b.depths.at(id) &^ closed }

func (b *bestFirst) close(id uint32) {
	*b.depths.at(id) |= closed
	b.expanded++
}

// nextOpen closes the best state of the queue whose turn it is. It passes over
// those that another queue has had expanded.
func (b *bestFirst) nextOpen() uint32 {
	q := b.turns[b.turn%len(b.turns)]
	b.turn++
	for {
		if id := q.take(b.batches); *b.depths.at(id)&closed == 0 {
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
		c := &b.latest
		*c = candidate{id: id, via: next.steps[i], Rating: Rating{Atoms: c.Atoms[:0], Counts: c.Counts[:0], Patterns: c.Patterns[:0], Lines: c.Lines[:0], Places: c.Places[:0]}}
		if len(next.guesses) > 0 {
			c.Goals, c.Estimate = int(next.guesses[i].goals), int(next.guesses[i].estimate)
		}
		if !b.enqueue(c) {
			return false
		}
		next.Spend(b.space.BoundWork + c.Work + len(b.queues)*queueWork + 3*(len(c.Atoms)+len(c.Patterns)+len(c.Lines)))
		id++
	}
	return true
}

func (b *bestFirst) enqueue(c *candidate) bool {
	state := b.states.words.row(c.id)
	if c.id != 0 {
		c.depth = b.depthOf(c.via.from) + 1
		*b.depths.at(c.id) = c.depth
	}
	c.Parent = b.states.words.row(c.via.from)
	if bound := b.expanders[0].bound; bound != nil && bound(state) >= NoWin {
		c.Hopeless = true
	} else if b.rate != nil {
		b.rate(state, &c.Rating)
	}
	if c.Hopeless {
		b.close(c.id)
		return true
	}
	if len(c.Atoms) == 0 {
		c.Atoms = appendNewBits(c.Atoms, state, c.Parent)
	}
	c.summarize()
	if b.history != nil && !b.history.record(b.meter, c) {
		return false
	}
	if b.novelty != nil {
		c.novelty = b.novelty.of(c)
	}
	if b.promise != nil {
		c.promise = b.promise.weigh(c, b.seen)
	}
	for _, q := range b.queues {
		if !q.add(b.meter, c, b.seen) {
			return false
		}
	}
	return true
}
