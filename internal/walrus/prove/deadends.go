package prove

import (
	"math"

	"playproof/internal/game"
	"playproof/internal/search"
	"playproof/internal/walrus/world"
)

// quickStates is the scale of a first look for a dead end.
const quickStates = 300_000

// deadEnds looks for a shortest way to lose a level that can be won.
func (p *prover) deadEnds(m *model) (*game.DeadEnds, game.Stop) {
	if m == nil {
		return &game.DeadEnds{Verdict: game.NoDeadEnds}, "" // every play is the same
	}
	result := p.explore(m, noLimit, p.left().AtMost(quickStates))
	if result.Stop != game.OutOfStates {
		return result.DeadEnds(spell), result.Stop
	}
	// The states may be too many to list, so first make sure of some dead end.
	some := p.trimToFatal(m.from, p.wayToLose(m, result))
	if len(some) != 1 { // else none is shorter
		result = p.explore(m, noLimit, p.left())
	}
	if result.Stop != "" && some != nil {
		result.DeadEnd, result.Stop = some, ""
	}
	return result.DeadEnds(spell), result.Stop
}

// explore lists a round's states, again with more room for the stack if that runs out.
func (p *prover) explore(m *model, limit int, budget game.Budget) search.Result {
	for ; ; m.widenStack() {
		r, rest := m.newRound(p.ctx, limit), budget
		rest.Memory -= m.bytes()
		if result := search.Explore(r.ctx, r.space(), rest); !r.overflowed() {
			p.states += result.States
			return result
		}
	}
}

// wayToLose is a path to a position that the lookahead or the distance table shows to be lost,
// or nil. The distance table has had its say in the listing.
func (p *prover) wayToLose(m *model, listing search.Result) search.Path {
	m.makeTables(math.MaxInt64, p.budget.Memory, p.mustStop)
	if scouted := p.explore(m, noLimit-1, p.left().AtMost(quickStates/10)); scouted.Reached(deadEnd) {
		return scouted.PathTo(deadEnd)
	}
	return listing.PathTo(deadEnd)
}

// trimToFatal cuts a path to a lost position back to the move that lost it. It
// is nil if that cannot be settled quickly.
func (p *prover) trimToFatal(from *world.Position, path search.Path) search.Path {
	quick := &prover{ctx: p.ctx, budget: p.left().AtMost(10 * quickStates), anyWin: true}
	defer func() { p.states += quick.states }()
	for ; len(path) > 1; path = path[:len(path)-1] {
		before := from.Clone()
		for _, m := range path[:len(path)-1] {
			_ = before.Turn(world.Move(m)) // the search took it, so it is not blocked
		}
		if _, stop, _ := quick.solve(before); quick.best != nil {
			break
		} else if stop != "" {
			return nil
		}
	}
	return path
}
