package diagram

import "slices"

// tracer walks a state backward through the computation that reached it. Each
// method undoes the Closure's method of the like name.
type tracer struct {
	*Closure
	state State
	trace []State
}

// Trace lists states, each one step from the last, that lead from a state of a
// set to the goal. The goal must be in Reach(from, within).
func (c *Closure) Trace(from, within Set, goal State) []State {
	t := &tracer{Closure: c, state: slices.Clone(goal)}
	t.mark()
	t.undoAdvance(c.top, from, Same, within)
	slices.Reverse(t.trace)
	return t.trace
}

func (t *tracer) mark() {
	const sliceBytes = 64
	t.Reserve(len(t.state)*wordBytes + sliceBytes)
	t.trace = append(t.trace, slices.Clone(t.state))
}

// undoAdvance moves the state, at this variable and below, back into from.
func (t *tracer) undoAdvance(p *plan, from Set, by Relation, within Set) {
	if p.below == nil {
		return
	}
	t.undoClose(p, t.step(p, from, by, within), within)
	sources, bounds := t.children(from, p.variable), t.children(within, p.variable)
	for _, a := range t.arcs(by, p.variable) {
		if source := sources.at(int(a.From)); a.To == t.state[p.variable] && t.Has(t.advance(p.below[a.To], source, a.Rest, bounds.at(int(a.To))), t.state) {
			t.undoArc(p, a, source, within)
			return
		}
	}
}

// undoClose moves the state back into the set as it was before it was closed.
// The first gain that holds a state came from states that were there earlier.
func (t *tracer) undoClose(p *plan, set, within Set) {
	if t.Has(set, t.state) {
		return
	}
	var gains []gain
	t.saturate(p, set, within, &gains)
	for !t.Has(set, t.state) {
		first := slices.IndexFunc(gains, func(g gain) bool { return g.To == t.state[p.variable] && t.Has(g.reached, t.state) })
		t.Work(first)
		t.undoArc(p, gains[first].Arc, gains[first].source, within)
		t.mark()
	}
}

// undoArc changes its own variable last, since the steps that the variables below took
// on their own came after the arc.
func (t *tracer) undoArc(p *plan, a Arc, source, within Set) {
	t.undoAdvance(p.below[a.To], source, a.Rest, t.children(within, p.variable).at(int(a.To)))
	t.state[p.variable] = a.From
}
