package symbolic

import (
	"maps"
	"slices"

	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/diagram"
)

// Blame is what tells a Turn's harm from a command's. A fatal step is its command's
// doing if that changes one of the Controls, or if no Turn is to blame. A Turn is to
// blame if the command left a win in the Untimed model, and either that Turn takes
// it away, or it changes one of the Controls and the whole step costs only time.
type Blame struct {
	Controls diagram.Variables
	// Untimed is solved, and hides the timers.
	Untimed *Model
}

// Witnesses is told of clauses, each with a state in which one command shows it.
type Witnesses struct {
	// Known reports whether a clause needs no more witnesses.
	Known func(clause int) bool
	Found func(clause int, before diagram.State)
}

// Causes finds, after Solve, every cause of a step that runs no "doom" and leads
// from a state with a win left to one without.
func (m *Model) Causes(blame Blame, witnesses Witnesses) {
	m.causesBetween(m.Store.Intersect(m.reached, m.alive), m.Store.Subtract(m.reached, m.alive), blame, witnesses)
}

// RulesOutOthers is true only if no clause is a cause, or has a needless "doom", but those
// known to. It needs no Solve, only some solved models that hide more. Every step from a
// state that they all can reach and win from is taken to be fatal, and is blamed as if it were.
func (m *Model) RulesOutOthers(blame Blame, looser []*Model, isCause, isNeedless func(clause int) bool) bool {
	m.mergePhases()
	reached, alive := diagram.Full, diagram.Full
	for _, model := range looser {
		reached, alive = m.Store.Intersect(reached, model.reached), m.Store.Intersect(alive, model.alive)
	}
	suspected := false
	unless := func(known func(int) bool) Witnesses {
		return Witnesses{
			Known: func(clause int) bool { return suspected || known(clause) },
			Found: func(int, diagram.State) { suspected = true },
		}
	}
	m.causesBetween(m.Store.Intersect(reached, alive), diagram.Full, blame, unless(isCause))
	m.doomsBetween(reached, alive, unless(isNeedless))
	return !suspected
}

func (m *Model) causesBetween(from, dead diagram.Set, blame Blame, witnesses Witnesses) {
	store, safe := m.Store, blame.Untimed.alive
	plain := store.Preserving(blame.Controls)
	var free, controlling, others, turnParts []part
	turns, plainTurns := make([][]diagram.Relation, len(m.Turns)), make([][]diagram.Relation, len(m.Turns))
	for _, p := range m.projectedParts() {
		switch whole := p.relation; {
		case p.doom != world.None:
		case p.phase > 0:
			turnParts = append(turnParts, p)
		case p.free:
			free = append(free, p.with(store.Without(whole, diagram.Same)))
		default:
			others, controlling = append(others, p.with(plain.Of(whole))), append(controlling, p.with(store.Without(whole, plain.Of(whole))))
		}
	}
	for i := range turns {
		turns[i] = m.undoomed(i + 1)
		plainTurns[i] = plain.OfEach(turns[i])
	}
	// These hold, for each Turn, the states before it that end dead; that do so while
	// safe but for the timers; and that do so with no control changed.
	fatal, late := m.leadingTo(turns, dead), m.leadingTo(turns, store.Intersect(dead, safe))
	unblamed := m.leadingTo(plainTurns, late[len(turns)])
	m.findCrossings(from, free, dead, witnesses)
	m.findCrossings(from, controlling, fatal[0], witnesses)
	m.findCrossings(from, others, store.Union(store.Subtract(fatal[0], safe), unblamed[0]), witnesses)
	if !m.TurnsAct() {
		return
	}
	commands := store.Merge(relationsOf(others))
	for _, group := range byCause(turnParts) {
		if witnesses.Known(group[0].cause) {
			continue
		}
		phase, harmful := group[0].phase, diagram.Empty
		for _, r := range store.Merge(relationsOf(group)) {
			destroys := store.Intersect(safe, store.Preimage(r, store.Subtract(fatal[phase], safe)))
			harmful = store.Union(harmful, store.Union(destroys, store.Preimage(store.Without(r, plain.Of(r)), late[phase])))
		}
		if before := m.crossing(from, commands, store.Intersect(safe, m.leadingTo(turns[:phase-1], harmful)[0])); before != nil {
			witnesses.Found(group[0].cause, before)
		}
	}
}

// NeedlessDooms finds, after Solve, every clause whose "doom" can leave a win.
func (m *Model) NeedlessDooms(witnesses Witnesses) { m.doomsBetween(m.reached, m.alive, witnesses) }

func (m *Model) doomsBetween(from, after diagram.Set, witnesses Witnesses) {
	var alive []diagram.Set
	for _, p := range m.projectedParts() {
		if p.doom == world.None || witnesses.Known(p.doom) {
			continue
		} else if alive == nil {
			alive = m.leadingTo(m.turns, after)
		}
		commands, into := []diagram.Relation{p.relation}, alive[0]
		if p.free {
			into = after
		} else if p.phase > 0 {
			commands, into = m.timed, m.leadingTo(m.turns[:p.phase-1], m.Store.Preimage(p.relation, alive[p.phase]))[0]
		}
		if before := m.crossing(from, commands, into); before != nil {
			witnesses.Found(p.doom, before)
		}
	}
}

func (p part) with(relation diagram.Relation) part {
	p.relation = relation
	return p
}

func (m *Model) projectedParts() (parts []part) {
	for _, p := range m.parts {
		parts = append(parts, p.with(m.projection.Of(p.relation)))
	}
	return parts
}

// undoomed is a Turn's relations, but for the pairs that run a "doom".
func (m *Model) undoomed(phase int) []diagram.Relation {
	relations := slices.Clone(m.turns[phase-1])
	for _, p := range m.parts {
		for i := 0; i < len(relations) && p.phase == phase && p.doom != world.None; i++ {
			relations[i] = m.Store.Without(relations[i], m.projection.Of(p.relation))
		}
	}
	return relations
}

// leadingTo gives the states before each of some Turns from which the rest lead into
// a set, and last that set.
func (m *Model) leadingTo(turns [][]diagram.Relation, set diagram.Set) []diagram.Set {
	sets := append(make([]diagram.Set, len(turns)), set)
	for i, turn := range slices.Backward(turns) {
		sets[i] = m.preimage(turn, sets[i+1])
	}
	return sets
}

// findCrossings tries many causes at once and then halves them, since most are harmless.
func (m *Model) findCrossings(from diagram.Set, parts []part, into diagram.Set, witnesses Witnesses) {
	var try func(groups [][]part)
	try = func(groups [][]part) {
		groups = slices.DeleteFunc(slices.Clone(groups), func(group []part) bool { return witnesses.Known(group[0].cause) })
		before := m.crossing(from, m.Store.Merge(relationsOf(slices.Concat(groups...))), into)
		if before != nil && len(groups) == 1 {
			witnesses.Found(groups[0][0].cause, before)
		} else if before != nil {
			try(groups[:len(groups)/2])
			try(groups[len(groups)/2:])
		}
	}
	try(byCause(parts))
}

func byCause(parts []part) (groups [][]part) {
	of := map[int][]part{}
	for _, p := range parts {
		of[p.cause] = append(of[p.cause], p)
	}
	for _, cause := range slices.Sorted(maps.Keys(of)) {
		groups = append(groups, of[cause])
	}
	return groups
}

func relationsOf(parts []part) (relations []diagram.Relation) {
	for _, p := range parts {
		relations = append(relations, p.relation)
	}
	return relations
}
