package sliced

import "playproof/internal/games/puzzlescript/world"

// Outcome sorts the lanes of a move by what came of it. Doomed aside, a lane is in
// one set at most, and in none if the move changed nothing.
type Outcome struct {
	// Changed lanes have a new position, in which play goes on.
	Changed, Won Lanes
	// Doomed has those of the Changed lanes that are seen to have no win left.
	Doomed Lanes
	// Endless lanes go round in a circle of "again", and Overrun ones were given up.
	Endless, Overrun Lanes
	// Barred lanes used a barred rule, and so lead nowhere.
	Barred Lanes
	// Chance lanes met chance that matters, the first of them at ChanceLine.
	Chance     Lanes
	ChanceLine int
	// Doubtful lanes turn on something that the analysis left out. That never
	// happens with analysis.Whole.
	Doubtful Lanes
}

// cause is why a turn is taken, as in the plain rules.
type cause uint8

const (
	played cause = iota
	opening
	reopening
)

// Play makes one move in some lanes of the positions that were loaded, and leaves
// those as they are. It packs each Changed lane at lane*StateWords in next.
func (m *Machine) Play(input world.Motion, lanes Lanes, next []uint64) Outcome {
	return m.playEveryWay(input, played, lanes, next)
}

// Open is like Play, for the turns that "run_rules_on_level_start" asks for.
func (m *Machine) Open(lanes Lanes, next []uint64) Outcome {
	return m.playEveryWay(world.Still, opening, lanes, next)
}

func (m *Machine) play(input world.Motion, why cause, lanes Lanes, next []uint64) Outcome {
	m.outcome = Outcome{}
	o := &m.outcome
	m.follow(m.take(input, why, lanes))
	if m.halted {
		*o, m.halted, m.nextPoll = Outcome{Overrun: lanes}, false, 0
	}
	o.Changed = m.store(lanes&^(m.givenUp()|o.Won|o.Endless), next) &^ o.Doubtful
	o.Doomed &= o.Changed
	o.Chance &^= o.Doubtful
	o.Barred &^= o.Doubtful | o.Chance | o.Overrun
	o.Overrun &^= o.Doubtful | o.Chance
	o.Won &^= m.givenUp()
	o.Endless &^= m.givenUp()
	return *o
}

// givenUp has the lanes whose move is barred, or has no end that can be told.
func (m *Machine) givenUp() Lanes {
	return m.outcome.Chance | m.outcome.Doubtful | m.outcome.Overrun | m.outcome.Barred
}

func (m *Machine) meetChance(lanes Lanes, line int) {
	lanes &^= m.givenUp()
	if m.outcome.Chance == 0 && lanes != 0 {
		m.outcome.ChanceLine = line
	}
	m.outcome.Chance |= lanes
}

// sequel is what a turn asks for: another in the lanes of again. In those of
// unsure it asked, but changed only what was left out, if anything.
type sequel struct{ again, unsure Lanes }

// follow takes turns for as long as they ask for another. It finds circles by
// Brent's method: it compares each grid with one from ever longer ago.
func (m *Machine) follow(asked sequel) {
	const firstLandmark = 16
	turns := 1
	for ; ; turns++ {
		lanes := (asked.again | asked.unsure) &^ m.givenUp()
		if lanes == 0 || m.halted {
			break
		}
		if turns > firstLandmark {
			circling := asked.again & lanes & m.atLandmark()
			m.outcome.Endless |= circling
			lanes &^= circling
		}
		if turns >= world.MaxTurns {
			m.outcome.Overrun |= lanes
			break
		}
		if turns >= firstLandmark && turns&(turns-1) == 0 {
			m.setLandmark()
		}
		// It is all one whether an unsure turn is taken, so long as it does nothing.
		unsure := asked.unsure & lanes
		asked = m.take(world.Still, played, lanes)
		m.outcome.Doubtful |= unsure & (m.commands.any() | m.changed | m.outcome.Won | m.givenUp())
	}
	if turns >= firstLandmark && m.landmark != nil {
		for slot := range m.moved.all {
			m.landmark[slot] = 0
		}
	}
}

// setLandmark keeps how the lanes differ from what was loaded.
func (m *Machine) setLandmark() {
	if m.landmark == nil {
		m.landmark = make([]Lanes, m.lastingEnd)
	}
	for slot := range m.moved.all {
		m.landmark[slot] = m.now[slot] ^ m.loaded[slot]
	}
}

func (m *Machine) atLandmark() Lanes {
	var differ Lanes
	for slot := range m.moved.all {
		differ |= m.now[slot] ^ m.loaded[slot] ^ m.landmark[slot]
	}
	return ^differ
}

// take takes one turn and carries out its commands.
func (m *Machine) take(input world.Motion, why cause, lanes Lanes) (asked sequel) {
	refused := m.runRules(input, lanes) | m.commands.cancel
	if refused != 0 {
		m.takeBack(refused)
		lanes &^= refused
	}
	m.outcome.Barred |= m.commands.barred & lanes
	given, restarted := m.commands, m.commands.restart&lanes
	if why == reopening {
		restarted = 0
	}
	if restarted != 0 {
		m.copyGrid(0, m.gridEnd, restarted)
	}
	changed := m.commit()
	if restarted != 0 && m.Game.RunRulesOnStart {
		asked = m.take(world.Still, reopening, restarted)
	}
	m.commands, m.changed = given, changed
	obeyed := lanes &^ restarted
	if why == played {
		won := given.win & obeyed
		m.outcome.Won |= won | m.conditionsHold(lanes&^won)
		obeyed &^= m.outcome.Won
	}
	if saved := given.checkpoint & obeyed; saved != 0 && m.KeepsCheckpoint {
		m.copyGrid(m.gridEnd, 0, saved)
		m.commit()
	}
	asked.again = (asked.again | given.again&obeyed&changed) &^ m.outcome.Won
	if m.Lossy {
		asked.unsure = (asked.unsure | given.again&obeyed&^changed) &^ m.outcome.Won
	}
	return asked
}

// commands has the lanes in which each command has been given this turn, and those
// in which a barred rule has been used.
type commands struct{ again, cancel, checkpoint, restart, win, barred Lanes }

// any has the lanes with a command that could lead somewhere.
func (c *commands) any() Lanes { return (c.again | c.checkpoint | c.restart | c.win) &^ c.cancel }

// add gathers a rule's commands. The first that restarts drops all others but "cancel".
func (c *commands) add(more *world.Commands, lanes Lanes) {
	if more.Cancel {
		c.cancel |= lanes
	}
	lanes &^= c.restart
	if more.Restart {
		c.again, c.checkpoint, c.restart = c.again&^lanes, c.checkpoint&^lanes, c.restart|lanes
	}
	if more.Again {
		c.again |= lanes
	}
	if more.Checkpoint {
		c.checkpoint |= lanes
	}
	if more.Win {
		c.win |= lanes
	}
}
