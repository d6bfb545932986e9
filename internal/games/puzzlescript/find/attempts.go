package find

import (
	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/prove"
	"playproof/internal/prove/search"
)

// attempts is a search that may begin again, with the states and work of all its attempts added up.
type attempts struct {
	search *search.Search
	last   search.Result

	earlierStates, earlierWork int64
}

// beginAgain drops the present attempt. The next may be nil, until it is needed.
func (a *attempts) beginAgain(next *search.Search) {
	*a = attempts{search: next, earlierStates: a.earlierStates + a.last.States, earlierWork: a.earlierWork + a.last.Work}
}

// continueFor takes the search up again. It has half of the memory, and leaves half for the finder's own tables.
func (a *attempts) continueFor(budget game.Budget, work int64) search.Result {
	budget.Memory /= 2
	a.last = a.search.ContinueFor(budget.After(a.earlierStates), work-a.earlierWork)
	return a.last
}

func (a *attempts) finding(win search.Path, more bool) prove.Finding {
	return prove.Finding{Win: win, States: a.earlierStates + a.last.States, Stalled: a.last.Stalled, More: more}
}
