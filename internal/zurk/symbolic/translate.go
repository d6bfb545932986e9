package symbolic

import (
	"maps"
	"slices"

	"playproof/internal/zurk/diagram"
	"playproof/internal/zurk/wdl"
	"playproof/internal/zurk/world"
)

// translator is world.Machine for relations. Where the machine has a state, it
// has the pairs (state before the command, state now) that come to this point of
// the code. A test divides the pairs; a refusal drops them.
type translator struct {
	*Model
	arguments world.Arguments
	surveying bool
	made      []diagram.Relation
	seen      []sighting
	noted     map[sighting]bool
}

func (m *Model) newTranslator(surveying bool) *translator {
	return &translator{Model: m, surveying: surveying, noted: map[sighting]bool{}}
}

// translate takes each room by itself, so that "is it here?" is a test of one
// place against a constant, however many things a command asks that of.
func (m *Model) translate(surveying bool) ([]diagram.Relation, []sighting) {
	t := m.newTranslator(surveying)
	for room := range m.world.Rooms {
		t.commandsIn(room)
		if surveying {
			t.lookAround(room)
		}
	}
	return t.made, t.seen
}

// sightingsOf translates one command by itself, without the Turns.
func (m *Model) sightingsOf(command world.Command) []sighting {
	t := m.newTranslator(true)
	for room := range m.world.Rooms {
		if m.world.Spelling(command.Verb, room) != "" {
			t.command(t.in(room), command)
		}
	}
	return t.seen
}

func (t *translator) in(room int) diagram.Relation {
	return t.store.Keep(diagram.Same, t.layout.levels[world.PlayerPlace], int32(room))
}

// command runs a command, but not the Turns.
func (t *translator) command(here diagram.Relation, command world.Command) diagram.Relation {
	t.arguments = command.Arguments
	done, _ := t.cond(here, command.Verb.Body)
	return done
}

func (t *translator) commandsIn(room int) {
	here, counts := t.in(room), map[diagram.Relation]int{}
	for _, verb := range t.world.Verbs(room) {
		for _, command := range t.commands[verb] {
			if effect := t.command(here, command); verb.Free {
				t.made = append(t.made, effect)
			} else {
				counts[effect]++
			}
		}
	}
	delete(counts, diagram.Never)
	t.store.Reserve(len(counts) * recordBytes)
	effects := slices.Sorted(maps.Keys(counts))
	waiting := t.waiting(here, effects, counts)
	for _, effect := range effects {
		if effect != waiting {
			effect = t.store.Without(effect, waiting)
		}
		t.finish(effect, here)
	}
}

// waiting guesses what a command does when it fails: nothing, or what many others
// do, such as let time pass. Those pairs are kept once, which leaves each command
// only its purpose. It is one of the effects, unless it leads nowhere.
func (t *translator) waiting(here diagram.Relation, effects []diagram.Relation, counts map[diagram.Relation]int) diagram.Relation {
	const many = 3
	commonest := diagram.Never
	for _, effect := range effects {
		if counts[effect] >= max(many, counts[commonest]) {
			commonest = effect
		}
	}
	if counts[here] > 0 || commonest == diagram.Never && len(t.world.Turns) == 0 {
		return here
	}
	return commonest
}

// finish runs the Turns, which makes a step.
func (t *translator) finish(now, here diagram.Relation) {
	for _, turn := range t.world.Turns {
		now = t.store.Either(t.cond(now, turn))
	}
	if now != diagram.Never && now != here {
		t.made = append(t.made, now)
	}
}

func (t *translator) lookAround(room int) {
	here := t.in(room)
	t.note(entered, room, here)
	t.cond(here, t.world.Rooms[room].Description)
	for _, object := range t.world.Objects {
		if object.Description.HasTests() {
			near, _ := t.divide(here, object.Near)
			t.cond(near, object.Description)
		}
	}
}

// recordBytes is a generous size for an entry in a map and its twin in a list.
const recordBytes = 160

func (t *translator) note(what event, subject int, when diagram.Relation) {
	if seen := (sighting{what, subject, when}); (t.surveying || what == won) && !t.noted[seen] {
		t.store.Reserve(recordBytes)
		t.noted[seen], t.seen = true, append(t.seen, seen)
	}
}

// cond returns the pairs that ran a clause to its end, and those that ran none.
func (t *translator) cond(now diagram.Relation, cond world.Cond) (done, unmatched diagram.Relation) {
	for i := 0; i < len(cond) && now != diagram.Never; i++ {
		var chosen diagram.Relation
		chosen, now = t.divide(now, cond[i].Test)
		if chosen != diagram.Never {
			done = t.store.Either(done, t.run(chosen, cond[i]))
		}
	}
	return done, now
}

func (t *translator) run(now diagram.Relation, clause *world.Clause) diagram.Relation {
	t.note(ran, clause.ID, now)
	for i := 0; i < len(clause.Body) && now != diagram.Never; i++ {
		switch statement := &clause.Body[i]; statement.Kind {
		case wdl.Assign:
			now = t.assign(now, statement)
		case wdl.Nested:
			now = t.store.Either(t.cond(now, statement.Cond))
		case wdl.Win, wdl.End, wdl.Error:
			t.stop(now, statement.Kind, clause)
			return diagram.Never
		}
	}
	return now
}

// stop notes how and where the game ends.
func (t *translator) stop(now diagram.Relation, how wdl.StatementKind, clause *world.Clause) {
	switch how {
	case wdl.Win:
		t.note(won, world.None, now)
	case wdl.Error:
		t.note(failed, clause.ID, now)
	}
	for room, inRoom := range t.cases(now, world.PlayerPlace) {
		t.note(entered, int(room), inRoom)
	}
}

// firstError is the only "error" of a clause's own that can run.
func firstError(clause *world.Clause) *world.Statement {
	return &clause.Body[slices.IndexFunc(clause.Body, func(statement world.Statement) bool { return statement.Kind == wdl.Error })]
}
