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
func (l *Level) Step(position *Position, input Motion, watch Watcher) {
	m := l.newMove(position, watch)
	m.follow(m.take(input, played))
}

// cause is why a turn is taken.
type cause uint8

const (
	played cause = iota
	repeated
	// Turns that open a level, or reopen it after a restart, cannot win. One that
	// reopens it cannot restart it either.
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
func (m *move) take(input Motion, why cause) (again bool) {
	before := slices.Clone(m.grid)
	if m.watch != nil {
		m.events = &Events{}
	}
	allowed := m.runRules(before, input)
	commands, changed := m.commands, !slices.Equal(before, m.grid)
	switch {
	case m.work > maxWork:
		m.position.Status = Overrun
		return false
	case !allowed:
		m.restore(before)
		return false
	case commands.Cancel:
		m.restore(before)
		m.tell(Events{Commands: commands})
		return false
	case m.keepUses():
		m.position.Status = Barred
		return false
	case commands.Restart && why != reopening:
		m.restore(m.position.Checkpoint)
		m.tell(Events{Commands: commands})
		again = m.RunRulesOnStart && m.take(Still, reopening)
		commands = Commands{}
	case why == repeated && !changed && !commands.Win:
		// PuzzleScript only tries such a turn, in silence, yet keeps its checkpoint.
		m.keepCheckpoint(commands)
		m.tell(Events{Commands: Commands{Checkpoint: commands.Checkpoint}})
		return false
	case m.watch != nil:
		m.events.Commands = commands
		m.tell(*m.events)
	}
	if m.position.Status == Barred { // by the turn after a restart
		return false
	}
	if why < opening && (commands.Win || m.conditionsHold()) {
		m.position.Status = Won
		return false
	}
	m.keepCheckpoint(commands)
	return again || commands.Again && changed
}

func (m *move) keepCheckpoint(commands Commands) {
	if commands.Checkpoint && m.Restarts() {
		m.position.Checkpoint = slices.Clone(m.grid)
	}
}

func (m *move) tell(events Events) {
	if m.watch != nil {
		m.watch(m.grid, events)
	}
}

// Restarts reports whether any rule has the command "restart".
func (g *Game) Restarts() bool {
	restarts := func(group Group) bool {
		return slices.ContainsFunc(group.Rules, func(rule Rule) bool { return rule.Commands.Restart })
	}
	return slices.ContainsFunc(g.Early, restarts) || slices.ContainsFunc(g.Late, restarts)
}
