package prove

import (
	"maps"
	"sync"

	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
	"playproof/internal/prove/proof"
)

const (
	// headStart is the states that the exact search has to itself, in which it
	// answers most questions.
	headStart = 1_000_000
	// polishStates is how long the finder has as much time as the exact search to better
	// a win. After that its states cost latePrice each.
	polishStates, latePrice = 8_000_000, 6
	// briefPolishStates is all that it gets when any win will do, since a player is waiting.
	briefPolishStates = 1_500_000
)

// Task is what a finder is asked.
type Task struct {
	Problem *problem
	// AtMost is the most symbols that a win may have.
	AtMost int
	// Accepts reports whether a program answers the question, by the plain rules.
	Accepts func(world.Program) bool
}

// NewFinder prepares a search for wins.
type NewFinder func(task Task, wins proof.Wins[world.Program], meter *proof.Meter) proof.Finder

// pauses lets the finder work in pauses of the exact search, whichever job makes them.
type pauses struct {
	known    answer
	anyWin   bool
	mutex    sync.Mutex
	schedule proof.Schedule
}

func (l Prover) newPauses(p *problem, q question, known answer, meter *proof.Meter) *pauses {
	own := meter.Share(proof.Unlimited)
	schedule := proof.Schedule{Meter: own, HeadStart: headStart}
	if l.NewFinder != nil {
		accepts := func(program world.Program) bool { return l.answers(q, program) }
		schedule.Finder = l.NewFinder(Task{p, q.atMost, accepts}, known, own)
	}
	schedule.Wanted = func() bool {
		return !known.Settled() && (!q.anyWin || !known.Won() || own.States() < briefPolishStates)
	}
	schedule.Price = func() int64 {
		switch {
		case known.Won() && q.anyWin:
			return 0
		case known.Won() && own.States() > polishStates:
			return latePrice
		}
		return 1
	}
	return &pauses{known: known, anyWin: q.anyWin, schedule: schedule}
}

// suffice reports whether the best win so far ends the search.
func (s *pauses) suffice() bool { return s.known.Settled() || s.anyWin && s.known.Won() }

// catchUp runs the finder's steps that are due at a count, and reports whether their
// best win suffices. If another goroutine is at it, it leaves them to that one.
func (s *pauses) catchUp(count int64) bool {
	if !s.mutex.TryLock() {
		return false
	}
	defer s.mutex.Unlock()
	s.schedule.CatchUp(count)
	return s.suffice()
}

// answers plays a program by the plain rules, which also know what concepts it uses.
func (l Prover) answers(q question, program world.Program) bool {
	whole := maps.Clone(program)
	maps.Copy(whole, q.locked)
	finished := l.Finish(whole)
	return finished.Status == game.Won && (q.without != world.Loop || !world.Loop.UsedBy(finished))
}
