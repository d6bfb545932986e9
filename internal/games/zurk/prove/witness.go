package prove

import (
	"slices"

	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/prove/symbolic"
	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/diagram"
)

// witness plays to each cause of a system, and reports whether all were borne out.
func (p *causeSearch) witness(system *symbolic.System, blame symbolic.Blame) (all bool) {
	sets := p.Model(system)
	sets.Solve()
	blame.Untimed.Solve()
	all = true
	into := func(found *[]Cause) symbolic.Witnesses {
		known := func(clause int) bool { return indexOf(*found, clause) >= 0 }
		return symbolic.Witnesses{Known: known, Found: func(clause int, before diagram.State) {
			trace := sets.WayTo(before)
			for _, follow := range []func(*symbolic.System, []diagram.State) (model.Path, bool){p.shortened, p.asItIs} {
				if known(clause) {
					break
				} else if path, reached := follow(system, trace); reached {
					p.ExamineNext(path, func() bool { return known(clause) })
				}
			}
			all = all && known(clause)
		}}
	}
	sets.Causes(blame, into(&p.Causes))
	sets.NeedlessDooms(into(&p.NeedlessDooms))
	return all
}

func (p *causeSearch) asItIs(system *symbolic.System, trace []diagram.State) (model.Path, bool) {
	return p.PathAlong(p.Task, system, trace, nil)
}

// shortened finds a short way to the end of a trace that takes no account of some timers, or of full hands.
func (p *causeSearch) shortened(system *symbolic.System, trace []diagram.State) (model.Path, bool) {
	task := p.AsIn(system, p.Start).Task
	if len(task.Frozen) == 0 && task.World == p.World || len(trace) == 1 {
		return nil, false
	}
	path, found := p.PathAlong(task, system, trace, nil)
	if !found {
		return nil, false
	}
	end, hidden := system.Decode(trace[len(trace)-1]), system.Places(system.Hidden)
	p.finders.Shorten(task, &path, func(machine *world.Machine, result world.Result) bool {
		return result == world.Done && model.SameBut(hidden, machine.State, end)
	})
	_, result := p.Play(p.Start, path)
	return path, result == world.Done
}

// ExamineNext examines each command after a path that may show something new, until done.
func (p *causeSearch) ExamineNext(path model.Path, done func() bool) {
	machine, _ := p.Play(p.Start, path)
	p.TryEach(machine, func(command world.Command, result world.Result) bool {
		if result == world.Done && p.IsSuspect(machine, command, len(path)+1) {
			p.Examine(append(slices.Clip(path), command))
		}
		return done()
	})
}

// IsSuspect reports, with no search, whether the command just run may show a cause or
// a needless "doom" that has no path of so few commands yet.
func (p *causeSearch) IsSuspect(machine *world.Machine, command world.Command, length int) bool {
	lacks := func(causes []Cause, clause int) bool {
		i := indexOf(causes, clause)
		return i < 0 || len(causes[i].Path) > length
	}
	if machine.Doomed {
		return slices.ContainsFunc(machine.Ran, func(id int) bool { return hasOwnDoom(p.World.Clauses[id]) && lacks(p.NeedlessDooms, id) }) &&
			p.QuickFate(p.Relevant, machine.State) != model.Dead
	}
	isNew := lacks(p.Causes, symbolic.CauseOf(command.Verb, p.World.Clauses[machine.Ran[0]]))
	for _, turn := range p.World.Turns {
		isNew = isNew || slices.ContainsFunc(turn, func(clause *world.Clause) bool {
			return slices.Contains(machine.Ran, clause.ID) && lacks(p.Causes, clause.ID)
		})
	}
	return isNew && len(machine.Changes) > 0 && p.QuickFate(p.Relevant, machine.State) == model.Dead
}
