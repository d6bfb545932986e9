package world

import (
	"slices"
	"strings"
)

// Fork is what PuzzleScript Next adds to a game's rules of play. A plain game has none, and keeps none of this state.
type Fork struct {
	// Radius, unless negative, keeps each bracket without an ellipsis within that many cells of the first player.
	Radius int
	// Subroutines has the line of each one's label, in order. One runs up to the next.
	Subroutines []int
	// Undoes says that some rule has Undo, so that positions must keep their past.
	Undoes bool
	// Pauses makes Quit only end the turn.
	Pauses bool
	// Ticks and NoRestart are as the prelude sets them. FreesRestart says that a rule wipes NoRestart.
	Ticks, NoRestart, FreesRestart bool
}

// Extras are what a fork adds to a rule.
type Extras struct {
	// Once keeps what the rule changes from causing another pass over its group, or round its loop.
	Once bool
	// Global frees it from the Radius.
	Global bool
	// Undo takes back this turn and the last that was saved. NoSave keeps this one from being saved.
	Undo, NoSave bool
	// Quit leaves the level. So does Goto, unless 0, for the level of that number: see WinsByGoto.
	Quit bool
	Goto int
	// Gosub, unless 0, is the line of the subroutine that is run after the rule's group.
	Gosub   int
	Setting *Setting
}

// Steers reports whether the extras give a command that can change play.
func (e Extras) Steers() bool {
	return e.Undo || e.Quit || e.Goto != 0 || e.Gosub != 0 || e.Setting != nil && e.Setting.Flips
}

// Setting is a value that a rule gives to a setting of the prelude, or to the status line.
type Setting struct {
	Name, Value string
	Wiped       bool
	// Flips says that it turns the Clock or NoRestart the other way than the prelude does. No other setting changes play.
	Flips bool
}

// The names of some settings.
const (
	Clock      = "realtime_interval"
	NoRestart  = "norestart"
	StatusLine = "status"
)

// ForkState is what a fork adds to a position. Its slices are replaced, never changed.
type ForkState struct {
	// Settings has the last that rules gave of each name, in order of name, and saved has those of the checkpoint.
	Settings, saved []*Setting
	// Goto is the number of the level that a rule has left this one for, or 0.
	Goto int
	// Undone says that a rule has gone back into the past, which the Key does not hold.
	Undone bool
	past   *past
}

// past is a turn's start that Undo can go back to.
type past struct {
	grid     Grid
	settings []*Setting
	earlier  *past
}

func (s *ForkState) appendKey(key []byte) []byte {
	for i, settings := range [][]*Setting{s.Settings, s.saved} {
		for _, setting := range settings {
			if setting.Flips {
				key = append(append(key, 0xff, byte(i)), setting.Name...)
			}
		}
	}
	if s.past != nil {
		key = append(key, 0xff, 2)
	}
	return key
}

// Withholds reports whether the settings have taken an input from the player for now.
func (g *Game) Withholds(p *Position, input Motion) bool {
	isFlipped := func(name string) bool {
		return slices.ContainsFunc(p.Settings, func(setting *Setting) bool { return setting.Name == name && setting.Flips })
	}
	return g.Fork != nil && (input == Still && g.Fork.Ticks == isFlipped(Clock) || input == Restart && g.Fork.NoRestart != isFlipped(NoRestart))
}

// WinsByGoto reports whether it is a win to leave for the level of some number. It is if that
// level comes later or, in a game with no other way to win, if it is any other.
func (l *Level) WinsByGoto(number int) bool {
	return number > l.Index+1 || number != l.Index+1 && len(l.Conditions) == 0 && !l.Gives(func(given Commands) bool { return given.Win })
}

// forkTurn is what a fork adds to a turn.
type forkTurn struct {
	// extras gathers the commands that wait for the end of the turn, and a Gosub that waits for the end of a group.
	extras Extras
	// set has the names of the settings that the turn has given, since only the first of each counts.
	set []string
	// centre is the first player's cell as the early or the late rules begin, or -1.
	centre int
}

// gatherExtras is gather for a fork's commands.
func (t *turn) gatherExtras(rule *Rule) {
	more, c := rule.Extras, t.commands
	if more.Steers() {
		t.use(rule)
	}
	if c.Cancel || c.Restart && !rule.Commands.Cancel {
		return
	} else if rule.Commands.Cancel || rule.Commands.Restart {
		t.extras, t.set = Extras{Gosub: t.extras.Gosub}, nil
	}
	t.extras.Undo, t.extras.NoSave, t.extras.Quit = t.extras.Undo || more.Undo, t.extras.NoSave || more.NoSave, t.extras.Quit || more.Quit
	if t.extras.Goto == 0 {
		t.extras.Goto = more.Goto
	}
	if more.Gosub != 0 {
		t.extras.Gosub = more.Gosub
	}
	if setting := more.Setting; setting != nil && !slices.Contains(t.set, setting.Name) {
		settings := append(without(t.position.Settings, setting.Name), setting)
		slices.SortFunc(settings, func(a, b *Setting) int { return strings.Compare(a.Name, b.Name) })
		t.position.Settings, t.set = settings, append(t.set, setting.Name)
	}
}

func without(settings []*Setting, name string) []*Setting {
	return slices.DeleteFunc(slices.Clone(settings), func(setting *Setting) bool { return setting.Name == name })
}

// FirstGroupFrom is the index of the first group that starts on or after a line, or their number.
func FirstGroupFrom(groups []Group, line int) int {
	first, _ := slices.BinarySearchFunc(groups, line, func(group Group, line int) int { return group.Rules[0].Line - line })
	return first
}

// routineEnd is the index of the first group of the next subroutine after a group's own.
func (f *Fork) routineEnd(groups []Group, index int) int {
	if index < len(groups) {
		if next, _ := slices.BinarySearch(f.Subroutines, groups[index].Rules[0].Line); next < len(f.Subroutines) {
			return FirstGroupFrom(groups, f.Subroutines[next])
		}
	}
	return len(groups)
}

// runRoutines is run for a fork. It starts at the first group, and stops at the first subroutine after that.
// A call waits while a loop goes back, and a loop does not go back from a group that has made a call.
func (t *turn) runRoutines(groups []Group) {
	const mostCallers = 10_000
	t.centre = -1
	if t.Fork.Radius >= 0 {
		if players := t.cellsWith(nil, t.Player.Objects); len(players) > 0 {
			t.centre = slices.MinFunc(players, func(a, b int) int { return t.columnOrder(a) - t.columnOrder(b) })
		}
	}
	var callers []int
	changed, loops := false, 0
	for i, end := 0, t.Fork.routineEnd(groups, 0); i < end && loops <= MaxLoops; {
		changed = t.applyGroup(&groups[i]) || changed
		calls := t.extras.Gosub != 0 && FirstGroupFrom(groups, t.extras.Gosub) < len(groups)
		switch {
		case changed && groups[i].EndsLoop && (!calls || i+1 < len(groups)):
			i, changed = groups[i].LoopStart, false
			loops++
			continue
		case calls && (len(callers) == mostCallers || !t.spend()):
			t.work = maxWork + 1
			return
		case calls:
			callers, i = append(callers, i), FirstGroupFrom(groups, t.extras.Gosub)
			end = t.Fork.routineEnd(groups, i)
		default:
			for i++; i == end && len(callers) > 0; i++ {
				i, callers = callers[len(callers)-1], callers[:len(callers)-1]
				end = t.Fork.routineEnd(groups, i)
			}
		}
		t.extras.Gosub = 0
	}
}

// isOutOfReach reports whether the Radius keeps a bracket from matching at a first cell.
func (t *turn) isOutOfReach(rule *Rule, bracket []Cell, first int) bool {
	if t.Fork.Radius < 0 || rule.Extras.Global || slices.ContainsFunc(bracket, func(cell Cell) bool { return cell.Ellipsis }) {
		return false
	}
	isFar := func(cell int) bool {
		dx, dy := cell%t.Width-t.centre%t.Width, cell/t.Width-t.centre/t.Width
		return max(dx, -dx, dy, -dy) > t.Fork.Radius
	}
	last, _ := t.neighbour(first, rule.Direction, len(bracket)-1)
	return t.centre < 0 || isFar(first) || isFar(last)
}

// steer follows runRules in a fork, given the grid and the settings from before. It carries out the commands that come before all others.
// If one of those has ended the turn, it also reports whether another should follow.
func (m *move) steer(before Grid, settings []*Setting, input Motion, why cause, allowed bool) (ended, again bool) {
	p, extras, commands := m.position, m.extras, m.commands
	isTakenBack := !allowed || commands.Cancel
	if ended = extras.Undo || extras.Goto != 0 || extras.Quit && !isTakenBack; !ended {
		if isTakenBack {
			p.Settings = settings
			return false, false
		}
		after := m.grid
		if commands.Restart {
			m.save(before, settings)
			after = p.Checkpoint
		}
		if input != Still && !extras.NoSave && !slices.Equal(before, after) {
			m.save(before, settings)
		}
		return false, false
	}
	switch {
	case m.keepUses():
		p.Status = Barred
	case extras.Undo && p.past != nil:
		m.takeBack(p.past.grid)
		p.Settings, p.past, p.Undone = p.past.settings, p.past.earlier, true
	case extras.Undo || extras.Goto == 0 && m.Fork.Pauses:
	case m.WinsByGoto(extras.Goto) && extras.Goto != 0:
		p.Status, p.Goto = Won, extras.Goto
	default:
		p.Status, p.Goto = Abandoned, extras.Goto
	}
	m.tell(Events{})
	// The fork undoes while it is only trying a turn for "again", and then takes that turn too.
	return true, extras.Undo && why == repeated
}

func (m *move) save(grid Grid, settings []*Setting) {
	if m.Fork != nil && m.Fork.Undoes {
		m.position.past = &past{slices.Clone(grid), settings, m.position.past}
	}
}
