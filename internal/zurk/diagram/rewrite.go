package diagram

// Rewriter changes the arcs of relations level by level, and remembers its results.
type Rewriter struct {
	store *Store
	// arc changes an arc. Setting its Rest to Never drops it.
	arc func(level int, a *Arc)
	// dropped levels are neither read nor changed by the results.
	dropped Levels
	// fixed, unless nil, gives the only value that a dropped level may be read as.
	fixed State
	done  map[Relation]Relation
}

// Of rewrites a relation.
func (w *Rewriter) Of(r Relation) Relation {
	if r <= Same {
		return r
	}
	result, known := w.done[r]
	if known {
		return result
	}
	if w.done == nil {
		w.done = map[Relation]Relation{}
	}
	level, arcs := w.store.Top(r)
	var last, rewritten Relation
	for i := range arcs {
		if !w.store.possible[level][arcs[i].From] || w.fixed != nil && w.dropped[level] && arcs[i].From != w.fixed[level] {
			continue
		} else if arcs[i].Rest != last {
			last, rewritten = arcs[i].Rest, w.Of(arcs[i].Rest)
			if w.dropped.Has(level) {
				result = w.store.Either(result, rewritten)
			}
		}
		arcs[i].Rest = rewritten
		if w.arc != nil && !w.dropped.Has(level) {
			w.arc(level, &arcs[i])
		}
	}
	if !w.dropped.Has(level) {
		result = w.store.relation(level, arcs)
	}
	w.done[r] = result
	return result
}

// OfEach rewrites some relations.
func (w *Rewriter) OfEach(relations []Relation) (rewritten []Relation) {
	for _, r := range relations {
		rewritten = append(rewritten, w.Of(r))
	}
	return rewritten
}

// Projecting relates two states if some values of the dropped levels would.
func (s *Store) Projecting(dropped Levels) *Rewriter { return &Rewriter{store: s, dropped: dropped} }

// Fixing relates two states if they would be with a state's values at the dropped levels.
func (s *Store) Fixing(dropped Levels, fixed State) *Rewriter {
	return &Rewriter{store: s, dropped: dropped, fixed: fixed}
}

// Grouping is Projecting that also puts, at each other level, one representative
// for each class of values. It relates two states if any that they stand for are related.
func (s *Store) Grouping(dropped Levels, representatives [][]int32) *Rewriter {
	return &Rewriter{store: s, dropped: dropped, arc: func(level int, a *Arc) {
		a.From, a.To = representatives[level][a.From], representatives[level][a.To]
	}}
}

// Ignoring leaves out the changes to some levels, but not the tests of them.
func (s *Store) Ignoring(ignored Levels) *Rewriter {
	return &Rewriter{store: s, arc: func(level int, a *Arc) {
		if ignored.Has(level) {
			a.To = a.From
		}
	}}
}

// Nudging leaves the pairs that change none of some levels by more than one.
func (s *Store) Nudging(levels Levels) *Rewriter {
	return &Rewriter{store: s, arc: func(level int, a *Arc) {
		if levels.Has(level) && max(a.From-a.To, a.To-a.From) > 1 {
			a.Rest = Never
		}
	}}
}

// Preserving leaves the pairs that change none of some levels.
func (s *Store) Preserving(preserved Levels) *Rewriter {
	return &Rewriter{store: s, arc: func(level int, a *Arc) {
		if preserved.Has(level) && !a.stays() {
			a.Rest = Never
		}
	}}
}
