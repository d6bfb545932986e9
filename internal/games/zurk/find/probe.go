package find

import (
	"maps"
	"slices"

	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/prove/symbolic"
	"playproof/internal/games/zurk/world"
)

// These searches find causes of dead ends, and never show that there are no more.

// StrayFromTheWin tries every series of the given number of commands at each point of the win.
func (p *Finders) StrayFromTheWin(commands int) {
	var prefixes []model.Path
	for length := range p.wins.Best() {
		prefixes = append(prefixes, p.wins.Best()[:length])
	}
	p.ExamineAround(prefixes, commands)
}

// ExamineAround examines all the commands, up to a depth, that follow some paths.
func (p *Finders) ExamineAround(paths []model.Path, depth int) {
	packer, seen, held := model.NewPacking(p.World), map[string]bool{}, 0
	defer func() { p.Store.Release(held) }()
	for ; depth > 0 && len(paths) > 0; depth-- {
		var next []model.Path
		for _, path := range paths {
			machine, _ := p.Play(p.Start, path)
			p.Store.Work(model.CommandWork * len(path))
			p.TryEach(machine, func(command world.Command, result world.Result) bool {
				if result != world.Done || len(machine.Changes) == 0 && !machine.Doomed {
					return false
				}
				longer := func() model.Path { return append(slices.Clip(path), command) }
				if p.judge.IsSuspect(machine, command, len(path)+1) {
					p.judge.Examine(longer())
				}
				if name := packer.Name(machine.State); depth > 1 && !seen[name] && p.QuickFate(p.Relevant, machine.State) != model.Dead {
					bytes := len(name) + model.CommandBytes*(len(path)+4)
					held += bytes
					p.Store.Reserve(bytes)
					seen[name], next = true, append(next, longer())
				}
				return false
			})
		}
		paths = next
	}
}

// TryEachCause plans a way to each action's clause that has not been tried on the way to the win.
func (p *Finders) TryEachCause() {
	untried := map[int]bool{}
	for _, action := range p.World.Actions {
		for _, clause := range action.Body {
			untried[clause.ID] = true
		}
	}
	for _, room := range p.World.Rooms {
		for _, move := range room.Moves {
			untried[symbolic.CauseOf(move, nil)] = true
		}
	}
	machine := p.MachineAt(p.Start)
	for _, command := range p.wins.Best() {
		p.TryEach(machine, func(command world.Command, result world.Result) bool {
			if result != world.Refused && (result != world.Done || len(machine.Changes) > 0) {
				delete(untried, symbolic.CauseOf(command.Verb, p.World.Clauses[machine.Ran[0]]))
			}
			return false
		})
		machine.Do(command)
	}
	for _, clause := range slices.Sorted(maps.Keys(untried)) {
		goal := p.Untimed.CauseGoal(clause)
		if len(goal[0]) == 0 || p.judge.IsCause(clause) {
			continue
		}
		if trace := p.Planner(p.Relevant).AnyWay(p.Relevant.Start, goal, model.FirstExpansions/4).Trace; trace != nil {
			path, _ := p.PathAlong(p.Task, p.Relevant, trace, nil)
			p.judge.ExamineNext(path, func() bool { return false })
		}
	}
}
