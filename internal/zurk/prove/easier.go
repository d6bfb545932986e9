package prove

import (
	"slices"

	"playproof/internal/zurk/diagram"
	"playproof/internal/zurk/planner"
	"playproof/internal/zurk/symbolic"
	"playproof/internal/zurk/world"
)

// easier is a game that is easier to win than the real one, as relations and as a
// task for the plain rules. Nothing is concluded from it.
type easier struct {
	system *symbolic.System
	task   Task
}

// withFreeHands takes away the limit on carrying that a system of the task has.
func (t Task) withFreeHands(system *symbolic.System) Task {
	unlimited := *t.World
	unlimited.Carry = world.None
	t.World, t.frozen = &unlimited, slices.Concat(t.frozen, system.Places(system.Loads()))
	return t
}

// asIn is the game from a state, without the timers and the limit that a system hides.
func (p *prover) asIn(system *symbolic.System, from world.State) easier {
	task := p.Task
	task.Start, task.AnyWin = from, true
	task.frozen = slices.DeleteFunc(p.whole.Places(p.timers), func(place int) bool {
		return !slices.Contains(system.Places(system.Hidden), place)
	})
	if system == p.loosest && system != p.untimed {
		task = task.withFreeHands(p.untimed)
	}
	return easier{system, task}
}

func (p *prover) shortWin(game easier, trail []diagram.State) Path {
	path, found := p.pathAlong(game.task, game.system, trail, isWin)
	if found {
		p.shortenWin(game.task, &path)
	}
	return path
}

// route gives the waypoints of a win. A thing is needed if the rest fails without it.
func (p *prover) route(searcher *planner.Planner, task Task, win Path) []planner.Waypoint {
	machine, trail := task.machineAt(task.Start), []diagram.State{p.whole.Encode(task.Start)}
	for _, command := range win[:len(win)-1] {
		machine.Do(command)
		task.freeze(machine)
		trail = append(trail, p.whole.Encode(machine.State))
	}
	return searcher.RouteOf(trail, func(step, level int) bool {
		p.store.Work(commandWork * len(win[step:]))
		without := slices.Clone(trail[step])
		without[level] = p.whole.Nowhere()
		_, result := task.play(p.whole.Decode(without), win[step:])
		return result != world.Won
	})
}
