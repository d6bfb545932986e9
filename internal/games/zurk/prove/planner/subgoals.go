package planner

import (
	"slices"

	"playproof/internal/prove/diagram"
)

// Subgoal is a value that a greedy search tries to give a variable at some time. The
// relaxed game often cannot see why a lamp must be fetched, and subgoals make up for that.
type Subgoal struct {
	variable int
	value    int32
}

// Everything lists all the values that may help towards a win. A search that seeks
// them plays as a thorough player does, and its wins are long.
func (p *Planner) Everything() (subgoals []Subgoal) {
	for variable := range p.idle {
		for _, value := range p.system.Store.Values(variable) {
			if p.marksProgress(variable, value) {
				subgoals = append(subgoals, Subgoal{variable, value})
			}
		}
	}
	return subgoals
}

// SubgoalsOf lists the values that a win of an easier game comes by, but for its rooms.
func (p *Planner) SubgoalsOf(trace []diagram.State) (subgoals []Subgoal) {
	for _, state := range trace {
		for variable, value := range state {
			if value != trace[0][variable] && variable != p.system.Player && p.marksProgress(variable, value) && !slices.Contains(subgoals, Subgoal{variable, value}) {
				subgoals = append(subgoals, Subgoal{variable, value})
			}
		}
	}
	return subgoals
}

func (p *Planner) marksProgress(variable int, value int32) bool {
	return p.relaxed.needed[p.relaxed.offsets[variable]+value] && !p.system.Hidden.Has(variable) && !p.restless.Has(variable) && !p.loads[variable] && (p.idle[variable] == nil || !p.idle[variable][value] && value != p.system.Nowhere())
}

// leftToDo weighs the subgoals that are not on the way to a state, just after the
// relaxed game has been solved from it, and lists the atoms of those that can still be had.
func (g *greedy) leftToDo(id int32, state diagram.State) (weight int32, atoms []int32) {
	const open, lost = 2, 16
	inherited := g.achieved[g.states.Parent(id)]
	if id == 0 {
		inherited = make([]bool, len(g.Subgoals))
	}
	achieved, shared := inherited, true
	for i, subgoal := range g.Subgoals {
		switch atom := g.relaxed.offsets[subgoal.variable] + subgoal.value; {
		case achieved[i]:
		case state[subgoal.variable] == subgoal.value:
			if shared {
				g.take(len(inherited))
				achieved, shared = slices.Clone(inherited), false
			}
			achieved[i] = true
		case g.relaxed.supporter[atom] != unreached:
			weight, atoms = weight+open, append(atoms, atom)
		default:
			weight += lost
		}
	}
	g.take(entryBytes)
	g.achieved[id] = achieved
	return weight, append(atoms, g.relaxed.goal())
}
