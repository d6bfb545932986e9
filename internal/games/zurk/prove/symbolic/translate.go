package symbolic

import (
	"maps"
	"slices"

	"playproof/internal/games/zurk/wdl"
	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/diagram"
)

// translator is world.Machine for relations. Where the machine has a state, it
// has the pairs (state before the phase, state now) that come to this point of
// the code. A test divides the pairs; a refusal drops them.
type translator struct {
	layout    *Layout
	world     *world.World
	store     *diagram.Store
	arguments world.Arguments
	phase     int
	// winsOnly skips the parts, and every event but a win.
	winsOnly bool

	// distinct is System.Distinct. records counts the events, parts and arrivals.
	distinct [][]world.Command
	records  int
	events   []event
	parts    []part
	noted    map[event]bool
	kept     map[part]bool
	// shared, unless nil, is used for nested conds, and within is the one being translated.
	shared *sharedConds
	within *sharedCond
	// dooms holds, by clause, the befores in which the outer clause has run a "doom".
	dooms map[int]diagram.Set
}

func (s *System) newTranslator() *translator {
	return &translator{layout: &s.Layout, world: s.world, store: s.Store, noted: map[event]bool{}, kept: map[part]bool{}, dooms: map[int]diagram.Set{}}
}

// Translate makes the system's relations. It takes each room by itself, so that "is
// it here?" is a test of one place against a constant, however many things it is asked of.
func (s *System) Translate(commands map[*world.Verb][]world.Command, winsOnly bool) {
	t, rules := s.newTranslator(), Rules{Turns: make([][]diagram.Relation, len(s.world.Turns))}
	t.winsOnly, t.shared = winsOnly, newSharedConds()
	t.distinct = make([][]world.Command, len(s.world.Rooms))
	for room := range s.world.Rooms {
		t.phase = 0
		rules.Rooms = append(rules.Rooms, s.commands(t.commandsIn(room, commands)))
		if !winsOnly {
			t.lookAround(room)
		}
		for i, turn := range s.world.Turns {
			t.phase = i + 1
			rules.Turns[i] = append(rules.Turns[i], s.Store.Either(t.outer(t.in(room), turn, nil)))
		}
	}
	s.Rules, s.Distinct, s.events, s.parts = rules, t.distinct, t.events, t.parts
	s.trim()
	s.Wins = s.goalOf(won, world.None)
}

// eventsOf translates one command by itself.
func (s *System) eventsOf(command world.Command) []event {
	t := s.newTranslator()
	t.arguments = command.Arguments
	for room := range s.world.Rooms {
		if s.world.Spelling(command.Verb, room) != "" {
			t.cond(t.in(room), command.Verb.Body)
		}
	}
	return t.events
}

func (t *translator) in(room int) diagram.Relation {
	return t.store.Keep(diagram.Same, t.layout.Player, int32(room))
}

func (t *translator) commandsIn(room int, commands map[*world.Verb][]world.Command) (waiting diagram.Relation, timed, free []diagram.Relation) {
	here, counts := t.in(room), map[diagram.Relation]int{}
	for _, verb := range t.world.Verbs(room) {
		for _, command := range commands[verb] {
			t.arguments = command.Arguments
			records := t.records
			effect, _ := t.outer(here, verb.Body, verb)
			if t.records > records || effect != diagram.Never && (verb.Free || counts[effect] == 0) {
				t.distinct[room] = append(t.distinct[room], command)
			}
			if verb.Free {
				free = append(free, effect)
			} else {
				counts[effect]++
			}
		}
	}
	delete(counts, diagram.Never)
	t.store.Reserve((len(counts) + len(free)) * recordBytes)
	timed = slices.Sorted(maps.Keys(counts))
	return t.waiting(here, timed, counts), timed, free
}

// waiting guesses what a command does when it fails: nothing, or what many others
// do, such as let time pass. It is one of the effects, unless it leads nowhere.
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

func (t *translator) lookAround(room int) {
	here := t.in(room)
	t.note(entered, room, here)
	t.cond(here, t.world.Rooms[room].Description)
	for _, object := range t.world.Objects {
		if object.Description.HasTests() {
			near, _ := t.divide(here, object.Near())
			t.cond(near, object.Description)
		}
	}
}

// recordBytes is a generous size for an entry in a map and its twin in a list.
const recordBytes = 160

func (t *translator) record() {
	t.store.Reserve(recordBytes)
	t.records++
}

func (t *translator) note(kind eventKind, subject int, when diagram.Relation) {
	if e := (event{kind, subject, t.phase, when, t.within}); (!t.winsOnly || kind == won) && !t.noted[e] {
		t.record()
		t.noted[e], t.events = true, append(t.events, e)
	}
}

// cond returns the pairs that ran a clause to its end, and those that ran none.
func (t *translator) cond(now diagram.Relation, cond world.Cond) (done, unmatched diagram.Relation) {
	return t.clauses(now, cond, t.run)
}

func (t *translator) clauses(now diagram.Relation, cond world.Cond, run func(diagram.Relation, *world.Clause) diagram.Relation) (done, unmatched diagram.Relation) {
	for i := 0; i < len(cond) && now != diagram.Never; i++ {
		var chosen diagram.Relation
		chosen, now = t.divide(now, cond[i].Test)
		if chosen != diagram.Never {
			done = t.store.Either(done, run(chosen, cond[i]))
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
			now = t.nested(now, statement)
		case wdl.Doom:
			t.dooms[clause.ID] = t.store.Domain(now)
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
