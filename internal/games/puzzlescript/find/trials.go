package find

import (
	"math/rand/v2"
	"slices"

	"playproof/internal/games/puzzlescript/prove/analysis"
)

// trial is one random play, both by the model and by the rules.
type trial struct {
	state     []uint64
	player    uint16
	boxes     []uint16
	direction int
}

// agrees plays some trials side by side, and reports whether the model and the rules came out alike.
func (p *pushing) agrees() bool {
	const count, steps = 16, 100
	random, machine := rand.New(rand.NewPCG(1, 1)), p.WithoutConditions().NewPatientMachine(givingUp())
	series, trials := machine.NewSeries(machine.Guess), make([]trial, count)
	for i := range trials {
		trials[i] = trial{state: make([]uint64, p.StateWords), player: p.puzzle.Player, boxes: slices.Clone(p.puzzle.Boxes)}
	}
	for range steps {
		series.Begin()
		for i := range trials {
			if random.IntN(2) == 0 { // Straight runs get further.
				trials[i].direction = random.IntN(len(analysis.Directions))
			}
			copy(series.Position(), trials[i].state)
			series.Add(analysis.Directions[trials[i].direction])
		}
		series.Finish()
		for i := range trials {
			if outcome, lane, state := series.End(i); outcome.Changed&lane != 0 {
				copy(trials[i].state, state)
			}
			if !p.follows(&trials[i]) {
				return false
			}
		}
	}
	return true
}

// follows takes a trial's step in the model, and reports whether that ends as the rules did.
func (p *pushing) follows(t *trial) bool {
	t.player = p.puzzle.Step(t.player, t.boxes, t.direction)
	slices.Sort(t.boxes)
	p.locate(t.state)
	return slices.Equal(p.placesOf(p.player.cells), []uint16{t.player}) && slices.Equal(p.placesOf(p.boxes.cells), t.boxes)
}

// givingUp has a machine give up each move once it has done far more than a trial should take.
func givingUp() func() bool {
	const mostPolls = 64
	polls := 0
	return func() bool {
		polls++
		return polls > mostPolls
	}
}
