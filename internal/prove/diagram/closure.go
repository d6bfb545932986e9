package diagram

// Closure finds all that some relations lead to, by saturation (Ciardo, Lüttgen
// and Siminiceanu). Every node is closed under the steps of its variable and those
// below as soon as it is made, so the ragged sets of "what n steps reach" are
// never built.
type Closure struct {
	*Store
	top *plan
	// advanced and closed remember the results of advance and close.
	advanced, closed table
	queues           []queue
}

// NewClosure prepares to follow the relations.
func (s *Store) NewClosure(relations []Relation) *Closure {
	p := planner{Store: s, plans: make([]map[string]*plan, len(s.widths)+1)}
	c := &Closure{Store: s, top: p.plan(0, append([]Relation{}, relations...)), queues: make([]queue, len(s.widths))}
	c.advanced.store, c.closed.store = s, s
	return c
}

// Reach is the states that any number of steps lead to from a set, by ways that
// lie wholly within another.
func (c *Closure) Reach(from, within Set) Set { return c.advance(c.top, from, Same, within) }

// advance takes one step by a relation, then any number by the plan.
func (c *Closure) advance(p *plan, from Set, by Relation, within Set) Set {
	if from == Empty || within == Empty {
		return Empty
	} else if p.below == nil {
		return Full
	}
	at := key{uint32(from), uint32(by), uint32(within), p.id}
	if result, found := c.advanced.get(at); found {
		return Set(result)
	}
	return Set(c.advanced.put(at, uint32(c.close(p, c.step(p, from, by, within), within))))
}

// step is advance without the moves of the plan's own variable.
func (c *Closure) step(p *plan, from Set, by Relation, within Set) Set {
	sources, bounds, row := c.children(from, p.variable), c.children(within, p.variable), c.row(p.variable)
	if c.variable(node(by)) > p.variable {
		var lastSource, lastBound, result Set
		var lastPlan *plan
		for value, below := range p.below {
			if source, bound := sources.at(value), bounds.at(value); source != lastSource || bound != lastBound || below != lastPlan {
				lastSource, lastBound, lastPlan, result = source, bound, below, c.advance(below, source, by, bound)
			}
			row[value] = uint32(result)
		}
		return c.set(p.variable, row)
	}
	clear(row)
	words := c.words(node(by))
	for c.Work(len(words) / 16); len(words) > 0; words = words[arcWords:] {
		a := arcAt(words)
		reached := c.advance(p.below[a.To], sources.at(int(a.From)), a.Rest, bounds.at(int(a.To)))
		row[a.To] = uint32(c.Union(Set(row[a.To]), reached))
	}
	return c.set(p.variable, row)
}

// close closes a set whose children are closed already.
func (c *Closure) close(p *plan, set, within Set) Set {
	if set == Empty || set == within || p.leaving == nil {
		return set
	}
	at := key{a: uint32(set), b: uint32(within), c: p.id}
	if result, found := c.closed.get(at); found {
		return Set(result)
	}
	return Set(c.closed.put(at, uint32(c.saturate(p, set, within, nil))))
}

// gain is a step that added states to a child while its parent was being closed.
type gain struct {
	Arc
	source, reached Set
}

// saturate follows the plan's moves until no child grows, and records the gains
// unless that is nil. A union of closed sets is closed, so the children stay so.
func (c *Closure) saturate(p *plan, set, within Set, gains *[]gain) Set {
	sources, bounds, row, grown := c.children(set, p.variable), c.children(within, p.variable), c.row(p.variable), &c.queues[p.variable]
	grown.reset(len(row))
	for value := range row {
		row[value] = uint32(sources.at(value))
		if Set(row[value]) != Empty {
			grown.push(int32(value))
		}
	}
	for grown.length > 0 {
		moves := p.leaving[grown.pop()]
		c.Work(len(moves)/8 + 1)
		for _, m := range moves {
			source, target, bound := Set(row[m.From]), Set(row[m.To]), bounds.at(int(m.To))
			// A step that changes nothing below can add only what its source has.
			if target == bound || m.onlyTests && c.Union(target, c.Intersect(source, bound)) == target {
				continue
			}
			reached := c.advance(p.below[m.To], source, m.Rest, bound)
			row[m.To] = uint32(c.Union(target, reached))
			if Set(row[m.To]) == target {
				continue
			}
			grown.push(m.To)
			if gains != nil {
				*gains = append(*gains, gain{m.Arc, source, reached})
			}
		}
	}
	return c.set(p.variable, row)
}
