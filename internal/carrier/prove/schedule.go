package prove

import (
	"maps"
	"sync"

	"playproof/internal/carrier/world"
	"playproof/internal/game"
)

const (
	// headStart is the states that the exact search has to itself, in which it
	// answers most questions.
	headStart = 1_000_000
	// polishStates is what the router may spend at once on bettering a first win,
	// and briefPolishStates when any win will do, since a player is waiting for it.
	polishStates, briefPolishStates = 8_000_000, 1_500_000
	// After that the exact search gets so many states for each of the router's.
	shareWithoutAWin, shareWithAWin = 1, 6
	// widest keeps a beam to some tens of megabytes.
	widest = 1 << 14
)

// schedule runs ever wider beams in pauses of the exact search. Each is due at a
// count of that search's states, so the same ones run on any number of cores.
type schedule struct {
	level    *world.Level
	problem  *problem
	question question

	mutex  sync.Mutex
	meter  *meter
	router *router
	beams  int
	// due is the count at which the next beam runs, and lastDue that of the last.
	due, lastDue int64
	best         world.Program
}

func newSchedule(l *world.Level, p *problem, q question, exact *meter) *schedule {
	budget := game.Budget{Memory: exact.budget.Memory, States: exact.budget.States}
	return &schedule{level: l, problem: p, question: q, best: q.known, meter: &meter{ctx: exact.ctx, budget: budget}, due: exact.states + headStart}
}

// suffices reports whether the best win so far ends the search for one of a size.
func (s *schedule) suffices(size int) bool {
	return s.best != nil && (s.question.anyWin || len(s.best) <= size)
}

// catchUp runs the beams that are due at a count, and reports whether their best
// win suffices. If another goroutine is at it, it leaves them to that one.
func (s *schedule) catchUp(count int64, size int) bool {
	if !s.mutex.TryLock() {
		return false
	}
	defer s.mutex.Unlock()
	polish := int64(polishStates)
	if s.question.anyWin {
		polish = briefPolishStates
	}
	for s.due <= count && s.meter.stop == "" && !s.suffices(size) {
		before := s.meter.states
		s.runBeam()
		for s.best != nil && len(s.best) > size && s.meter.states < polish && s.meter.stop == "" {
			s.runBeam()
		}
		share := int64(shareWithoutAWin)
		if s.best != nil {
			share = shareWithAWin
		}
		s.lastDue, s.due = s.due, s.due+share*(s.meter.states-before)
	}
	return s.suffices(size)
}

func (s *schedule) runBeam() {
	const bytesPerWidth = 2048
	if s.router == nil {
		s.router = newRouter(s.problem, s.meter)
	}
	atMost := s.question.atMost
	if s.best != nil {
		atMost = len(s.best) - 1
	}
	// Greedy beams find wins, and frugal ones cheap wins, so they take turns.
	weights := [...]int{4, 2, 1}
	s.router.gemWeight = weights[s.beams%len(weights)]
	width := int(min(4<<min(s.beams/2, 20), widest, s.meter.budget.Memory/bytesPerWidth+1))
	s.beams++
	s.meter.spend(reportEvery)
	if program := s.router.search(width, atMost, scramble(uint64(s.beams))); program != nil && s.wins(program) {
		s.best = s.trimmed(program)
		if s.question.found != nil {
			s.question.found(s.best)
		}
	}
}

// wins plays a program by the plain rules, which also know what concepts it uses.
func (s *schedule) wins(program world.Program) bool {
	whole := maps.Clone(program)
	maps.Copy(whole, s.question.locked)
	finished := s.level.Finish(whole)
	return finished.Status == game.Won && (s.question.without != world.Loop || !world.Loop.UsedBy(finished))
}

// trimmed drops each symbol that a win can do without.
func (s *schedule) trimmed(program world.Program) world.Program {
	for _, at := range program.Points() {
		symbol := program[at]
		delete(program, at)
		if !s.wins(program) {
			program[at] = symbol
		}
	}
	return program
}
