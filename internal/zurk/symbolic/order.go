package symbolic

import (
	"cmp"
	"slices"

	"playproof/internal/zurk/wdl"
	"playproof/internal/zurk/world"
)

// order lists the places from the top level down. It decides how fast a proof is,
// and never what it proves. Saturation does best when a place lies below those
// whose changes depend on it. So things that can be carried come first, then all
// else, then the player; and within each tier, the most used are lowest.
func order(w *world.World, commands map[*world.Verb][]world.Command, stopped func() bool) []int {
	r := reader{world: w, uses: make([]int, len(w.Places)), tiers: make([]tier, len(w.Places)), touched: map[int]bool{}}
	all := 0
	for verb, ofVerb := range commands {
		for i := 0; i < len(ofVerb) && !stopped(); i++ {
			r.arguments, all = ofVerb[i].Arguments, all+1
			r.count(verb.Body, 1)
		}
	}
	for _, turn := range w.Turns {
		r.count(turn, all)
	}
	r.tiers[world.PlayerPlace] = player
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
)

// reader goes through the code that a command may run, but for what only prints.
type reader struct {
	world     *world.World
	uses      []int
	tiers     []tier
	arguments world.Arguments
	touched   map[int]bool
}

// count adds to the uses of each place that a cond touches.
func (r *reader) count(cond world.Cond, uses int) {
	clear(r.touched)
	r.cond(cond)
	for place := range r.touched {
		r.uses[place] += uses
	}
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
		inventory := r.world.Inventory
		if target.Place != world.None && slices.Contains(source.Fixed, inventory) && r.world.Places[target.Place].Index(inventory) != world.None {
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
