package world

import (
	"slices"

	"playproof/internal/games/zurk/wdl"
)

// Result is how a command ended.
type Result uint8

// The results. The game is over after any of the last three.
const (
	Done Result = iota
	Refused
	Won
	Ended
	Failed
)

// Line is a line that a Print, Warn or Error wrote.
type Line struct {
	Kind wdl.StatementKind
	Text string
}

// Change records what a place held before an assignment changed it.
type Change struct {
	Place int
	Was   int32
}

// Machine runs commands by the plain rules.
type Machine struct {
	World *World
	State State
	// Quiet skips the making of Lines and Refusal, which a prover does not read.
	Quiet bool

	// The rest describes the last command, until the next one.
	Lines   []Line
	Changes []Change
	// Ran lists the IDs of the clauses that ran, even if it was then refused.
	Ran []int
	// Doomed is true if it ran a "doom" and was not refused.
	Doomed bool
	// Refusal tells the player why it was refused.
	Refusal string
	// StoppedAt is the statement that refused it or ended the game, if any did.
	StoppedAt *Statement

	arguments Arguments
}

// NewMachine starts a game.
func (w *World) NewMachine() *Machine { return &Machine{World: w, State: w.Start()} }

// Do runs a command of the player's room, and then every Turn unless its verb is
// free. A refused command changes nothing and writes nothing.
func (m *Machine) Do(command Command) Result {
	m.Lines, m.Changes, m.Ran = m.Lines[:0], m.Changes[:0], m.Ran[:0]
	m.StoppedAt, m.Doomed, m.arguments = nil, false, command.Arguments
	clause := m.choose(command.Verb.Body)
	if clause == nil {
		if !m.Quiet {
			m.Refusal = `You cannot "` + m.World.Typed(command, m.State.Room()) + `" now.`
		}
		return Refused
	}
	result := m.run(clause)
	for i := 0; i < len(m.World.Turns) && result == Done && !command.Verb.Free; i++ {
		result = m.run(m.choose(m.World.Turns[i]))
	}
	if result == Refused {
		m.Undo(m.Changes)
		m.Lines, m.Changes, m.Doomed = m.Lines[:0], m.Changes[:0], false
	}
	return result
}

// NetChanges leaves out of the last command's changes those that it took back.
func (m *Machine) NetChanges() (changes []Change) {
	seen := map[int]bool{}
	for _, change := range m.Changes {
		if !seen[change.Place] && m.State[change.Place] != change.Was {
			changes = append(changes, change)
		}
		seen[change.Place] = true
	}
	return changes
}

// Undo takes back changes, which must be the latest.
func (m *Machine) Undo(changes []Change) {
	for _, change := range slices.Backward(changes) {
		m.State[change.Place] = change.Was
	}
}

// Describe runs a description, and returns its lines until the next command.
func (m *Machine) Describe(description Cond) []Line {
	m.Lines, m.Ran = m.Lines[:0], m.Ran[:0]
	m.run(m.choose(description))
	return m.Lines
}

// Holds reports whether a test that has no arguments is true now.
func (m *Machine) Holds(test *Test) bool { return m.holds(test) }

// IsAt reports whether an object is in a room, or in Inventory or Nowhere.
func (m *Machine) IsAt(object int, location Value) bool {
	return slices.Contains(m.values(m.World.Objects[object].Location), location)
}

// IsNear reports whether an object is within the player's reach.
func (m *Machine) IsNear(object int) bool { return m.holds(m.World.Objects[object].Near()) }

func (m *Machine) near(location *Term) bool {
	values := m.values(location)
	return slices.Contains(values, m.World.Inventory) || slices.Contains(values, Value(m.State.Room()))
}

func (m *Machine) values(term *Term) []Value {
	if term.Place == None {
		return term.Fixed
	}
	index := m.State[term.Place]
	return m.World.Places[term.Place].Values[index : index+1]
}

func (m *Machine) choose(cond Cond) *Clause {
	for _, clause := range cond {
		if clause.Test == nil || m.holds(clause.Test) {
			return clause
		}
	}
	return nil
}

func (m *Machine) holds(test *Test) bool {
	switch test.Kind {
	case wdl.Equal:
		return Overlap(m.values(test.Left.Bind(&m.arguments)), m.values(test.Right.Bind(&m.arguments)))
	case wdl.Near:
		return m.near(test.Left.Bind(&m.arguments))
	case wdl.Not:
		return !m.holds(test.Parts[0])
	}
	// One false part settles an All, and one true part an Any.
	settles := test.Kind == wdl.Any
	for i := range test.Parts {
		if m.holds(test.Parts[i]) == settles {
			return settles
		}
	}
	return !settles
}

// Overlap reports whether two terms with these values are equal.
func Overlap(a, b []Value) bool {
	for _, value := range a {
		if slices.Contains(b, value) {
			return true
		}
	}
	return false
}

// run executes a clause, which may be nil.
func (m *Machine) run(clause *Clause) Result {
	if clause == nil {
		return Done
	}
	m.Ran = append(m.Ran, clause.ID)
	for i := range clause.Body {
		if result := m.execute(&clause.Body[i]); result != Done {
			if m.StoppedAt == nil {
				m.StoppedAt = &clause.Body[i]
			}
			return result
		}
	}
	return Done
}

func (m *Machine) execute(statement *Statement) Result {
	switch statement.Kind {
	case wdl.Assign:
		return m.assign(statement)
	case wdl.Nested:
		return m.run(m.choose(statement.Cond))
	case wdl.End:
		return Ended
	case wdl.Win:
		return Won
	case wdl.Doom:
		m.Doomed = true
		return Done
	}
	if !m.Quiet {
		m.Lines = append(m.Lines, Line{statement.Kind, m.text(statement.Text)})
	}
	if statement.Kind == wdl.Error {
		return Failed
	}
	return Done
}
