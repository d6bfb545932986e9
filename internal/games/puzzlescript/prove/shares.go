package prove

import "playproof/internal/prove/search"

const millisecond = 1000 * search.Microsecond

// shares parts the race's work between the breadth-first search and the guessers, while there is no win.
//
// They have half each, so guessing no more than doubles the cost of a proof. But while the guessers keep finding
// new things the level is large, and far likelier to be won by them than listed by depth, so they may borrow. They pay that
// back once they have stalled, as they soon do in a small level with no win, or once the race is long.
type shares struct {
	breadth, guessing int64
	// isGaining says that some guesser had not stalled by the end of its last turn.
	isGaining bool
	// anyWin says that par is not wanted, as for a hint, so that the race is short only briefly.
	anyWin bool
}

// In a shortRace par may be near, so the guessers have only a third unless they borrow.
const shortRace = 120 * millisecond

// loan gives the guessers all but one of loanParts, while the race's work is between two totals.
type loan struct{ from, until int64 }

const loanParts = 32

// A finder that is sure of its model borrows for longer, since it would run out of positions well before the search
// does. It never stalls, not even in a small level, so it must wait until the race is no longer short.
var usualLoan, sureLoan = loan{48 * millisecond, 3000 * millisecond}, loan{shortRace, 16000 * millisecond}

// part gives the guessers' part of a round's work.
func (s *shares) part(work int64, sure bool) (guessing int64) {
	total := s.breadth + s.guessing + work
	due, lent, short := total/2, usualLoan, int64(shortRace)
	if sure {
		lent = sureLoan
	}
	if s.anyWin {
		lent.from, short = hintWork, hintWork
	}
	if s.isGaining && lent.from < total && total < lent.until {
		due = total - total/loanParts
	} else if total <= short {
		due = total / 3
	}
	guessing = min(max(due-s.guessing, 0), work-work/loanParts)
	s.breadth, s.guessing = s.breadth+work-guessing, s.guessing+guessing
	return guessing
}
