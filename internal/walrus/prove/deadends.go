package prove

import (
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
	result, _ := p.search(m, search.Explore, noLimit, quickStates)
	if result.Stop != game.OutOfStates {
		return result.DeadEnds(spell), result.Stop
	}
	// The states may be too many to list, so first make sure of some dead end.
	some := p.trimToFatal(m.from, p.wayToLose(m, result))
	if len(some) != 1 { // else none is shorter
		result, _ = p.search(m, search.Explore, noLimit, 0)
	}
	if result.Stop != "" && some != nil {
		result.DeadEnd, result.Stop = some, ""
	}
	return result.DeadEnds(spell), result.Stop
}

// wayToLose is a path to a position that the lookahead or the distance table shows to be lost,
// or nil. The distance table has had its say in the listing.
func (p *prover) wayToLose(m *model, listing search.Result) search.Path {
	if p.affordsPushTimes(m) && p.makePushTimes(m) {
		if scouted, _ := p.search(m, search.Explore, noLimit-1, quickStates/10); scouted.PathTo(deadEnd) != nil {
			return scouted.PathTo(deadEnd)
		}
	}
	return listing.PathTo(deadEnd)
}

// trimToFatal cuts a path to a lost position back to the move that lost it. It
// is nil if that cannot be settled quickly.
func (p *prover) trimToFatal(from *world.Position, path search.Path) search.Path {
	quick := &prover{ctx: p.ctx, budget: p.left(10 * quickStates)}
	defer func() { p.states += quick.states }()
	for ; len(path) > 1; path = path[:len(path)-1] {
		before := from.Clone()
		for _, m := range path[:len(path)-1] {
			_ = before.Turn(world.Move(m)) // the search took it, so it is not blocked
		}
		if result, _ := quick.solve(before); result.Win != nil {
			break
		} else if result.Stop != "" {
			return nil
		}
	}
	return path
}
