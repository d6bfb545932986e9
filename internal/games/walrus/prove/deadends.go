package prove

import (
	"cmp"
	"math"

	"playproof/internal/games/game"
	"playproof/internal/games/walrus/world"
	"playproof/internal/prove/proof"
	"playproof/internal/prove/search"
)

// quickStates is the scale of a first look for a dead end.
const quickStates = 300_000

// firstLook lists a level that can be won, if it is small, and otherwise tries to make
// sure of some dead end. Its Stop is empty if there is nothing more to learn.
func (p *prover) firstLook(m *Model) search.Result {
	if len(m.Slots) == 0 || m.From.Won {
		return search.Result{} // every play is the same
	}
	result := p.explore(m, NoLimit, p.meter.Left().AtMost(quickStates))
	if result.Stop == game.OutOfStates {
		result.DeadEnd = p.trimToFatal(m.From, p.wayToLose(m, result))
		if len(result.DeadEnd) == 1 { // none is shorter
			result.Stop = ""
		}
	}
	return result
}

// deadEnds goes on from a first look to a shortest way to lose, as far as the budget allows.
func (p *prover) deadEnds(m *Model, result search.Result, report *game.Report) {
	if some := result.DeadEnd; result.Stop == game.OutOfStates {
		result = p.explore(m, NoLimit, p.meter.Left())
		if result.Stop != "" && some != nil {
			result.DeadEnd, result.Stop = some, ""
		}
	}
	report.DeadEnds, report.Stop = result.DeadEnds(spell), cmp.Or(result.Stop, report.Stop)
	if result.DeadEnd != nil {
		report.Problems = append(report.Problems, p.loss(m.From, result.DeadEnd))
	}
}

// explore lists a round's states, again with more room for the stack if that runs out.
func (p *prover) explore(m *Model, limit int, budget game.Budget) search.Result {
	for ; ; m.widenStack() {
		r, rest := m.newRound(p.meter.Context(), limit), budget
		rest.Memory -= m.bytes()
		if result := search.Explore(r.ctx, r.space(), rest); !r.overflowed() {
			p.meter.Spend(result.States)
			return result
		}
	}
}

// wayToLose is a path to a position that the lookahead or the distance table shows to be lost,
// or nil. The distance table has had its say in the listing.
func (p *prover) wayToLose(m *Model, listing search.Result) search.Path {
	m.makeTables(math.MaxInt64, p.meter.Memory(), p.mustStop)
	if scouted := p.explore(m, NoLimit-1, p.meter.Left().AtMost(quickStates/10)); scouted.Reached(deadEnd) {
		return scouted.PathTo(deadEnd)
	}
	return listing.PathTo(deadEnd)
}

// trimToFatal cuts a path to a lost position back to the move that lost it. It
// is nil if that cannot be settled quickly.
func (p *prover) trimToFatal(from *world.Position, path search.Path) search.Path {
	for ; len(path) > 1; path = path[:len(path)-1] {
		if win, stop := p.quickWin(played(from, path[:len(path)-1])); win != nil {
			break
		} else if stop != "" {
			return nil
		}
	}
	return path
}

// quickWin looks briefly for any win from another position.
func (p *prover) quickWin(from *world.Position) (search.Path, game.Stop) {
	quick := &prover{Prover: p.Prover, Proof: proof.New(spell, nil), meter: p.meter.Share(10 * quickStates), anyWin: true}
	stop := quick.solve(quick.startAt(from))
	return quick.Best(), stop
}
