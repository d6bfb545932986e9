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

// In a shortRace par may be near, so the guessers have only a third.
const shortRace = 120 * millisecond

// loan gives the guessers all but one in so many parts of the work, until there has been so much.
type loan struct{ parts, until int64 }

// A finder that is sure of its model has the larger loan, since it would run out of positions well before the search does.
var usualLoan, sureLoan = loan{16, 3000 * millisecond}, loan{32, 16000 * millisecond}

// part gives the guessers' part of a round's work.
func (s *shares) part(work int64, sure bool) (guessing int64) {
	total := s.breadth + s.guessing + work
	due, lent := total/2, usualLoan
	if sure {
		lent = sureLoan
	}
	if total <= hintWork || total <= shortRace && !s.anyWin {
		due = total / 3
	} else if s.isGaining && total < lent.until {
		due = total - total/lent.parts
	}
	guessing = min(max(due-s.guessing, 0), work-work/lent.parts)
	s.breadth, s.guessing = s.breadth+work-guessing, s.guessing+guessing
	return guessing
}
