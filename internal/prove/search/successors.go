package search

// Successors collects what an Expander says of a run of states.
type Successors struct {
	// from is the state being expanded, and end the first beyond the run.
	from, end uint32
	depth     int
	retracing bool
	// ids are the states that a RunExpander was given.
	ids []uint32
	// states holds each successor's words, and steps the step that led to it.
	states []uint64
	steps  []step
	// guesses has what Rate said of each successor, if it was called.
	guesses []guess
	// wins has the steps that win.
	wins []step
	// notes has the first step of each event that is not known yet.
	notes []note
	known []bool
	sums  sums
	// work is what the Expander has said that they cost, and mostWork, unless 0, what they may.
	work, mostWork int64
	isPutOff       bool

	// The rest belongs to the table, which sorts new states from old.
	slots     []uint32
	tags      []uint32
	fresh     []bool
	displaced []uint32
	// firstClaim is the provisional id of the first successor, and firstID the
	// lasting id of the first of the newCount that are new.
	firstClaim, firstID, newCount uint32
}

// step is a move from a state.
type step struct {
	from uint32
	move int32
}

type guess struct{ goals, estimate int32 }

type note struct {
	step
	event int
}

// Depth is the fewest moves that reach the state being expanded.
func (s *Successors) Depth() int { return s.depth }

// Retracing says that the state is being expanded again, to recover a path. An
// Expander that gives up slow moves once the time is up must not do so now.
func (s *Successors) Retracing() bool { return s.retracing }

// From says which of a RunExpander's states the next calls speak of.
func (s *Successors) From(i int) { s.from = s.ids[i] }

// Add says that a move leads to a state in which the game still runs. The state
// is copied. A move is any number that fits 32 bits.
func (s *Successors) Add(move int, state []uint64) {
	if len(state) == 1 {
		s.states = append(s.states, state[0]) // much faster than a general copy
	} else {
		s.states = append(s.states, state...)
	}
	s.steps = append(s.steps, step{s.from, int32(move)})
}

// Rate gives the Goals and Estimate of the state just added, for a game that knows
// them by then. It rates every successor, or none.
func (s *Successors) Rate(goals, estimate int) {
	s.guesses = append(s.guesses, guess{int32(goals), int32(estimate)})
}

// Spend says what it has cost to expand some states, in the units of Search.ContinueFor.
// That must go by the states alone, so that it is the same every time.
func (s *Successors) Spend(work int) { s.work += int64(work) }

// PutsOff reports whether more has been spent than the search can afford yet. The Expander must then return at once, and
// will be given the same states in a later turn. Only one whose states differ greatly in cost need ask.
func (s *Successors) PutsOff() bool {
	s.isPutOff = s.mostWork > 0 && s.work > s.mostWork
	return s.isPutOff
}

// Win says that a move wins.
func (s *Successors) Win(move int) { s.wins = append(s.wins, step{s.from, int32(move)}) }

// Note says that a move makes an event happen, whatever else it does: a room is
// entered, say, or an error stops the game. Events count from 0.
func (s *Successors) Note(move, event int) {
	if !s.known[event] {
		s.known[event] = true
		s.notes = append(s.notes, note{step{s.from, int32(move)}, event})
	}
}

// state is the words of a successor.
func (s *Successors) state(i, width int) []uint64 { return s.states[i*width : (i+1)*width] }

// reset empties the collection for a run of states. The known events stay: they
// are only those that earlier states have noted.
func (s *Successors) reset(from, end uint32, depth int) {
	s.from, s.end, s.depth = from, end, depth
	s.states, s.steps, s.wins, s.notes = s.states[:0], s.steps[:0], s.wins[:0], s.notes[:0]
	s.guesses, s.sums, s.work = s.guesses[:0], noSums, 0
	s.mostWork, s.isPutOff = 0, false
}

// bytes is roughly the memory that the collection takes, or soon will.
func (s *Successors) bytes() int64 {
	const perSuccessor = 8 + 4 + 4 + 1
	return int64(cap(s.states)+cap(s.guesses))*8 + int64(cap(s.steps))*perSuccessor
}

// charge counts the bytes that it has grown by, and reports whether they are allowed.
func (s *Successors) charge(m *meter, counted *int64) bool {
	grown := s.bytes() - *counted
	*counted += grown
	return grown == 0 || m.take(grown)
}

// keepThoseIn drops the successors that a table lacks.
func (s *Successors) keepThoseIn(t *table) {
	kept, width := 0, int(t.words.width)
	for i, step := range s.steps {
		if slot, _ := t.slotOf(s.state(i, width)); *slot != 0 {
			copy(s.state(kept, width), s.state(i, width))
			s.steps[kept] = step
			kept++
		}
	}
	s.states, s.steps = s.states[:kept*width], s.steps[:kept]
}
