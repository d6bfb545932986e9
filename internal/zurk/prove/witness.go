package prove

import (
	"slices"

	"playproof/internal/zurk/diagram"
	"playproof/internal/zurk/symbolic"
	"playproof/internal/zurk/world"
)

// witness plays to each cause of a system, and reports whether all were borne out.
func (p *prover) witness(system *symbolic.System, blame symbolic.Blame) (all bool) {
	model := p.model(system)
	model.Solve()
	blame.Untimed.Solve()
	all = true
	into := func(found *[]Cause) symbolic.Witnesses {
		known := func(clause int) bool { return indexOf(*found, clause) >= 0 }
		return symbolic.Witnesses{Known: known, Found: func(clause int, before diagram.State) {
			trail := model.WayTo(before)
			for _, follow := range []func(*symbolic.System, []diagram.State) (Path, bool){p.shortened, p.asItIs} {
				if known(clause) {
					break
				} else if path, reached := follow(system, trail); reached {
					p.examineNext(path, func() bool { return known(clause) })
				}
			}
			all = all && known(clause)
		}}
	}
	model.Causes(blame, into(&p.Causes))
	model.NeedlessDooms(into(&p.NeedlessDooms))
	return all
}

func (p *prover) asItIs(system *symbolic.System, trail []diagram.State) (Path, bool) {
	return p.pathAlong(p.Task, system, trail, nil)
}

// shortened finds a short way to the end of a trail that takes no account of some timers, or of full hands.
func (p *prover) shortened(system *symbolic.System, trail []diagram.State) (Path, bool) {
	task := p.asIn(system, p.Start).task
	if len(task.frozen) == 0 && task.World == p.World || len(trail) == 1 {
		return nil, false
	}
	path, found := p.pathAlong(task, system, trail, nil)
	if !found {
		return nil, false
	}
	end, hidden := system.Decode(trail[len(trail)-1]), system.Places(system.Hidden)
	p.shorten(task, &path, func(machine *world.Machine, result world.Result) bool {
		return result == world.Done && sameBut(hidden, machine.State, end)
	})
	_, result := p.play(p.Start, path)
	return path, result == world.Done
}

// examineNext examines each command after a path that may show something new, until done.
func (p *prover) examineNext(path Path, done func() bool) {
	machine, _ := p.play(p.Start, path)
	p.tryEach(machine, func(command world.Command, result world.Result) bool {
		if result == world.Done && p.isSuspect(machine, command, len(path)+1) {
			p.examine(append(slices.Clip(path), command))
		}
		return done()
	})
}

// isSuspect reports, with no search, whether the command just run may show a cause or
// a needless "doom" that has no path of so few commands yet.
func (p *prover) isSuspect(machine *world.Machine, command world.Command, length int) bool {
	lacks := func(causes []Cause, clause int) bool {
		i := indexOf(causes, clause)
		return i < 0 || len(causes[i].Path) > length
	}
	if machine.Doomed {
		return slices.ContainsFunc(machine.Ran, func(id int) bool { return hasOwnDoom(p.World.Clauses[id]) && lacks(p.NeedlessDooms, id) }) &&
			p.quickFate(p.relevant, machine.State) != dead
	}
	isNew := lacks(p.Causes, symbolic.CauseOf(command.Verb, p.World.Clauses[machine.Ran[0]]))
	for _, turn := range p.World.Turns {
		isNew = isNew || slices.ContainsFunc(turn, func(clause *world.Clause) bool {
			return slices.Contains(machine.Ran, clause.ID) && lacks(p.Causes, clause.ID)
		})
	}
	return isNew && len(machine.Changes) > 0 && p.quickFate(p.relevant, machine.State) == dead
}
