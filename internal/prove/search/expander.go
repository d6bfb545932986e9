package search

// expander is one goroutine's way to call a game, whichever kind the Space gave.
type expander struct {
	one   Expander
	many  RunExpander
	bound Bound
	// ids are the states to expand, at most LongestRun.
	ids  []uint32
	rows [][]uint64
}

func newExpander(space Space) *expander {
	e := &expander{}
	if space.NewRunExpander != nil {
		e.many = space.NewRunExpander()
	} else {
		e.one = space.NewExpander()
	}
	if space.NewBound != nil {
		e.bound = space.NewBound()
	}
	return e
}

// expand adds the successors of the ids to next, whose bytes are partly
// counted. It reports whether the memory allowed them.
func (e *expander) expand(states *table, next *Successors, counted *int64) bool {
	if e.many != nil {
		e.rows, next.ids = e.rows[:0], e.ids
		for _, id := range e.ids {
			e.rows = append(e.rows, states.words.row(id))
		}
		e.many(e.rows, next)
		return next.charge(states.meter, counted)
	}
	for _, id := range e.ids {
		next.from = id
		e.one(states.words.row(id), next)
		if !next.charge(states.meter, counted) {
			return false
		}
	}
	return true
}

// expandAlone fills next with the successors of a state met before, as if its id were 0.
func (e *expander) expandAlone(state []uint64, depth int, next *Successors) {
	next.reset(0, 1, depth)
	next.retracing = true
	if e.many == nil {
		e.one(state, next)
		return
	}
	e.rows, next.ids = append(e.rows[:0], state), []uint32{0}
	e.many(e.rows, next)
}
