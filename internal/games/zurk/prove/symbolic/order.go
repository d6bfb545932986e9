package symbolic

import (
	"cmp"
	"maps"
	"slices"

	"playproof/internal/games/zurk/wdl"
	"playproof/internal/games/zurk/world"
)

// order lists the places from the top variable down. It decides how fast a proof is,
// and never what it proves. Saturation does best when a place lies below those
// whose changes depend on it. So what never decides whether anything else can move,
// such as a treasure, lies above the rest. In each half, things that can be carried come first,
// then all else, then the player; and within each tier, the most used are lowest.
func order(w *world.World, commands map[*world.Verb][]world.Command, stopped func() bool) []int {
	r := reader{world: w, uses: make([]int, len(w.Places)), tiers: make([]tier, len(w.Places))}
	r.needs, r.gates, r.touched = map[int]map[int]bool{}, map[int]bool{world.PlayerPlace: true}, map[int]bool{}
	all := 0
	for verb, ofVerb := range commands {
		for i := 0; i < len(ofVerb) && !stopped(); i++ {
			r.arguments, all = ofVerb[i].Arguments, all+1
			r.count(verb.Body, 1)
		}
	}
	for _, turn := range w.Turns {
		r.count(turn, all)
		r.noteTimers()
	}
	r.tiers[world.PlayerPlace] = player
	for place := range r.allGates() {
		r.tiers[place] += lowerHalf
	}
	places := make([]int, len(w.Places))
	for place := range places {
		places[place] = place
	}
	slices.SortStableFunc(places, func(a, b int) int { return cmp.Or(cmp.Compare(r.tiers[a], r.tiers[b]), r.uses[a]-r.uses[b]) })
	return places
}

type tier int

const (
	portable tier = iota - 1
	other
	player
	// lowerHalf is added to the tier of a place that decides whether something else can move.
	lowerHalf = player - portable + 1
)

// reader goes through the code that a command may run, but for what only prints.
type reader struct {
	world *world.World
	uses  []int
	tiers []tier
	// needs leads from each place to those that a change of it may depend on.
	needs map[int]map[int]bool
	// gates are the places that are read, and left as they are, in moving something, and the timers.
	gates     map[int]bool
	arguments world.Arguments
	// touched and changed are of the cond being read.
	touched map[int]bool
	changed []int
}

// count adds to the uses of each place that a cond touches.
func (r *reader) count(cond world.Cond, uses int) {
	clear(r.touched)
	r.changed = r.changed[:0]
	r.cond(cond)
	for place := range r.touched {
		r.uses[place] += uses
	}
	if len(r.changed) > 0 {
		r.noteNeeds()
	}
}

func (r *reader) noteNeeds() {
	for _, place := range r.changed {
		if r.needs[place] == nil {
			r.needs[place] = map[int]bool{}
		}
		// Going by way of the first saves an edge for every pair.
		r.needs[place][r.changed[0]] = true
	}
	maps.Copy(r.needs[r.changed[0]], r.touched)
	if slices.ContainsFunc(r.changed, func(place int) bool { return r.world.Places[place].IsLocation }) {
		for _, place := range r.changed {
			delete(r.touched, place)
		}
		maps.Copy(r.gates, r.touched)
	}
}

// noteTimers follows a Turn. What that changes wherever things are, every step changes.
func (r *reader) noteTimers() {
	for place := range r.touched {
		if r.tiers[place] == portable {
			return
		}
	}
	for _, place := range r.changed {
		r.gates[place] = true
	}
}

// allGates adds to the gates all that their changes may depend on, however indirectly.
func (r *reader) allGates() map[int]bool {
	for queue := slices.Collect(maps.Keys(r.gates)); len(queue) > 0; queue = queue[1:] {
		for next := range r.needs[queue[0]] {
			if !r.gates[next] {
				r.gates[next], queue = true, append(queue, next)
			}
		}
	}
	return r.gates
}

// cond reports whether a cond may do more than print.
func (r *reader) cond(cond world.Cond) (acts bool) {
	// A test matters if its clause acts, or a later one does.
	for _, clause := range slices.Backward(slices.Collect(r.world.MayRun(cond, &r.arguments))) {
		for i := range clause.Body {
			acts = r.statement(&clause.Body[i]) || acts
		}
		if acts && clause.Test != nil {
			r.test(clause.Test)
		}
	}
	return acts
}

func (r *reader) test(test *world.Test) {
	for _, operand := range []*world.Operand{test.Left, test.Right} {
		if operand != nil {
			r.touch(operand.Bind(&r.arguments))
		}
	}
	for i := range test.Parts {
		r.test(test.Parts[i])
	}
}

func (r *reader) statement(statement *world.Statement) (acts bool) {
	switch statement.Kind {
	case wdl.Print, wdl.Warn:
		return false
	case wdl.Nested:
		return r.cond(statement.Cond)
	case wdl.Assign:
		target, source := statement.Target.Bind(&r.arguments), statement.Source.Bind(&r.arguments)
		r.touch(target)
		r.touch(source)
		if target.Place == world.None {
			break
		}
		r.changed = append(r.changed, target.Place)
		if inventory := r.world.Inventory; slices.Contains(source.Fixed, inventory) && r.world.Places[target.Place].Index(inventory) != world.None {
			r.tiers[target.Place] = portable
		}
	}
	return true
}

func (r *reader) touch(term *world.Term) {
	if term != nil && term.Place != world.None {
		r.touched[term.Place] = true
	}
}
