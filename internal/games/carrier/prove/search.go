package prove

import (
	"context"

	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
	"playproof/internal/prove/proof"
)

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
	found  func(solution string, cost int)
}

// answer is what is known of a question.
type answer = *proof.Proof[world.Program]

// Smallest finds a smallest win within a limit on symbols. It is nil if there is
// none, or if the budget runs out.
func (l Prover) Smallest(ctx context.Context, limit int, budget game.Budget) world.Program {
	if found := l.cheapest(question{atMost: limit}, proof.NewMeter(ctx, budget)); found.Optimal() {
		return found.Best()
	}
	return nil
}

// worthDividing is the size of a round after which a problem is divided into cases.
const worthDividing = 600_000

// cheapest answers a question by trying each size of program in turn, while the
// finder looks for any win beside it.
func (l Prover) cheapest(q question, meter *proof.Meter) answer {
	known := proof.New(world.Program.String, q.found)
	if q.known != nil {
		known.Offer(q.known, len(q.known))
	}
	whole := newProblem(l.Level, q, meter)
	if whole == nil {
		known.Exhaust()
		return known
	}
	if q.atMost == world.NoLimit {
		q.atMost = len(l.Cells)
	}
	pool := &workerPool{meter: meter.Share(proof.Unlimited), pauses: l.newPauses(whole, q, known, meter)}
	cases, divided := []*problem{whole}, false
	for size := max(q.atLeast, whole.leastSize()); size <= q.atMost && len(cases) > 0; size++ {
		known.RuleOutBelow(size)
		if !divided && (pool.lastRound > worthDividing || pool.lastRound > worthSharing && whole.cover != nil) {
			cases, divided = casesOf(l.Level, q, whole, pool.meter), true
		}
		var program world.Program
		if program, cases = pool.searchEach(cases, size); program != nil && !pool.pauses.suffice() {
			known.Offer(program, len(program))
		}
		if pool.pauses.suffice() || pool.meter.Stopped() != "" {
			return known
		}
	}
	known.Exhaust()
	return known
}
