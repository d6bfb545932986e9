package find

import (
	"slices"

	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/world"
)

// RunTimersDown wastes time at each point of the win, from the last, until the rest
// of it fails. Near the end of the game and of a timer few states are left, so it
// is easy to prove that nothing else wins either.
func (p *Finders) RunTimersDown() {
	const mostTries = 12
	timers := p.Whole.Places(p.Timers)
	settled := make([]bool, len(p.Start))
	for at, tries := len(p.wins.Best())-1, 0; at >= 0 && tries < mostTries && len(timers) > 0; at-- {
		machine, _ := p.Play(p.Start, p.wins.Best()[:at])
		loop := p.timeWaster(machine)
		if loop == nil {
			continue
		}
		wasted, _ := p.Play(machine.State, loop)
		running := slices.DeleteFunc(slices.Clone(timers), func(place int) bool { return machine.State[place] == wasted.State[place] })
		path, fails := p.wasteUntilFailure(p.wins.Best()[:at], loop, p.wins.Best()[at:])
		if !fails || !slices.ContainsFunc(running, func(place int) bool { return !settled[place] }) && tries >= mostTries/3 {
			continue
		}
		tries++
		if p.wasteUntilDead(path, loop) {
			for _, place := range running {
				settled[place] = true
			}
			tries += mostTries / 3
		}
	}
}

// timeWaster finds one command, or else two, that change some timer and nothing
// else that a win depends on.
func (p *Finders) timeWaster(machine *world.Machine) model.Path {
	from, ignored, loose := slices.Clone(machine.State), p.Whole.Places(p.Relevant.Hidden), p.Whole.Places(p.Untimed.Hidden)
	closing := func(machine *world.Machine) (world.Command, bool) {
		return p.TryEach(machine, func(_ world.Command, result world.Result) bool {
			return result == world.Done && !machine.Doomed && model.SameBut(loose, from, machine.State) && !model.SameBut(ignored, from, machine.State)
		})
	}
	if wait, found := closing(p.MachineAt(from)); found {
		return model.Path{wait}
	}
	var loop model.Path
	away := p.MachineAt(from)
	p.TryEach(away, func(first world.Command, result world.Result) bool {
		if result == world.Done && !away.Doomed {
			if second, found := closing(p.MachineAt(away.State)); found {
				loop = model.Path{first, second}
			}
		}
		return loop != nil
	})
	return loop
}

// wasteUntilFailure repeats a loop after a path for as long as the rest still wins.
// It reports whether one more would fail, which it never does if the timers stop or cycle.
func (p *Finders) wasteUntilFailure(path, loop, rest model.Path) (wasteful model.Path, fails bool) {
	const mostCommands = 1 << 14
	machine, _ := p.Play(p.Start, path)
	state, packer, seen := machine.State, model.NewPacking(p.World), map[string]bool{}
	for wasteful = slices.Clone(path); len(wasteful) < mostCommands && !seen[packer.Name(state)]; wasteful = append(wasteful, loop...) {
		seen[packer.Name(state)] = true
		p.Store.Work(model.CommandWork * (len(loop) + len(rest)))
		next, result := p.Play(state, loop)
		if result != world.Done {
			return wasteful, true
		}
		if _, result := p.Play(next.State, rest); result != world.Won {
			return wasteful, true
		}
		state = next.State
	}
	return nil, false
}

// wasteUntilDead goes on from a path that has a win left, and reports whether it
// came to a fatal command. Another win than the known one may take less time.
func (p *Finders) wasteUntilDead(path, loop model.Path) bool {
	const mostCommands = 24
	machine, _ := p.Play(p.Start, path)
	for i := range mostCommands {
		path = append(path, loop[i%len(loop)])
		next, result := p.Play(machine.State, path[len(path)-1:])
		if result != world.Done || next.Doomed {
			return false
		}
		machine = next
		if found := p.judge.Fate(machine.State); found == model.Dead {
			p.judge.Examine(path)
			return true
		} else if found == model.Undecided {
			return false
		}
	}
	return false
}
