package prove

import (
	"slices"
	"strings"

	"playproof/internal/zurk/diagram"
	"playproof/internal/zurk/symbolic"
	"playproof/internal/zurk/world"
)

// Path is a series of commands from the task's start, none of them refused.
type Path []world.Command

// replayed is a path that has been played.
type replayed struct {
	text string
	// The rest describes its last command.
	typed   string
	before  world.State
	machine *world.Machine
	result  world.Result
}

// replay plays a path until a command is refused or ends the game.
func (t Task) replay(path Path) replayed {
	run := replayed{machine: &world.Machine{World: t.World, State: slices.Clone(t.Start)}}
	var text strings.Builder
	for i := 0; i < len(path) && run.result == world.Done; i++ {
		run.typed, run.before = t.World.Typed(path[i], run.machine.State.Room()), append(run.before[:0], run.machine.State...)
		run.result = run.machine.Do(path[i])
		text.WriteString(run.typed + "\n")
	}
	run.text = text.String()
	return run
}

// commandWork is what running one command by the plain rules counts as.
const commandWork = 2

func (t Task) machineAt(state world.State) *world.Machine {
	return &world.Machine{World: t.World, State: slices.Clone(state), Quiet: true}
}

// play gives the machine after a path, and Refused unless the whole path can be played.
func (t Task) play(from world.State, path Path) (machine *world.Machine, result world.Result) {
	machine = t.machineAt(from)
	for _, command := range path {
		if result != world.Done || t.World.Spelling(command.Verb, machine.State.Room()) == "" {
			return machine, world.Refused
		}
		result = machine.Do(command)
		t.freeze(machine)
	}
	return machine, result
}

func (t Task) freeze(machine *world.Machine) {
	for _, place := range t.frozen {
		machine.State[place] = t.Start[place]
	}
}

func isWin(_ *world.Machine, result world.Result) bool { return result == world.Won }

// tryEach runs each command of the machine's room, and undoes it unless it is kept.
func (p *prover) tryEach(machine *world.Machine, keep func(world.Command, world.Result) bool) (kept world.Command, found bool) {
	for _, command := range p.whole.Distinct[machine.State.Room()] {
		p.store.Work(commandWork)
		if keep(command, machine.Do(command)) {
			return command, true
		}
		machine.Undo(machine.Changes)
	}
	return kept, false
}

// pathAlong finds, by the plain rules, the commands that follow a system's states,
// and then one that meets a goal, unless that is nil. That can fail only if there is
// no trail, or the system hides levels that matter.
func (p *prover) pathAlong(task Task, system *symbolic.System, trail []diagram.State, last goal) (path Path, found bool) {
	if trail == nil {
		return nil, false
	}
	machine, hidden := task.machineAt(task.Start), system.Places(system.Hidden)
	extend := func(wanted goal) bool {
		command, found := p.tryEach(machine, func(_ world.Command, result world.Result) bool { return wanted(machine, result) })
		path = append(path, command)
		task.freeze(machine)
		return found
	}
	for _, encoded := range trail[1:] {
		next := system.Decode(encoded)
		if !extend(func(_ *world.Machine, result world.Result) bool {
			return result == world.Done && sameBut(hidden, machine.State, next)
		}) {
			return nil, false
		}
	}
	if last != nil && !extend(last) {
		return nil, false
	}
	return path, true
}

// sameBut reports whether two states differ only in some places.
func sameBut(places []int, a, b world.State) bool {
	for place := range a {
		if a[place] != b[place] && !slices.Contains(places, place) {
			return false
		}
	}
	return true
}
