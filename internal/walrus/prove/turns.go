package prove

import "playproof/internal/game"

const (
	// firstTurn is the states in the proof's first turn. Each turn is half as long again.
	firstTurn = 8000
	// On a floor this small the lookahead sees most of a win, and the proof is apt to
	// end within its head start.
	smallFloor, headStart = 64, 100_000
	// patientStates is how long a prover that may stop at any win looks for the best.
	patientStates = 25_000
)

// takeTurns shares the budget between the proof and the finder, by counts of states.
func (p *prover) takeTurns(proof *deepening, finder *finder) (lowerBound int, stop game.Stop) {
	tight := len(proof.model.reachability.floor) <= smallFloor
	if tight {
		proof.advance(headStart, p.budget.Memory)
	}
	for turn := int64(firstTurn); ; turn += turn / 2 {
		if !p.satisfied() {
			proof.advance(proof.spent+turn, p.budget.Memory-finder.bytes())
		}
		switch {
		case proof.ended && (proof.stop != game.OutOfMemory || finder.ended() || p.best != nil):
			return proof.lowerBound(), proof.stop
		case p.satisfied():
			return proof.lowerBound(), game.OutOfStates
		case p.mustStop():
			return proof.lowerBound(), p.reasonToStop()
		}
		finder.advance(findersTurn(turn, tight), p.budget.Memory-proof.bytes(), proof.lowerBound())
	}
}

// findersTurn is the states that follow a turn of the proof. They are several times
// slower than the proof's, and most wins come early, so their share falls.
func findersTurn(proofsTurn int64, tight bool) int64 {
	states := min(proofsTurn/2, 2*firstTurn+proofsTurn/12)
	if tight {
		return states / 3
	}
	return states
}

// satisfied reports whether the prover may stop at the win that it has.
func (p *prover) satisfied() bool { return p.anyWin && p.best != nil && p.states > patientStates }
