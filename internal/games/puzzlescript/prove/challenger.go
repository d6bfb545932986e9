package prove

import (
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/prove/search"
)

// challenger is a search by walks that runs beside the one by keys, with a small part of its work.
//
// Which is quicker turns on the level. A state by walks costs ten times as much, so it wins only where
// the player has far to go between events, and that may not show at first. It takes over once it has got
// deeper than the search by keys had with the same work, or when that runs out of memory.
type challenger struct {
	breadthFirst
	// hasRetired says that it will not begin, or not go on.
	hasRetired bool
	// milestones has the work and depth of the search by keys after each of its rounds.
	milestones []milestone
}

type milestone struct {
	work, states int64
	depth        int
}

const (
	// The search by keys does so much work for each unit of the challenger's.
	challengerPrice                     = 8
	shortestChallenge, longestChallenge = millisecond, 100 * millisecond
)

func (c *challenger) bytes() int64 {
	if c.search == nil {
		return 0
	}
	return c.search.Bytes()
}

// challenge gives the challenger its turn, after one of the search by keys.
func (r *race) challenge(budget game.Budget) {
	c, byKeys := &r.challenger, r.breadth.result
	isFull := byKeys.Stop == game.OutOfMemory
	if c.hasRetired || r.isSettled() || r.luck != nil || r.breadth.search == nil && !isFull {
		*c = challenger{hasRetired: true}
		return
	}
	c.milestones = append(c.milestones, milestone{byKeys.Work, byKeys.States, byKeys.Depth})
	if c.allowance = min(byKeys.Work/challengerPrice, longestChallenge); c.allowance < shortestChallenge && !isFull {
		return
	}
	if c.walking == nil {
		if c.walking = NewWalking(r.program, r.interrupted); c.walking == nil {
			c.hasRetired = true
			return
		}
		c.search = search.BreadthFirst(r.ctx, c.walking.Space())
	}
	if r.known.Won() {
		c.search.Beat(r.known.Cost())
	}
	budget.Progress = nil
	if !isFull {
		budget.Memory -= r.breadth.search.Bytes() - c.bytes()
	}
	result := c.search.ContinueFor(budget.After(-c.result.States), c.allowance)
	r.searching.Spend(result.States - c.result.States)
	switch c.result = result; {
	case hasEvent(result) || result.Stop != "" && result.Stop != game.OutOfStates || c.savesLittle():
		*c = challenger{hasRetired: true}
	case result.Stop == "" || isFull || c.isAhead():
		r.breadth, *c = c.breadthFirst, challenger{hasRetired: true}
		r.keepWalking(result)
	}
}

// isAhead reports whether it is deeper than the search by keys was with at least as much work.
func (c *challenger) isAhead() bool {
	i := slices.IndexFunc(c.milestones, func(m milestone) bool { return m.work >= c.result.Work })
	return i >= 0 && c.result.Depth > c.milestones[i].depth
}

// savesLittle reports whether it holds over half of the states that the search by keys did at a greater depth.
func (c *challenger) savesLittle() bool {
	i := slices.IndexFunc(c.milestones, func(m milestone) bool { return m.depth > c.result.Depth })
	return i >= 0 && c.result.Stop != "" && 2*c.result.States > c.milestones[i].states
}
