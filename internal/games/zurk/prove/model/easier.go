package model

import (
	"slices"

	"playproof/internal/games/zurk/prove/planner"
	"playproof/internal/games/zurk/prove/symbolic"
	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/diagram"
)

// Easier is a game that is easier to win than the real one, as relations and as a
// task for the plain rules. Nothing is concluded from it.
type Easier struct {
	System *symbolic.System
	Task   Task
}

// WithFreeHands takes away the limit on carrying that a system of the task has.
func (t Task) WithFreeHands(system *symbolic.System) Task {
	unlimited := *t.World
	unlimited.Carry = world.None
	t.World, t.Frozen = &unlimited, slices.Concat(t.Frozen, system.Places(system.Loads()))
	return t
}

// AsIn is the game from a state, without the timers and the limit that a system hides.
func (p *Systems) AsIn(system *symbolic.System, from world.State) Easier {
	task := p.Task
	task.Start, task.AnyWin = from, true
	task.Frozen = slices.DeleteFunc(p.Whole.Places(p.Timers), func(place int) bool {
		return !slices.Contains(system.Places(system.Hidden), place)
	})
	if system == p.Loosest && system != p.Untimed {
		task = task.WithFreeHands(p.Untimed)
	}
	return Easier{system, task}
}

// Route gives the waypoints of a win. A thing is needed if the rest fails without it.
func (p *Systems) Route(searcher *planner.Planner, task Task, win Path) []planner.Waypoint {
	machine, trace := task.MachineAt(task.Start), []diagram.State{p.Whole.Encode(task.Start)}
	for _, command := range win[:len(win)-1] {
		machine.Do(command)
		task.Freeze(machine)
		trace = append(trace, p.Whole.Encode(machine.State))
	}
	return searcher.RouteOf(trace, func(step, variable int) bool {
		p.Store.Work(CommandWork * len(win[step:]))
		without := slices.Clone(trace[step])
		without[variable] = p.Whole.Nowhere()
		_, result := task.Play(p.Whole.Decode(without), win[step:])
		return result != world.Won
	})
}
