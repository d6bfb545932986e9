package planner

import (
	"slices"

	"playproof/internal/prove/diagram"
)

// estimator solves a relaxation from one state at a time.
type estimator struct {
	*relaxation
	// watchers[first[f]:first[f+1]] are the rules that are looked at when fact f comes.
	// Each rule watches the fact of its two that usually comes later, if at all.
	first    []int32
	watchers []watcher
	// isIdle marks the atoms that are given only when no other fact can be.
	isIdle []bool
	// needed marks the facts that can help towards the goal.
	needed []bool

	// supporter gives the rule, plus firstRule, that first gave each fact.
	supporter []int32
	// waiting begins, for each fact, a list in blocked of the rules that lack only it.
	waiting []int32
	blocked []watcher
	inPlan  []bool
	// queue has the facts in the order found; next and idle have rules for atoms.
	queue, next, idle []int32
}

// watcher is a rule with its other fact or, in the blocked list, the next link.
type watcher struct{ other, head, rule int32 }

// The supporters that are no rule.
const (
	unreached = iota
	given
	firstRule
)

func (p *Planner) newEstimator(x *relaxation) *estimator {
	e := &estimator{relaxation: x, isIdle: make([]bool, x.always()), supporter: make([]int32, x.facts), waiting: make([]int32, x.facts), inPlan: make([]bool, x.facts)}
	for variable, idle := range p.idle {
		copy(e.isIdle[x.offsets[variable]:], idle)
	}
	useful, lateness := e.usefulRules(), make([]int32, x.facts)
	e.watch(useful, lateness)
	e.reaches(p.system.Start, true)
	for at, fact := range e.queue {
		lateness[fact] = int32(at - len(e.queue))
	}
	e.watch(useful, lateness)
	return e
}

// usefulRules lists the rules that can help towards the goal, each once.
func (e *estimator) usefulRules() (useful []int32) {
	x := e.relaxation
	giving, seen, needed := make([][]int32, x.facts), map[rule]bool{}, make([]bool, x.facts)
	e.needed = needed
	for i, r := range x.rules {
		if !seen[r] {
			seen[r], giving[r.head] = true, append(giving[r.head], int32(i))
		}
	}
	for open := []int32{x.goal()}; len(open) > 0; open = open[1:] {
		for _, i := range giving[open[0]] {
			useful = append(useful, i)
			for _, fact := range [...]int32{x.rules[i].a, x.rules[i].b} {
				if !needed[fact] {
					needed[fact], open = true, append(open, fact)
				}
			}
		}
	}
	slices.Sort(useful)
	return useful
}

func (e *estimator) watch(rules, lateness []int32) {
	watching := make([][]watcher, e.facts)
	for _, i := range rules {
		r := e.rules[i]
		if lateness[r.b] > lateness[r.a] {
			r.a, r.b = r.b, r.a
		}
		watching[r.a] = append(watching[r.a], watcher{r.b, r.head, i})
	}
	e.first, e.watchers = []int32{0}, nil
	for _, watchers := range watching {
		e.watchers = append(e.watchers, watchers...)
		e.first = append(e.first, int32(len(e.watchers)))
	}
}

// reaches reports whether the relaxed game comes to its goal from a state. It finds
// facts in the order of how many steps they need, and may go on past the goal.
func (e *estimator) reaches(state diagram.State, goOn bool) bool {
	clear(e.supporter)
	clear(e.waiting)
	e.queue, e.next, e.idle, e.blocked = append(e.queue[:0], e.always()), e.next[:0], e.idle[:0], append(e.blocked[:0], watcher{})
	for variable, value := range state {
		e.queue = append(e.queue, e.offsets[variable]+value)
	}
	for _, fact := range e.queue {
		e.supporter[fact] = given
	}
	goal, looks := e.goal(), 0
	for at := 0; at < len(e.queue) && (goOn || e.supporter[goal] == unreached); at++ {
		looks += e.propagate(e.queue[at])
		if at+1 == len(e.queue) {
			e.next = e.give(e.next)
		}
		if at+1 == len(e.queue) && e.supporter[goal] == unreached {
			e.idle = e.give(e.idle)
		}
	}
	e.store.Work(1 + looks/8 + len(e.supporter)/256)
	return e.supporter[goal] != unreached
}

func (e *estimator) propagate(fact int32) (looks int) {
	watchers := e.watchers[e.first[fact]:e.first[fact+1]]
	for _, w := range watchers {
		if e.supporter[w.other] != unreached {
			e.fire(w)
		} else {
			e.blocked = append(e.blocked, watcher{e.waiting[w.other], w.head, w.rule})
			e.waiting[w.other] = int32(len(e.blocked) - 1)
		}
	}
	for i := e.waiting[fact]; i != 0; i = e.blocked[i].other {
		e.fire(e.blocked[i])
	}
	return 1 + len(watchers)
}

func (e *estimator) fire(w watcher) {
	switch {
	case e.supporter[w.head] != unreached:
	case int(w.head) >= len(e.isIdle):
		e.supporter[w.head], e.queue = w.rule+firstRule, append(e.queue, w.head)
	case e.isIdle[w.head]:
		e.idle = append(e.idle, w.rule)
	default:
		e.next = append(e.next, w.rule)
	}
}

// give gives the atoms of some rules, and empties their list.
func (e *estimator) give(rules []int32) []int32 {
	for _, i := range rules {
		if atom := e.rules[i].head; e.supporter[atom] == unreached {
			e.supporter[atom], e.queue = i+firstRule, append(e.queue, atom)
		}
	}
	return rules[:0]
}

// planLength, after reaches, marks the facts of a relaxed plan for some facts, and
// counts its atoms.
func (e *estimator) planLength(wanted []int32) (atoms int32) {
	clear(e.inPlan)
	e.queue = append(e.queue[:0], wanted...)
	for at := 0; at < len(e.queue); at++ {
		fact := e.queue[at]
		if e.inPlan[fact] || e.supporter[fact] == given {
			continue
		}
		r := e.rules[e.supporter[fact]-firstRule]
		e.inPlan[fact], e.queue = true, append(e.queue, r.a, r.b)
		if fact < e.always() {
			atoms++
		}
	}
	return atoms
}

// helps reports, after planLength, whether a state has an atom of the relaxed plan.
func (e *estimator) helps(state diagram.State) bool {
	for variable, value := range state {
		if e.inPlan[e.offsets[variable]+value] {
			return true
		}
	}
	return false
}
