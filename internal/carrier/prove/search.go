package prove

import (
	"context"

	"playproof/internal/carrier/world"
	"playproof/internal/game"
)

// meter counts the states of one or more searches against a budget.
type meter struct {
	ctx    context.Context
	budget game.Budget
	states int64
	// bytes is the size of the only table that can grow, the tally of tasks.
	bytes int64
	stop  game.Stop
}

func (m *meter) spend(states int64) {
	m.states += states
	if m.stop == "" {
		m.stop = m.budget.Spent(m.ctx, m.states, m.bytes)
	}
}

// question asks for the smallest program that wins a level.
type question struct {
	// locked are symbols taken as given. They are not counted, nor in the answer.
	locked world.Program
	// without is a concept that the win may not use. The zero concept is none.
	without world.Concept
	// atLeast is a size below which nothing is known to win, and atMost the
	// largest wanted, or noLimit.
	atLeast, atMost int
	// known, unless nil, is a win to better.
	known world.Program
	// anyWin settles for a good win, and found, unless nil, is told of each better one.
	anyWin bool
	found  func(world.Program)
}

// answer is the answer to a question.
type answer struct {
	verdict game.Verdict
	program world.Program
	// atLeast is the fewest symbols not yet ruled out: if the program has so many, it is a smallest.
	atLeast int
}

func (a answer) isSmallest() bool { return a.verdict == game.Winnable && len(a.program) <= a.atLeast }

// Smallest finds a smallest win of at most so many symbols. It is nil if there is
// none, or if the budget runs out.
func (l Prover) Smallest(ctx context.Context, atMost int, budget game.Budget) world.Program {
	if found := l.cheapest(question{atMost: atMost}, &meter{ctx: ctx, budget: budget}); found.isSmallest() {
		return found.program
	}
	return nil
}

// worthDividing is the size of a round after which a problem is divided into cases.
const worthDividing = 600_000

// cheapest answers a question by trying each size of program in turn, while the
// router looks for any win beside it.
func (l Prover) cheapest(q question, meter *meter) answer {
	whole := newProblem(l.Level, q, meter)
	if whole == nil {
		return answer{verdict: game.Unwinnable}
	}
	if q.atMost == world.NoLimit {
		q.atMost = len(l.Cells)
	}
	beams := newSchedule(l.Level, whole, q, meter)
	defer func() { meter.spend(beams.meter.states) }()
	pool, cases, divided := &workerPool{meter: meter, beams: beams}, []*problem{whole}, false
	for size := max(q.atLeast, whole.leastSize()); size <= q.atMost && len(cases) > 0; size++ {
		if !divided && (pool.lastRound > worthDividing || pool.lastRound > worthSharing && whole.cover != nil) {
			cases, divided = casesOf(l.Level, q, whole, meter), true
		}
		var program world.Program
		program, cases = pool.searchEach(cases, size)
		switch {
		case beams.suffices(size), program == nil && meter.stop != "" && beams.best != nil:
			return answer{verdict: game.Winnable, program: beams.best, atLeast: size}
		case program != nil:
			return answer{verdict: game.Winnable, program: program, atLeast: size}
		case meter.stop != "":
			return answer{verdict: game.Unknown, atLeast: size}
		}
	}
	return answer{verdict: game.Unwinnable}
}
