package prove

import (
	"slices"

	"playproof/internal/zurk/world"
)

// findShortestPaths looks only for shorter ways to what is known.
func (p *prover) findShortestPaths() {
	listable := p.Counted > float64(p.States) && p.Counted <= float64(p.affordable(thoroughListing))
	if listable && !p.outOfTime() && (p.Errors != nil || p.Causes != nil || p.Win != nil && !p.Optimal) {
		p.list(0)
	}
	if p.Causes == nil && p.NeedlessDooms == nil {
		return
	}
	work := int64(briefListing)
	if p.listed.coverage != nil {
		work = unlimited
	}
	p.attempt(patience, func() {
		for _, cause := range slices.Concat(p.Causes, p.NeedlessDooms) {
			p.shortenCause(cause)
		}
	})
	p.attempt(work, p.examineNearest)
	p.attempt(patience, p.takeListedDeadEnd)
	p.attempt(unlimited, p.findNearestAlive)
}

// findNearestAlive waits for the last path to each cause, since it reads a whole set each time.
func (p *prover) findNearestAlive() {
	for i := range p.Causes {
		if cause := &p.Causes[i]; cause.NearestAlive == nil && p.models[p.relevant].Solved() {
			after, _ := p.play(p.Start, cause.Path)
			cause.NearestAlive = p.models[p.relevant].NearestAlive(after.State)
		}
	}
}

// shortenCause proposes a shorter path that ends in the same clause, and examines that.
func (p *prover) shortenCause(cause Cause) {
	end, _ := p.play(p.Start, cause.Path)
	outer, path := end.Ran[0], cause.Path
	arrived := func(machine *world.Machine, result world.Result) bool {
		if result != world.Done || machine.Doomed != end.Doomed || machine.Ran[0] != outer && !cause.ByTurn {
			return false
		} else if (cause.ByTurn || end.Doomed) && !slices.Contains(machine.Ran, cause.Clause) {
			return false
		} else if isDead := p.quickFate(p.relevant, machine.State) == dead; end.Doomed || !isDead {
			return end.Doomed && !isDead
		}
		before := p.machineAt(machine.State)
		before.Undo(machine.Changes)
		return p.quickFate(p.relevant, before.State) != dead
	}
	// Without the sets, to test every step of a Turn's path would take too long.
	if arrived(end, world.Done) && (!cause.ByTurn || p.models[p.relevant].Solved()) {
		p.shorten(p.Task, &path, arrived)
		p.examine(path)
	}
}
