package world

import (
	"crypto/sha256"
	"slices"
)

// Start returns the position in which the player first has a move, if they ever
// do. watch, unless nil, is told of each turn on the way.
func (l *Level) Start(watch Watcher) *Position {
	position := &Position{Grid: slices.Clone(l.Grid), Checkpoint: l.Grid, Dice: l.Seed}
	if l.RunRulesOnStart {
		m := l.newMove(position, watch)
		m.follow(m.take(Still, opening))
	}
	return position
}

// Step makes a move in a position that is Playing: a turn with the input, and
// every turn that "again" then asks for. watch, unless nil, is told of each.
// The restart key can be pressed in any position that is neither Won nor Barred.
func (l *Level) Step(position *Position, input Motion, watch Watcher) {
	m := l.newMove(position, watch)
	if input != Still && position.Settings != nil {
		position.Settings = without(position.Settings, StatusLine)
	}
	if input == Restart {
		position.Status = Playing
		m.save(m.grid, position.Settings)
		m.follow(m.restart(Commands{Restart: true}))
	} else {
		m.follow(m.take(input, played))
	}
}

// cause is why a turn is taken.
type cause uint8

const (
	played cause = iota
	repeated
	// Turns that open a level, or reopen it after a restart, win only if they show a
	// message. One that reopens it cannot restart it.
	opening
	reopening
)

// move is the turns that follow from one input.
type move struct {
	turn
	watch Watcher
}

func (l *Level) newMove(position *Position, watch Watcher) *move {
	m := &move{turn{board: newBoard(l, position.Grid), position: position, everyCell: make([]int, l.Width*l.Height)}, watch}
	for cell := range m.everyCell {
		m.everyCell[cell] = cell
	}
	return m
}

// follow takes turns for as long as they ask for another.
func (m *move) follow(again bool) {
	type moment struct {
		digest [sha256.Size]byte
		dice   uint64
	}
	seen := map[moment]bool{}
	for turns := 1; again && m.position.Status == Playing; turns++ {
		now := moment{sha256.Sum256([]byte(m.position.Key())), m.position.Dice}
		m.position.Drift = nil // PuzzleScript first tries the turn and takes that back, motions and all.
		switch {
		case seen[now]:
			m.position.Status = Looping
		case turns >= MaxTurns:
			m.position.Status = Overrun
		default:
			seen[now] = true
			again = m.take(Still, repeated)
		}
	}
}

// take takes one turn and carries out its commands. It reports whether another should follow.
//
// While a message is up PuzzleScript tests nothing, and it has forgotten the commands by the
// time that the message is closed. It tests the win conditions then, whatever the turn was.
func (m *move) take(input Motion, why cause) (again bool) {
	before := slices.Clone(m.grid)
	if m.watch != nil {
		m.events = &Events{}
	}
	settings := m.position.Settings
	allowed := m.runRules(before, input)
	if m.Fork != nil && m.work <= maxWork {
		if ended, again := m.steer(before, settings, input, why, allowed); ended {
			return again
		}
	}
	commands, changed := m.commands, !slices.Equal(before, m.grid)
	switch {
	case m.work > maxWork:
		m.position.Status = Overrun
		return false
	case !allowed:
		m.takeBack(before)
		m.position.Unshown = false
		return false
	case !commands.Cancel && m.keepUses():
		m.position.Status = Barred
		return false
	case why == repeated && !changed && !commands.Win && !commands.Restart && !commands.Cancel:
		// PuzzleScript only tries such a turn, in silence, yet keeps its checkpoint. A fork does not.
		commands.Checkpoint = commands.Checkpoint && m.Fork == nil
		m.keepCheckpoint(commands)
		m.tell(Events{Commands: Commands{Checkpoint: commands.Checkpoint}})
		return false
	case why == repeated && m.position.Unshown && commands != Commands{Cancel: true}:
		m.takeBack(before)
		m.position.Status = Looping
		return false
	}
	speaks := commands.Message != ""
	if m.wording != untouched && (why != repeated || commands != Commands{Cancel: true}) {
		m.position.Unshown = m.wording == written && !speaks && m.Repeats()
	}
	tested := speaks || why < opening
	switch {
	case commands.Cancel:
		m.takeBack(before)
		m.tell(Events{Commands: commands})
		commands, tested = Commands{}, speaks
	case commands.Restart && why != reopening:
		again = m.restart(commands)
		// If the reopening turn wipes the message's text, closing it passes for closing one
		// between two levels, and so leads to the next.
		if speaks && m.wording == wiped && m.position.Status == Playing {
			m.position.Status = Won
		}
		commands = Commands{}
	case m.watch != nil:
		m.events.Commands = commands
		m.tell(*m.events)
	}
	if m.position.Status == Playing && tested && (commands.Win && !speaks || m.conditionsHold()) {
		m.position.Status = Won
	}
	if m.position.Status != Playing {
		return false
	}
	m.keepCheckpoint(commands)
	return again || commands.Again && changed
}

// restart goes back to the checkpoint, and takes the opening turn there if the game has one.
func (m *move) restart(shown Commands) (again bool) {
	m.takeBack(m.position.Checkpoint)
	m.position.Settings = m.position.saved
	m.tell(Events{Commands: shown})
	return m.RunRulesOnStart && m.take(Still, reopening)
}

func (m *move) takeBack(grid Grid) {
	m.restore(grid)
	m.position.Drift = nil
}

func (m *move) keepCheckpoint(commands Commands) {
	if commands.Checkpoint && m.Restarts() {
		m.position.Checkpoint, m.position.saved = slices.Clone(m.grid), m.position.Settings
	}
}

func (m *move) tell(events Events) {
	if m.watch != nil {
		m.watch(m.grid, events)
	}
}
