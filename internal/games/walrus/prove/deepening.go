package prove

import (
	"playproof/internal/games/game"
	"playproof/internal/prove/proof"
	"playproof/internal/prove/search"
)

// deepening is the proof of par. It searches breadth first with a limit on the
// turns, which lets the bounds rule out most states, and raises the limit round by
// round until there is a win or the limit no longer pays.
type deepening struct {
	*proof.Proof[search.Path]
	meter *proof.Meter
	model *Model
	// round is the one under way, or nil.
	round *round
	// tooFew is a number of turns that no win takes as few as.
	tooFew, stride int
	// unlimited says that the rounds from now on have no limit.
	unlimited bool
	// previous counts the states of the last round to end.
	previous int64
	// ended says that the proof is done, or else that stop cut it short.
	ended bool
	stop  game.Stop
}

const (
	// A round this small costs less than overshooting the par would.
	fewStates = 1000
	// The bounds pay their way while they rule out one state in every worthwhile.
	worthwhile = 5
	// Past this limit the stride grows even after small rounds.
	longGame = 100
	// Until it has spent tidyStates, the proof looks for a win as short as the best
	// known as well, since its own comes first in the order of the moves.
	tidyStates = 300_000
)

func newDeepening(p *prover, m *Model) *deepening {
	return &deepening{Proof: p.Proof, meter: p.meter.Share(proof.Unlimited), model: m, stride: 4}
}

// lowerBound is the fewest turns that a win might take.
func (d *deepening) lowerBound() int { return d.model.Timetable.atLeast(d.tooFew + 1) }

// bytes is the memory that the proof holds between its turns.
func (d *deepening) bytes() int64 {
	if d.round == nil {
		return d.model.bytes()
	}
	return d.model.bytes() + d.round.search.Bytes()
}

// advance goes on until the proof has ended, or has spent the states of its turn.
func (d *deepening) advance(turn int64) {
	states, memory := d.meter.States()+turn, d.meter.Memory()
	for !d.ended && d.meter.States() < states {
		ceiling := d.ceiling()
		if d.lowerBound() > ceiling {
			d.ended = true
			break
		}
		if d.round == nil || d.round.limit != NoLimit && d.round.limit > ceiling {
			d.beginRound(ceiling, memory)
		}
		if d.round != nil {
			d.continueRound(states, memory)
		}
	}
	if d.ended {
		d.round = nil
	}
	d.RuleOutBelow(d.lowerBound())
	d.meter.Hold(d.bytes())
}

// ceiling is the longest win that is still worth looking for.
func (d *deepening) ceiling() int {
	switch {
	case !d.Won():
		return NoLimit
	case d.meter.States() < tidyStates:
		return d.Cost()
	}
	return d.Cost() - 1
}

func (d *deepening) beginRound(ceiling int, memory int64) {
	m := d.model
	d.round = nil
	m.makeTables(d.meter.States(), memory, func() bool { return d.meter.Spend(0) != "" })
	d.stop = d.meter.Stopped()
	switch {
	case d.stop != "":
		d.ended = true
	case d.unlimited || m.PushTimes == nil && m.Hauls == nil:
		d.round = m.newRound(d.meter.Context(), NoLimit)
	default:
		d.round = m.newRound(d.meter.Context(), max(m.Timetable.AtMost(min(d.tooFew+d.stride, ceiling)), d.lowerBound()))
	}
}

func (d *deepening) continueRound(states, memory int64) {
	// An easy level is solved sooner than a table could be made, so the first round has none.
	r, tablesDue := d.round, d.model.statesBeforeTables(memory)
	bare := d.meter.States() < tablesDue
	if bare {
		states = min(states, tablesDue)
	}
	before := r.states
	budget := d.meter.LeftAfter(before).AtMost(before + states - d.meter.States())
	budget.Memory = memory - d.model.bytes()
	result := r.advance(budget)
	d.meter.Spend(r.states - before)
	switch {
	case r.overflowed():
		d.model.widenStack()
		d.round = nil
		return
	case result.Win != nil:
		d.tooFew, d.ended = len(result.Win)-1, true
		d.OfferCheapest(result.Win, len(result.Win))
	case result.Stop == "":
		d.endRound(result)
	case result.Stop != game.OutOfStates || d.meter.Stopped() == game.OutOfStates:
		d.stop, d.ended = result.Stop, true
	case bare && d.meter.States() >= tablesDue:
		d.round = nil
	}
	if result.Stop != "" {
		d.tooFew = max(d.tooFew, result.Depth)
	}
}

// endRound plans the next, after one that listed its states and found no win.
func (d *deepening) endRound(result search.Result) {
	cut := d.round.cuts()
	if d.ended = cut.late == 0; d.ended {
		d.Exhaust()
	}
	// Each round should cost as much as all before it together.
	if result.States < 2*d.previous && (result.States > fewStates || d.round.limit > longGame) {
		d.stride += d.stride / 2
	}
	d.tooFew, d.previous, d.round = d.round.limit, result.States, nil
	d.unlimited = (cut.late+cut.lost)*worthwhile < result.States || d.tooFew > 10*longGame
}
