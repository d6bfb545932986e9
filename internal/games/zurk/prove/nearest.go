package prove

import (
	"slices"

	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/world"
)

// shortenCauses looks for shorter ways to the causes that are known.
func (p *causeSearch) shortenCauses() {
	if p.Causes == nil && p.NeedlessDooms == nil {
		return
	}
	work := int64(briefListing)
	if p.listed.coverage != nil {
		work = model.Unlimited
	}
	p.Attempt(model.MethodWork, func() {
		for _, cause := range slices.Concat(p.Causes, p.NeedlessDooms) {
			p.shortenCause(cause)
		}
	})
	p.Attempt(work, p.examineNearest)
	p.Attempt(model.MethodWork, p.takeListedDeadEnd)
	p.Attempt(model.Unlimited, p.findNearestAlive)
}

// findNearestAlive waits for the last path to each cause, since it reads a whole set each time.
func (p *causeSearch) findNearestAlive() {
	for i := range p.Causes {
		if cause := &p.Causes[i]; cause.NearestAlive == nil && p.Models[p.Relevant].Solved() {
			after, _ := p.Play(p.Start, cause.Path)
			cause.NearestAlive = p.Models[p.Relevant].NearestAlive(after.State)
		}
	}
}

// shortenCause proposes a shorter path that ends in the same clause, and examines that.
func (p *causeSearch) shortenCause(cause Cause) {
	end, _ := p.Play(p.Start, cause.Path)
	outer, path := end.Ran[0], cause.Path
	arrived := func(machine *world.Machine, result world.Result) bool {
		if result != world.Done || machine.Doomed != end.Doomed || machine.Ran[0] != outer && !cause.ByTurn {
			return false
		} else if (cause.ByTurn || end.Doomed) && !slices.Contains(machine.Ran, cause.Clause) {
			return false
		} else if isDead := p.QuickFate(p.Relevant, machine.State) == model.Dead; end.Doomed || !isDead {
			return end.Doomed && !isDead
		}
		before := p.MachineAt(machine.State)
		before.Undo(machine.Changes)
		return p.QuickFate(p.Relevant, before.State) != model.Dead
	}
	// Without the sets, to test every step of a Turn's path would take too long.
	if arrived(end, world.Done) && (!cause.ByTurn || p.Models[p.Relevant].Solved()) {
		p.finders.Shorten(p.Task, &path, arrived)
		p.Examine(path)
	}
}

// examineNearest goes breadth first from the start, so its paths are shortest.
func (p *causeSearch) examineNearest() {
	deepest := 0
	for _, cause := range slices.Concat(p.Causes, p.NeedlessDooms) {
		deepest = max(deepest, len(cause.Path))
	}
	p.finders.ExamineAround([]model.Path{nil}, deepest-1)
}
