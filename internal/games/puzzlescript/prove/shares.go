package prove

import "playproof/internal/prove/search"

const millisecond = 1000 * search.Microsecond

// shares parts the race's work between the breadth-first search and the guessers, while there is no win.
//
// They have half each, so guessing no more than doubles the cost of a proof. But while the guessers are
// gaining ground a win is likely, and they may borrow. They pay that back once they have stalled, as they
// soon do in a level with no win, or once the race is long.
type shares struct {
	breadth, guessing int64
	// isGaining says that some guesser had not stalled by the end of its last turn.
	isGaining bool
	// anyWin says that par is not wanted, as for a hint, so that the race is short only briefly.
	anyWin bool
}

const (
	// In a shortRace par may be near, so the guessers have only a third.
	shortRace, longRace = 120 * millisecond, 2000 * millisecond
	// Guessers that borrow have all but one in mostParts of the work.
	mostParts = 8
)

// hasStalled reports whether a guesser has got no further in nearly all of its work.
func hasStalled(finding Finding, work int64) bool { return finding.Stalled > work-work/16 }

// part gives the guessers' part of a round's work. A finder that is sure of its model may borrow more and for
// longer, since it would run out of positions well before the search does.
func (s *shares) part(work int64, sure bool) (guessing int64) {
	total := s.breadth + s.guessing + work
	due, parts := total/2, int64(mostParts)
	if sure {
		parts *= 4
	}
	if total <= hintWork || total <= shortRace && !s.anyWin {
		due = total / 3
	} else if s.isGaining && (total < longRace || sure && total < mostParts*longRace) {
		due = total - total/parts
	}
	guessing = min(max(due-s.guessing, 0), work-work/parts)
	s.breadth, s.guessing = s.breadth+work-guessing, s.guessing+guessing
	return guessing
}
