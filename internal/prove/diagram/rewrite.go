package diagram

// Rewriter changes the arcs of relations variable by variable, and remembers its results.
type Rewriter struct {
	store *Store
	// arc changes an arc. Setting its Rest to Never drops it.
	arc func(variable int, a *Arc)
	// dropped variables are neither read nor changed by the results.
	dropped Variables
	// fixed, unless nil, gives the only value that a dropped variable may be read as.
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
	variable, arcs := w.store.Top(r)
	var last, rewritten Relation
	for i := range arcs {
		if !w.store.possible[variable][arcs[i].From] || w.fixed != nil && w.dropped[variable] && arcs[i].From != w.fixed[variable] {
			continue
		} else if arcs[i].Rest != last {
			last, rewritten = arcs[i].Rest, w.Of(arcs[i].Rest)
			if w.dropped.Has(variable) {
				result = w.store.Either(result, rewritten)
			}
		}
		arcs[i].Rest = rewritten
		if w.arc != nil && !w.dropped.Has(variable) {
			w.arc(variable, &arcs[i])
		}
	}
	if !w.dropped.Has(variable) {
		result = w.store.relation(variable, arcs)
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

// Projecting relates two states if some values of the dropped variables would.
func (s *Store) Projecting(dropped Variables) *Rewriter { return &Rewriter{store: s, dropped: dropped} }

// Fixing relates two states if they would be with a state's values at the dropped variables.
func (s *Store) Fixing(dropped Variables, fixed State) *Rewriter {
	return &Rewriter{store: s, dropped: dropped, fixed: fixed}
}

// Grouping is Projecting that also puts, at each other variable, one representative
// for each class of values. It relates two states if any that they stand for are related.
func (s *Store) Grouping(dropped Variables, representatives [][]int32) *Rewriter {
	return &Rewriter{store: s, dropped: dropped, arc: func(variable int, a *Arc) {
		a.From, a.To = representatives[variable][a.From], representatives[variable][a.To]
	}}
}

// Ignoring leaves out the changes to some variables, but not the tests of them.
func (s *Store) Ignoring(ignored Variables) *Rewriter {
	return &Rewriter{store: s, arc: func(variable int, a *Arc) {
		if ignored.Has(variable) {
			a.To = a.From
		}
	}}
}

// Nudging leaves the pairs that change none of some variables by more than one.
func (s *Store) Nudging(variables Variables) *Rewriter {
	return &Rewriter{store: s, arc: func(variable int, a *Arc) {
		if variables.Has(variable) && max(a.From-a.To, a.To-a.From) > 1 {
			a.Rest = Never
		}
	}}
}

// Preserving leaves the pairs that change none of some variables.
func (s *Store) Preserving(preserved Variables) *Rewriter {
	return &Rewriter{store: s, arc: func(variable int, a *Arc) {
		if preserved.Has(variable) && !a.stays() {
			a.Rest = Never
		}
	}}
}
