package symbolic

import (
	"maps"
	"slices"

	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/diagram"
)

// part is some of the pairs in which a move, or an outer clause of an action or a
// Turn, runs and leaves the game running.
type part struct {
	// cause is the ID of that clause, or of the move's first.
	cause, phase int
	free         bool
	// doom is the ID of a clause whose "doom" runs, or None if none does.
	doom     int
	relation diagram.Relation
}

// outer is cond for the body of a verb or, if that is nil, of a Turn. It records the parts.
func (t *translator) outer(now diagram.Relation, cond world.Cond, verb *world.Verb) (done, unmatched diagram.Relation) {
	return t.clauses(now, cond, func(chosen diagram.Relation, clause *world.Clause) diagram.Relation {
		clear(t.dooms)
		done := t.run(chosen, clause)
		if t.winsOnly {
			return done
		}
		p, undoomed := part{cause: CauseOf(verb, clause), phase: t.phase, free: verb != nil && verb.Free}, done
		for _, doom := range slices.Sorted(maps.Keys(t.dooms)) {
			p.doom, p.relation = doom, t.store.Restrict(done, t.dooms[doom])
			undoomed = t.store.Without(undoomed, p.relation)
			t.keep(p)
		}
		p.doom, p.relation = world.None, undoomed
		t.keep(p)
		return done
	})
}

// CauseOf numbers a possible cause of dead ends: a move, or an outer clause of an
// action or, if the verb is nil, of a Turn.
func CauseOf(verb *world.Verb, outer *world.Clause) int {
	if verb != nil && verb.Room != world.None {
		return verb.Body[0].ID
	}
	return outer.ID
}

func (t *translator) keep(p part) {
	if p.relation != diagram.Never && !t.kept[p] {
		t.record()
		t.kept[p], t.parts = true, append(t.parts, p)
	}
}
