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

// problem is a question with all that can be known before searching. It does not
// change during the search, so goroutines share it.
type problem struct {
	*grid
	allow        kindSet
	noLoop       bool
	resizers     resizers
	landmarks    []landmark
	allLandmarks landmarkSet
	turns        []turnsTo
	// cover is nil if turns knows all that it would.
	cover *cover
}

// newProblem returns nil if the question can be seen to have no answer.
func newProblem(l *world.Level, q question, meter *meter) *problem {
	p := &problem{grid: newGrid(l, q.locked), allow: kindsOf(l.Allow...) &^ kindsOf(q.without.Symbol), noLoop: q.without == world.Loop}
	relaxation := relaxation{p.grid, p.allow, p.reachable(p.allow), meter}
	if !relaxation.feasible() {
		return nil
	}
	p.resizers, p.landmarks = relaxation.resizers(), relaxation.landmarks()
	if p.noLoop && relaxation.needsLoop(p.landmarks) {
		return nil
	}
	p.cover = newCover(p.grid, p.landmarks, meter)
	for i, needed := range p.landmarks[:min(len(p.landmarks), maxLandmarks)] {
		p.allLandmarks |= 1 << i
		for _, at := range needed.squares {
			p.squares[at].landmarks |= 1 << i
		}
	}
	p.turns = countTurns(p.grid, p.allLandmarks, p.allow, meter)
	if p.turns[p.launch][p.allLandmarks] == never {
		return nil
	}
	return p
}

// Smallest finds a smallest win of at most so many symbols. It is nil if there is
// none, or if the budget runs out.
func (l Prover) Smallest(ctx context.Context, atMost int, budget game.Budget) world.Program {
	if found := l.cheapest(question{atMost: atMost}, &meter{ctx: ctx, budget: budget}); found.isSmallest() {
		return found.program
	}
	return nil
}

// cheapest answers a question by trying each size of program in turn, while the
// router looks for any win beside it.
func (l Prover) cheapest(q question, meter *meter) answer {
	p := newProblem(l.Level, q, meter)
	if p == nil {
		return answer{verdict: game.Unwinnable}
	}
	if q.atMost == world.NoLimit {
		q.atMost = len(l.Cells)
	}
	size := int(p.turns[p.launch][p.allLandmarks])
	if p.cover != nil {
		size = max(size, int(p.cover.fewest[p.cover.all&^p.cover.passed[p.launch]]))
	}
	beams := newSchedule(l.Level, p, q, meter)
	defer func() { meter.spend(beams.meter.states) }()
	pool := workerPool{problem: p, meter: meter, beams: beams}
	for size = max(q.atLeast, size+p.resizers.count); size <= q.atMost; size++ {
		if beams.suffices(size) {
			return answer{verdict: game.Winnable, program: beams.best, atLeast: size}
		}
		program, cutOff := pool.search(size)
		switch {
		case beams.suffices(size), program == nil && meter.stop != "" && beams.best != nil:
			return answer{verdict: game.Winnable, program: beams.best, atLeast: size}
		case program != nil:
			return answer{verdict: game.Winnable, program: program, atLeast: size}
		case meter.stop != "":
			return answer{verdict: game.Unknown, atLeast: size}
		case !cutOff:
			return answer{verdict: game.Unwinnable}
		}
	}
	return answer{verdict: game.Unwinnable}
}
