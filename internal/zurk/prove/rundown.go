package prove

import (
	"slices"

	"playproof/internal/zurk/world"
)

// runTimersDown wastes time at each point of the win, from the last, until the rest
// of it fails. Near the end of the game and of a timer few states are left, so it
// is easy to prove that nothing else wins either.
func (p *prover) runTimersDown() {
	const mostTries = 12
	timers := p.whole.Places(p.timers)
	settled := make([]bool, len(p.Start))
	for at, tries := len(p.Win)-1, 0; at >= 0 && tries < mostTries && len(timers) > 0; at-- {
		machine, _ := p.play(p.Start, p.Win[:at])
		loop := p.timeWaster(machine)
		if loop == nil {
			continue
		}
		wasted, _ := p.play(machine.State, loop)
		running := slices.DeleteFunc(slices.Clone(timers), func(place int) bool { return machine.State[place] == wasted.State[place] })
		path, fails := p.wasteUntilFailure(p.Win[:at], loop, p.Win[at:])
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
func (p *prover) timeWaster(machine *world.Machine) Path {
	from, ignored, loose := slices.Clone(machine.State), p.whole.Places(p.relevant.Hidden), p.whole.Places(p.untimed.Hidden)
	closing := func(machine *world.Machine) (world.Command, bool) {
		return p.tryEach(machine, func(_ world.Command, result world.Result) bool {
			return result == world.Done && !machine.Doomed && sameBut(loose, from, machine.State) && !sameBut(ignored, from, machine.State)
		})
	}
	if wait, found := closing(p.machineAt(from)); found {
		return Path{wait}
	}
	var loop Path
	away := p.machineAt(from)
	p.tryEach(away, func(first world.Command, result world.Result) bool {
		if result == world.Done && !away.Doomed {
			if second, found := closing(p.machineAt(away.State)); found {
				loop = Path{first, second}
			}
		}
		return loop != nil
	})
	return loop
}

// wasteUntilFailure repeats a loop after a path for as long as the rest still wins.
// It reports whether one more would fail, which it never does if the timers stop or cycle.
func (p *prover) wasteUntilFailure(path, loop, rest Path) (wasteful Path, fails bool) {
	const mostCommands = 1 << 14
	machine, _ := p.play(p.Start, path)
	state, packer, seen := machine.State, newPacking(p.World), map[string]bool{}
	for wasteful = slices.Clone(path); len(wasteful) < mostCommands && !seen[packer.name(state)]; wasteful = append(wasteful, loop...) {
		seen[packer.name(state)] = true
		p.store.Work(commandWork * (len(loop) + len(rest)))
		next, result := p.play(state, loop)
		if result != world.Done {
			return wasteful, true
		}
		if _, result := p.play(next.State, rest); result != world.Won {
			return wasteful, true
		}
		state = next.State
	}
	return nil, false
}

// wasteUntilDead goes on from a path that has a win left, and reports whether it
// came to a fatal command. Another win than the known one may take less time.
func (p *prover) wasteUntilDead(path, loop Path) bool {
	const mostCommands = 24
	machine, _ := p.play(p.Start, path)
	for i := range mostCommands {
		path = append(path, loop[i%len(loop)])
		next, result := p.play(machine.State, path[len(path)-1:])
		if result != world.Done || next.Doomed {
			return false
		}
		machine = next
		if found := p.fateOf(p.relevant, machine.State); found == dead {
			p.recordFatal(path)
			return true
		} else if found == undecided {
			return false
		}
	}
	return false
}
