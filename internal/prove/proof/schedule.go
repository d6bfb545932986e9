package proof

import "math"

// Finder takes one step in a search for wins, which it offers to a Wins. It spends on a
// Meter, and returns the most that it expects its next step to spend, or Ended.
type Finder func() (next int64)

// Ended is what a Finder returns once it has nothing more to try.
const Ended = -1

// Schedule shares work between a prover, which can settle a level, and a finder, which
// gets a win sooner on a large one and is wasted on any other.
//
// The prover pays for the finder: each state of the finder's is due only when the prover
// has spent Price states, and a step is paid for before it is taken. So at a Price of 1
// or more the finder has spent at most what the prover has, plus Credit. A proof that
// takes 1.8 million states alone takes at most 3.6 million with a finder beside it.
//
// All of it goes by counts and none by the clock, so the same steps are taken on every
// machine, however often CatchUp is called.
type Schedule struct {
	// Finder may be nil. It spends on Meter.
	Finder Finder
	Meter  *Meter
	// HeadStart is the states that the prover has to itself, and Credit those that the
	// finder may spend unpaid.
	HeadStart, Credit int64
	// Price is asked at each step. It may be 0 only when no proof is wanted.
	Price func() int64
	// Wanted reports whether the finder is of any use now.
	Wanted func() bool

	paid, next, lastDue int64
}

// CatchUp takes the finder's steps that are due once the prover has spent some states.
// A prover that cannot be put down and taken up again calls it in its own pauses.
func (s *Schedule) CatchUp(proved int64) {
	for s.Finder != nil && s.next != Ended && s.Wanted() && s.Meter.Stopped() == "" {
		price, before := s.Price(), s.Meter.States()
		due := max(s.HeadStart, s.lastDue, s.paid+price*s.next-s.Credit)
		if due > proved {
			return
		}
		s.lastDue, s.next = due, s.Finder()
		s.paid += price * (s.Meter.States() - before)
	}
}

// LastDue is the prover's count at which the finder's last step fell due.
func (s *Schedule) LastDue() int64 { return s.lastDue }

// Finish gives the finder all that is left, after a prover that could not go on.
func (s *Schedule) Finish() { s.CatchUp(math.MaxInt64) }

// TakeTurns gives the prover turns, each half as long again as the last, for as long as it
// reports that it wants another. It spends on its own meter, and the finder catches up in between.
func (s *Schedule) TakeTurns(prover *Meter, firstTurn int64, prove func(turn int64) (more bool)) {
	for turn := firstTurn; prove(turn) && prover.Spend(0) == ""; turn += turn / 2 {
		s.CatchUp(prover.States())
	}
}
