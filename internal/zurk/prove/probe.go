package prove

import (
	"maps"
	"slices"

	"playproof/internal/zurk/symbolic"
	"playproof/internal/zurk/world"
)

// These searches find causes of dead ends, and never show that there are no more.

// examineNearest goes breadth first from the start, so its paths are shortest.
func (p *prover) examineNearest() {
	deepest := 0
	for _, cause := range slices.Concat(p.Causes, p.NeedlessDooms) {
		deepest = max(deepest, len(cause.Path))
	}
	p.examineAround([]Path{nil}, deepest-1)
}

// strayFromTheWin tries every series of so many commands at each point of the win.
func (p *prover) strayFromTheWin(commands int) {
	var prefixes []Path
	for length := range p.Win {
		prefixes = append(prefixes, p.Win[:length])
	}
	p.examineAround(prefixes, commands)
}

// examineAround examines all the commands, up to a depth, that follow some paths.
func (p *prover) examineAround(paths []Path, depth int) {
	packer, seen, held := newPacking(p.World), map[string]bool{}, 0
	defer func() { p.store.Release(held) }()
	for ; depth > 0 && len(paths) > 0; depth-- {
		var next []Path
		for _, path := range paths {
			machine, _ := p.play(p.Start, path)
			p.store.Work(commandWork * len(path))
			p.tryEach(machine, func(command world.Command, result world.Result) bool {
				if result != world.Done || len(machine.Changes) == 0 && !machine.Doomed {
					return false
				}
				longer := func() Path { return append(slices.Clip(path), command) }
				if p.isSuspect(machine, command, len(path)+1) {
					p.examine(longer())
				}
				if name := packer.name(machine.State); depth > 1 && !seen[name] && p.quickFate(p.relevant, machine.State) != dead {
					bytes := len(name) + commandBytes*(len(path)+4)
					held += bytes
					p.store.Reserve(bytes)
					seen[name], next = true, append(next, longer())
				}
				return false
			})
		}
		paths = next
	}
}

// tryEachCause plans a way to each action's clause that has not been tried on the way to the win.
func (p *prover) tryEachCause() {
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
	machine := p.machineAt(p.Start)
	for _, command := range p.Win {
		p.tryEach(machine, func(command world.Command, result world.Result) bool {
			if result != world.Refused && (result != world.Done || len(machine.Changes) > 0) {
				delete(untried, symbolic.CauseOf(command.Verb, p.World.Clauses[machine.Ran[0]]))
			}
			return false
		})
		machine.Do(command)
	}
	for _, clause := range slices.Sorted(maps.Keys(untried)) {
		goal := p.untimed.CauseGoal(clause)
		if len(goal[0]) == 0 || p.isCause(clause) {
			continue
		}
		if trail := p.planner(p.relevant).AnyWay(p.relevant.Start, goal, firstExpansions/4).Trail; trail != nil {
			path, _ := p.pathAlong(p.Task, p.relevant, trail, nil)
			p.examineNext(path, func() bool { return false })
		}
	}
}
