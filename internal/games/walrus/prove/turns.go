package prove

import (
	"cmp"

	"playproof/internal/games/game"
	"playproof/internal/prove/proof"
)

const (
	// firstTurn is the states in the proof's first turn.
	firstTurn = 8000
	// On a floor this small the lookahead sees most of a win, and the proof is apt to
	// end within its head start.
	smallFloor, headStart = 64, 100_000
	// anyWinStates is how long a prover that may stop at any win looks for the best.
	anyWinStates = 25_000
)

// takeTurns shares the budget between the proof and the finder.
func (p *prover) takeTurns(m *Model) game.Stop {
	exact, tight := newDeepening(p, m), len(m.Reachability.floor) <= smallFloor
	schedule := proof.Schedule{Meter: p.meter.Share(proof.Unlimited), Wanted: func() bool { return !p.Settled() && !p.satisfied() }}
	schedule.Price = func() int64 { return findersPrice(schedule.Meter.States(), tight) }
	defer schedule.Meter.Hold(0)
	defer exact.meter.Hold(0)
	if p.NewFinder != nil {
		schedule.Finder = p.NewFinder(m, p.Proof, schedule.Meter)
	}
	if tight {
		exact.advance(headStart)
	}
	schedule.TakeTurns(exact.meter, firstTurn, func(turn int64) bool {
		if !p.satisfied() {
			exact.advance(turn)
		}
		return !exact.ended && !p.satisfied()
	})
	if exact.stop == game.OutOfMemory && !p.Won() {
		schedule.Wanted = func() bool { return !p.Won() }
		schedule.Finish()
	}
	if p.Settled() {
		return ""
	}
	return cmp.Or(exact.stop, p.meter.Stopped(), game.OutOfStates)
}

// findersPrice rises with the states that the finder has spent, since most wins come
// early. It starts above 1 because a state of the finder's is several times slower.
func findersPrice(spent int64, tight bool) int64 {
	const least, most, statesPerRise = 2, 12, 50_000
	price := min(least+spent/statesPerRise, most)
	if tight {
		return 3 * price
	}
	return price
}

// satisfied reports whether the prover may stop at the win that it has.
func (p *prover) satisfied() bool { return p.anyWin && p.Won() && p.meter.States() > anyWinStates }
