package model

import (
	"slices"
	"strings"

	"playproof/internal/games/zurk/prove/symbolic"
	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/diagram"
	"playproof/internal/prove/proof"
)

// Path is a series of commands from the task's start, none of them refused.
type Path []world.Command

// Replayed is a path that has been played.
type Replayed struct {
	Text string
	// The rest describes its last command.
	Typed   string
	Before  world.State
	Machine *world.Machine
	Result  world.Result
}

// Replay plays a path until a command is refused or ends the game.
func (t Task) Replay(path Path) Replayed {
	run := Replayed{Machine: &world.Machine{World: t.World, State: slices.Clone(t.Start)}}
	var text strings.Builder
	for i := 0; i < len(path) && run.Result == world.Done; i++ {
		run.Typed, run.Before = t.World.Typed(path[i], run.Machine.State.Room()), append(run.Before[:0], run.Machine.State...)
		run.Result = run.Machine.Do(path[i])
		text.WriteString(run.Typed + "\n")
	}
	run.Text = text.String()
	return run
}

// CommandWork is what running one command by the plain rules counts as.
const CommandWork = 2

// MachineAt plays quietly from a copy of a state.
func (t Task) MachineAt(state world.State) *world.Machine {
	return &world.Machine{World: t.World, State: slices.Clone(state), Quiet: true}
}

// Play gives the machine after a path, and Refused unless the whole path can be played.
func (t Task) Play(from world.State, path Path) (machine *world.Machine, result world.Result) {
	machine = t.MachineAt(from)
	for _, command := range path {
		if result != world.Done || t.World.Spelling(command.Verb, machine.State.Room()) == "" {
			return machine, world.Refused
		}
		result = machine.Do(command)
		t.Freeze(machine)
	}
	return machine, result
}

// Freeze puts the frozen places back to their first values.
func (t Task) Freeze(machine *world.Machine) {
	for _, place := range t.Frozen {
		machine.State[place] = t.Start[place]
	}
}

// IsWin is the Goal of winning.
func IsWin(_ *world.Machine, result world.Result) bool { return result == world.Won }

// TryEach runs each command of the machine's room, and undoes it unless it is kept.
func (p *Systems) TryEach(machine *world.Machine, keep func(world.Command, world.Result) bool) (kept world.Command, found bool) {
	for _, command := range p.Whole.Distinct[machine.State.Room()] {
		p.Store.Work(CommandWork)
		if keep(command, machine.Do(command)) {
			return command, true
		}
		machine.Undo(machine.Changes)
	}
	return kept, false
}

// PathAlong finds, by the plain rules, the commands that follow a system's states,
// and then one that meets a goal, unless that is nil. That can fail only if there is
// no trace, or the system hides variables that matter.
func (p *Systems) PathAlong(task Task, system *symbolic.System, trace []diagram.State, last Goal) (path Path, found bool) {
	if trace == nil {
		return nil, false
	}
	machine, hidden := task.MachineAt(task.Start), system.Places(system.Hidden)
	extend := func(wanted Goal) bool {
		command, found := p.TryEach(machine, func(_ world.Command, result world.Result) bool { return wanted(machine, result) })
		path = append(path, command)
		task.Freeze(machine)
		return found
	}
	for _, encoded := range trace[1:] {
		next := system.Decode(encoded)
		if !extend(func(_ *world.Machine, result world.Result) bool {
			return result == world.Done && SameBut(hidden, machine.State, next)
		}) {
			return nil, false
		}
	}
	if last != nil && !extend(last) {
		return nil, false
	}
	return path, true
}

// SameBut reports whether two states differ only in some places.
func SameBut(places []int, a, b world.State) bool {
	for place := range a {
		if a[place] != b[place] && !slices.Contains(places, place) {
			return false
		}
	}
	return true
}

// OfferIfReal offers a path as a win, if it is one by the plain rules.
func (t Task) OfferIfReal(wins proof.Wins[Path], path Path) bool {
	_, result := t.Play(t.Start, path)
	if result == world.Won {
		wins.Offer(path, len(path))
	}
	return result == world.Won
}

// Differences lists the places in which another state, which may be nil, differs.
func Differences(state, other world.State) (places []int) {
	for place, index := range other {
		if state[place] != index {
			places = append(places, place)
		}
	}
	return places
}

// Goal reports whether the command just played did what a path is for.
type Goal func(*world.Machine, world.Result) bool
