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
	// With the restart key play goes on from a circle, so those lanes count as Changed.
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

// InLane is what came of a move in one lane, as if that were the first.
func (o *Outcome) InLane(lane int) Outcome { return o.from(lane, 1) }

// from renumbers the lanes so that one is the first, and keeps some.
func (o *Outcome) from(first int, kept Lanes) Outcome {
	return Outcome{
		Changed: o.Changed >> first & kept, Won: o.Won >> first & kept, Doomed: o.Doomed >> first & kept, Endless: o.Endless >> first & kept,
		Overrun: o.Overrun >> first & kept, Barred: o.Barred >> first & kept, Chance: o.Chance >> first & kept, Doubtful: o.Doubtful >> first & kept,
	}
}

// cause is why a turn is taken, as in the plain rules.
type cause uint8

const (
	played cause = iota
	repeated
	// resumed is the turn that "again" asks for after one that did not test the conditions.
	resumed
	opening
	reopening
)

// Play makes one move in some lanes of the positions that were loaded, and leaves
// those as they are. It packs each Changed lane at lane*StateWords in next.
func (m *Machine) Play(keys Keys, lanes Lanes, next []uint64) Outcome {
	return m.playEveryWay(keys, played, lanes, next)
}

// Open is like Play, for the turns that "run_rules_on_level_start" asks for.
func (m *Machine) Open(lanes Lanes, next []uint64) Outcome {
	return m.playEveryWay(Keys{}, opening, lanes, next)
}

func (m *Machine) play(keys Keys, why cause, lanes Lanes, next []uint64) Outcome {
	m.outcome, m.lasted = Outcome{}, 0
	o := &m.outcome
	restarting := lanes & keys[restartKey]
	if restarting != 0 {
		m.follow(m.restart(restarting), resumed)
	}
	turning := lanes &^ (restarting | m.looping)
	switch lanes = restarting | turning; {
	case turning == 0:
	case why == opening:
		m.follow(m.take(keys, why, turning), resumed)
	default:
		m.follow(m.take(keys, why, turning), repeated)
		m.wait(turning)
	}
	if m.halted {
		*o, m.halted, m.nextPoll = Outcome{Overrun: lanes}, false, 0
	}
	var circling Lanes
	if m.Game.RestartKey {
		circling, o.Endless = o.Endless, 0
	}
	lanes &^= m.givenUp() | o.Won | o.Endless
	stored, flipped := m.store(lanes, next), (circling^m.looping)&lanes
	m.flipLooping(flipped, stored, next)
	o.Changed = (stored | flipped) &^ o.Doubtful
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
func (m *Machine) follow(asked sequel, why cause) {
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
			if m.Game.RestartKey { // Where that key leads would depend on when it is pressed.
				m.outcome.Overrun |= circling & m.resaved
			}
			lanes &^= circling
		}
		if turns >= world.MaxTurns {
			m.outcome.Overrun |= lanes
			break
		}
		if turns >= firstLandmark && turns&(turns-1) == 0 {
			m.setLandmark()
		}
		if turns > 1 {
			m.lasted |= lanes
		}
		// It is all one whether an unsure turn is taken, so long as it does nothing.
		unsure := asked.unsure & lanes
		asked, why = m.take(Keys{}, why, lanes), repeated
		m.outcome.Doubtful |= unsure & (m.commands.any() | m.changed | m.advanced | m.outcome.Won | m.givenUp())
	}
	if turns >= firstLandmark && m.landmark != nil {
		for slot := range m.moved.all {
			m.landmark[slot] = 0
		}
	}
}

// setLandmark keeps how the lanes differ from what was loaded.
func (m *Machine) setLandmark() {
	m.resaved = 0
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

// take takes one turn and carries out its commands, as the plain rules do.
func (m *Machine) take(keys Keys, why cause, lanes Lanes) (asked sequel) {
	o := &m.outcome
	refused := m.runRules(&keys, lanes)
	given := m.commands
	if undone := refused | given.cancel; undone != 0 {
		m.takeBack(undone)
	}
	lanes &^= refused
	if m.repeats { // A packed position has no place for a message that was never shown.
		o.Overrun |= lanes & given.written &^ given.message
	}
	tested := lanes & given.message
	lanes &^= given.cancel
	o.Barred |= given.barred & lanes
	restarted := given.restart & lanes
	if why == reopening {
		restarted = 0
	}
	changed, obeyed := m.commit(), lanes&^restarted
	if restarted != 0 {
		asked = m.restart(restarted)
		o.Won |= restarted & given.message & m.commands.wiped
	}
	m.commands, m.changed = given, changed
	if why < opening {
		// A turn of "again" that changes nothing is only tried, and tests nothing. That
		// makes no difference unless the turn before it tested nothing either.
		var silent Lanes
		if why == resumed {
			silent = obeyed &^ (changed | given.win)
		}
		if m.Lossy {
			o.Doubtful |= m.conditionsHold(silent)
		}
		tested = (tested | lanes) &^ silent
		o.Won |= given.win & obeyed &^ given.message
	}
	o.Won |= m.conditionsHold(tested &^ o.Won)
	obeyed &^= o.Won
	if m.Game.Fork != nil && m.KeepsCheckpoint && (why == repeated || why == resumed) {
		// A fork keeps no checkpoint of a turn that is only tried.
		tried := given.checkpoint & obeyed &^ (changed | given.win)
		if given.checkpoint &^= tried; m.Lossy {
			o.Doubtful |= tried
		}
	}
	if saved := given.checkpoint & obeyed; saved != 0 && m.KeepsCheckpoint {
		m.copyGrid(m.gridEnd, 0, saved)
		m.resaved |= m.commit()
	}
	asked.again = (asked.again | given.again&obeyed&changed) &^ o.Won
	if m.Lossy {
		asked.unsure = (asked.unsure | given.again&obeyed&^changed) &^ o.Won
	}
	return asked
}

// restart takes some lanes back to the checkpoint, and through the opening turn if the game has one.
func (m *Machine) restart(lanes Lanes) sequel {
	m.copyGrid(0, m.gridEnd, lanes)
	m.commit()
	if !m.Game.RunRulesOnStart {
		return sequel{}
	}
	return m.take(Keys{}, reopening, lanes)
}
