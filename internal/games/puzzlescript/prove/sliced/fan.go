package sliced

import "playproof/internal/games/puzzlescript/world"

// Fan plays every input of the game in each of up to LaneCount positions. Where those are
// few, each has several lanes, so that one turn of the rules serves several inputs.
type Fan struct {
	*Machine
	// Moves has one for each input, in their order.
	Moves []FanMove

	copies     [][]uint64
	words      []uint64
	generators []Generators
}

// FanMove is what has come of one input. Its lanes are numbered as the positions were.
type FanMove struct {
	Outcome
	// Next has the position of each Changed lane, at lane*StateWords, and Dice the generator of each lane.
	Next, Dice []uint64
	input      world.Motion
}

// NewFan prepares a fan, with a machine of its own.
func (p *Program) NewFan(interrupted func() bool) *Fan {
	f := &Fan{Machine: p.NewMachine(interrupted)}
	for _, input := range p.Game.Inputs() {
		f.Moves = append(f.Moves, FanMove{input: input})
	}
	f.words = make([]uint64, len(f.Moves)*LaneCount*p.StateWords)
	if p.KeepsDraws {
		f.generators = make([]Generators, len(f.Moves))
	}
	return f
}

// PlayAll fills in the Moves. A program that KeepsDraws needs the dice of each position.
func (f *Fan) PlayAll(states [][]uint64, dice []uint64) {
	count, width := len(states), f.StateWords
	together, own := min(LaneCount/count, len(f.Moves)), ^Lanes(0)>>(LaneCount-count)
	f.copies = f.copies[:0]
	for range together {
		f.copies = append(f.copies, states...)
	}
	loaded := f.Load(f.copies)
	for first := 0; first < len(f.Moves); first += together {
		moves, next := f.Moves[first:min(first+together, len(f.Moves))], f.words[first*LaneCount*width:]
		var keys Keys
		for i := range moves {
			keys.Press(moves[i].input, own<<(i*count))
			if moves[i].Next = next[i*count*width:]; f.KeepsDraws {
				moves[i].Dice = f.generators[first][i*count:]
				copy(moves[i].Dice, dice)
			}
		}
		var outcome Outcome
		if lanes := loaded & (^Lanes(0) >> (LaneCount - len(moves)*count)); f.KeepsDraws {
			outcome = f.PlayWithDice(keys, lanes, &f.generators[first], next)
		} else {
			outcome = f.Play(keys, lanes, next)
		}
		for i := range moves {
			moves[i].Outcome = outcome.from(i*count, own)
		}
	}
}

// ShortRun is the most positions in which a Fan plays all inputs at once.
func (p *Program) ShortRun() int { return LaneCount / len(p.Game.Inputs()) }
